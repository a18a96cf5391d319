import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { seatName } from "../../ui/game/seat_name.ts";
import { replayLink } from "../../ui/links.ts";
import { packReplay } from "../../ui/packed_replay.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { playTexts } from "../play/mod.ts";
import { saveReplay, sharingTexts } from "../sharing/mod.ts";
import { type Placing, placingsOf, Podium } from "../seats/mod.ts";
import type { PartyMatch } from "./party_match.ts";
import { TallyTable } from "./tally_table.tsx";
import { partyScreenTexts } from "./texts.ts";

function headline([first, second]: readonly Placing[]): string {
  const texts = partyScreenTexts.value;
  if (!second) return texts.timeIsUp;
  return second.rank === 1 ? texts.tie : texts.winner(first.name);
}

/** Who won, the tally, and what to do next. */
export function Result({ match }: { match: PartyMatch }): VNode {
  const texts = partyScreenTexts.value;
  const placings = placingsOf(match.game.scores, seatName);
  const replay = useMemo(() => match.replay(), []);
  const address = useMemo(() => packReplay(replay), []);
  const [startKey] = bindings.value.start;
  return (
    <section class="result party-result">
      <div class="story" tabIndex={0}>
        <div role="alert">
          <h2>{headline(placings)}</h2>
        </div>
        <Podium placings={placings} />
        <TallyTable players={match.game.seats} />
      </div>
      <footer>
        <div class="small-actions">
          {address && (
            <a href={replayLink(address)}>
              <Icon path={ICONS.watch} /> {playTexts.value.watchReplay}
            </a>
          )}
          <button type="button" onClick={() => saveReplay(replay)}>
            <Icon path={ICONS.save} /> {sharingTexts.value.saveFile}
          </button>
          <button type="button" onClick={() => match.newRound()}>
            <Icon path={ICONS.settings} /> {playTexts.value.options}
          </button>
        </div>
        <button
          type="button"
          class="button primary"
          onClick={({ timeStamp }) => match.play(timeStamp)}
        >
          {texts.rematch} {startKey && <kbd aria-hidden="true">{keyLabel(startKey)}</kbd>}
        </button>
      </footer>
    </section>
  );
}
