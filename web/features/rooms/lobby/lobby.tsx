import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadModule } from "../../../engine/binding/module.ts";
import type { RoomGame } from "../../../rooms/protocol.ts";
import { formatNumber } from "../../../ui/format.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { Dialog } from "../../../ui/parts/dialog.tsx";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { Page } from "../../../ui/parts/page.tsx";
import { stayAwake } from "../../play/mod.ts";
import { Invitation } from "../invitation.tsx";
import { projectorLink } from "../links.ts";
import { QualityNote } from "../quality_note.tsx";
import { saveStandings } from "../standings.ts";
import { roomTexts } from "../texts.ts";
import { TroubleNote } from "../trouble_words.tsx";
import type { Visit } from "../visit.ts";
import { GameChoice } from "./game_choice.tsx";
import { GameLine, useView } from "./game_line.tsx";
import { seatsIn } from "./games.ts";
import { NameForm } from "./name_form.tsx";
import { PlayerTable } from "./player_table.tsx";
import { Results } from "./results.tsx";
import { StartButton } from "./start_button.tsx";

const OWN_ICONS = {
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  projector: "M3 5h18v11H3zM12 16v4M8 20h8",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
};

function HostPanel({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const chosen = visit.room.value!.game;
  // Shown until the server answers, so that a quick second choice builds on the first.
  const [asked, setAsked] = useState<RoomGame>();
  useLayoutEffect(() => setAsked(undefined), [chosen, visit.requestTrouble.value]);
  const game = asked ?? chosen;
  const seats = game.race ? undefined : seatsIn(game);
  const connected = visit.players.value.filter((player) => player.connected).length;
  const isShort = connected > (seats ?? Infinity);
  return (
    <section class="panel room-game">
      <h2>{texts.nextRound}</h2>
      <GameChoice
        game={game}
        onChoose={(game) => (setAsked(game), visit.send({ type: "choose", game }))}
      />
      <p class={isShort ? "warning" : "quiet"}>
        {seats ? (isShort ? texts.tooFewSeats : texts.seats)(formatNumber(seats)) : texts.raceRule}
      </p>
      <StartButton visit={visit} />
      {connected > 0 && <p role="status" class="room-ready">{texts.ready(connected)}</p>}
      <TroubleNote trouble={visit.requestTrouble.value} />
    </section>
  );
}

function GuestPanel({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const { game, phase } = visit.room.value!;
  const you = visit.you.value;
  const rules = useView(game.mode)?.texts.value.rules ?? [];
  return (
    <section class="panel room-game">
      <h2>
        <GameLine game={game} />
      </h2>
      <p role="status" class="room-waiting">
        {you && <span>{texts.youAreIn(you.name)}</span>}
        {phase === "playing" && !you ? texts.roundIsOn : texts.waitingForHost}
      </p>
      <ul class="rules quiet">
        {[...game.race ? [texts.raceRule] : [], ...rules].map((rule) => <li key={rule}>{rule}</li>)}
      </ul>
      <TroubleNote trouble={visit.requestTrouble.value} />
    </section>
  );
}

function Players({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const { code } = visit.address;
  const { locked, rounds } = visit.room.value!;
  const players = visit.players.value;
  const [leaving, setLeaving] = useState(false);
  return (
    <section class="panel room-people">
      <h2>{texts.players(players.length)}</h2>
      <div class="small-actions">
        {visit.isHost.value && (
          <button
            type="button"
            class="room-lock"
            aria-pressed={locked}
            onClick={() => visit.send({ type: "lock", locked: !locked })}
          >
            <Icon path={OWN_ICONS.lock} />
            {texts.lock}
          </button>
        )}
        <a href={projectorLink(code)} target="_blank">
          <Icon path={OWN_ICONS.projector} />
          {texts.projector}
        </a>
        {rounds > 0 && (
          <button type="button" onClick={() => saveStandings(code, players)}>
            <Icon path={ICONS.save} />
            {texts.saveCsv}
          </button>
        )}
        {visit.you.value && (
          <button type="button" onClick={() => setLeaving(true)}>
            <Icon path={OWN_ICONS.leave} />
            {texts.stopPlaying}
          </button>
        )}
      </div>
      <PlayerTable visit={visit} />
      {leaving && (
        <Dialog title={texts.stopPlaying} onClose={() => setLeaving(false)}>
          <p>{texts.leaveWarning}</p>
          <div class="actions">
            <button
              type="button"
              class="button primary"
              onClick={() => (setLeaving(false), visit.stopPlaying())}
            >
              {texts.stopPlaying}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

/** A room between its rounds, and for a newcomer during one. What is wanted next comes first. */
export function Lobby({ visit }: { visit: Visit }): VNode {
  const { phase, rounds, game } = visit.room.value!;
  useLifetime(stayAwake, []);
  // Fetched now, so that the countdown is not spent on it. The round reports any failure.
  useLayoutEffect(() => void loadModule(undefined, "core", game.mode).catch(() => {}), [game.mode]);
  const name = !visit.you.value && <NameForm key="name" visit={visit} />;
  const results = visit.outcome.value && <Results key="results" visit={visit} />;
  const invitation = <Invitation key="invitation" visit={visit} />;
  const players = <Players key="players" visit={visit} />;
  const isChoosing = visit.isHost.value && phase !== "playing";
  const next = isChoosing
    ? <HostPanel key="host" visit={visit} />
    : <GuestPanel key="guest" visit={visit} />;
  const hostColumns = rounds === 0
    ? [[invitation, players], [next, name]]
    : [[results, next], [players, name, invitation]];
  const guestColumns = results
    ? [[name, results, players], [next, invitation]]
    : [[name, next], [players, invitation]];
  const columns = isChoosing ? hostColumns : guestColumns;
  return (
    <Page title={roomTexts.value.room(visit.address.code)}>
      <QualityNote visit={visit} />
      <div class="room-lobby">
        {columns.map((panels, place) => <div key={place}>{panels}</div>)}
      </div>
    </Page>
  );
}
