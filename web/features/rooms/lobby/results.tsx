import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { replayOfRoom } from "../../../rooms/requests.ts";
import { replayLink } from "../../../ui/links.ts";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { Podium } from "../../seats/mod.ts";
import { addressOfFile } from "../../replays/mod.ts";
import { useScoreWords } from "../score_words.ts";
import { ranked } from "../standings.ts";
import { roomTexts } from "../texts.ts";
import { type Trouble, troubleOf } from "../trouble.ts";
import { TroubleNote } from "../trouble_words.tsx";
import type { Visit } from "../visit.ts";

async function openReplay({ address, players, you }: Visit): Promise<void> {
  const names: string[] = [];
  for (const { seat, name } of players.value) if (seat !== undefined) names[seat] = name;
  location.hash = replayLink(addressOfFile(await replayOfRoom(address), names), you.value?.seat);
}

/** How the last round ended. */
export function Results({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const scoreWords = useScoreWords(visit);
  const [trouble, setTrouble] = useState<Trouble>();
  const players = visit.players.value;
  const wasParty = players.some(({ seat }) => seat !== undefined);
  const rows = ranked(players.filter(({ seat }) => !wasParty || seat !== undefined), "score");
  const scorers = rows.filter(({ score }) => score > 0);
  const own = scorers.length > 0 && rows.find(({ id }) => id === visit.you.value?.id);
  return (
    <section class="panel room-results" data-hash={visit.round.value?.hash}>
      <h2>{texts.round(visit.room.value!.rounds)}</h2>
      {scorers.length > 0
        ? <Podium placings={scorers} wordsOf={wasParty ? undefined : scoreWords} />
        : <p role="status">{texts.nobodyScored}</p>}
      {own && <p role="status">{texts.yourPlace(own.rank, rows.length, scoreWords(own))}</p>}
      {wasParty && !visit.isProjector && (
        <button
          type="button"
          class="button"
          onClick={() => openReplay(visit).catch((error) => setTrouble(troubleOf(error)))}
        >
          <Icon path={ICONS.watch} />
          {texts.watchReplay}
        </button>
      )}
      <TroubleNote trouble={trouble} />
    </section>
  );
}
