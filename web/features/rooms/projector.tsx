import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import { useLifetime, useTitle } from "../../ui/hooks.ts";
import { IconLink, ICONS } from "../../ui/parts/icon.tsx";
import { stayAwake } from "../play/mod.ts";
import { Invitation } from "./invitation.tsx";
import { roomLink } from "./links.ts";
import { GameLine } from "./lobby/game_line.tsx";
import { Results } from "./lobby/results.tsx";
import { StartButton } from "./lobby/start_button.tsx";
import { QualityNote } from "./quality_note.tsx";
import { ranked } from "./standings.ts";
import { StandingsList } from "./standings_list.tsx";
import { roomTexts } from "./texts.ts";
import { TroubleNote } from "./trouble_words.tsx";
import type { Visit } from "./visit.ts";

const MOST_ROWS = 10;

function Arrivals({ visit }: { visit: Visit }): VNode {
  const players = visit.players.value;
  return (
    <section class="panel room-arrivals" style={{ "--names": Math.max(12, players.length) }}>
      <h2>{roomTexts.value.players(players.length)}</h2>
      <ul>
        {players.map(({ id, name, connected }) => (
          <li key={id} data-away={!connected}>
            <bdi translate={false}>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What the wall shows between rounds: how to join, and who has or how they stand. */
export function Projector({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const { game, rounds } = visit.room.value!;
  const hasResults = visit.players.value.some(({ points }) => points > 0);
  const title = texts.room(visit.address.code);
  useTitle(title);
  useLifetime(stayAwake, []);
  return (
    <main class="room-wall" data-results={hasResults}>
      <header>
        <IconLink path={ICONS.back} label={title} href={roomLink(visit.address.code)} />
        <h1>
          <GameLine game={game} />
        </h1>
        <QualityNote visit={visit} />
        <TroubleNote trouble={visit.requestTrouble.value} />
        {visit.isHost.value && <StartButton visit={visit} />}
      </header>
      <Invitation visit={visit} />
      {!hasResults ? <Arrivals visit={visit} /> : (
        <div class="room-outcome">
          {visit.outcome.value ? <Results visit={visit} /> : <Arrivals visit={visit} />}
          <section class="panel">
            <h2>{texts.pointsAfter(rounds)}</h2>
            <StandingsList
              label={texts.points}
              rows={ranked(visit.players.value, "points").slice(0, MOST_ROWS)}
              figureOf={({ points }) => formatNumber(points)}
            />
          </section>
        </div>
      )}
    </main>
  );
}
