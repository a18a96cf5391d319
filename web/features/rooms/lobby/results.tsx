import type { VNode } from "preact";
import { replayOfRoom } from "../../../rooms/requests.ts";
import { replayLink } from "../../../ui/links.ts";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import { Podium } from "../../party/mod.ts";
import { addressOfFile } from "../../replays/mod.ts";
import { useScoreWords } from "../score_words.ts";
import { ranked } from "../standings.ts";
import { roomTexts } from "../texts.ts";
import { troubleOf } from "../trouble.ts";
import type { Visit } from "../visit.ts";

async function openReplay(visit: Visit): Promise<void> {
  try {
    const names: string[] = [];
    for (const { seat, name } of visit.players.value) if (seat !== undefined) names[seat] = name;
    const address = addressOfFile(await replayOfRoom(visit.address), names);
    location.hash = replayLink(address, visit.you.value?.seat);
  } catch (error) {
    visit.complaint.value = troubleOf(error);
  }
}

/** How the last round ended. */
export function Results({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const scoreWords = useScoreWords(visit);
  const players = visit.players.value;
  const wasParty = players.some(({ seat }) => seat !== undefined);
  const rows = ranked(players.filter(({ seat }) => !wasParty || seat !== undefined), "score");
  const own = rows.find(({ id }) => id === visit.you.value?.id);
  return (
    <section class="panel room-results" data-hash={visit.round.value?.hash}>
      <h2>{texts.round(visit.room.value!.rounds)}</h2>
      <Podium placings={rows} wordsOf={wasParty ? undefined : scoreWords} />
      {own && <p role="status">{texts.yourPlace(own.rank, rows.length, scoreWords(own))}</p>}
      {wasParty && !visit.projects && (
        <button
          type="button"
          class="button"
          onClick={() => openReplay(visit)}
        >
          <Icon path={ICONS.watch} />
          {texts.watchReplay}
        </button>
      )}
    </section>
  );
}
