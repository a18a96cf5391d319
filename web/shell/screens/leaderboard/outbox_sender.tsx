import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Letter, waitingLetters } from "../../../play/leaderboard/outbox.ts";
import { ledger } from "../../../play/leaderboard/outbox_store.ts";
import { discardLetter, hurryOutbox, startOutbox } from "../../../play/leaderboard/sender.ts";
import { useLoaded } from "../../hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { leaderboardTexts } from "../../texts/en/leaderboard.ts";
import { formatNumber } from "../../texts/format.ts";
import { loadView } from "../../games/mod.ts";
import { describeApiError, describeWait, isHeldUp } from "./sending_words.ts";

function RefusedLetter({ scoreId, replay, refusal }: Letter): VNode {
  const texts = leaderboardTexts.value;
  const view = useLoaded(() => loadView(replay.mode), []).value;
  const game = view?.texts.value.name ?? replay.mode;
  return (
    <div class="outbox-note" data-refused role="status">
      <Icon path={LATER_ICONS.refused} />
      <p>
        <strong>{texts.notEntered(game, formatNumber(replay.score))}</strong>{" "}
        {describeApiError(refusal!)}
      </p>
      <button type="button" class="button" onClick={() => discardLetter(scoreId)}>
        {texts.dismiss}
      </button>
    </div>
  );
}

function WaitingLetters({ letters }: { letters: Letter[] }): VNode {
  const texts = leaderboardTexts.value;
  return (
    <details class="outbox-waiting">
      <summary>{texts.waitingCount(letters.length)}</summary>
      <p class="quiet">{describeWait()}</p>
      <div class="actions">
        <button
          type="button"
          class="button"
          onClick={() => letters.forEach(({ scoreId }) => discardLetter(scoreId))}
        >
          {texts.takeBack}
        </button>
        {ledger.value.hold?.cause !== "busy" && (
          <button type="button" class="button" onClick={hurryOutbox}>{texts.tryNow}</button>
        )}
      </div>
    </details>
  );
}

/** Keeps the outbox going, and tells of scores that wait or were refused. */
export function OutboxSender(): VNode | null {
  useLayoutEffect(startOutbox, []);
  const waiting = isHeldUp() ? waitingLetters(ledger.value) : [];
  const refused = ledger.value.letters.filter(({ refusal }) => refusal);
  if (waiting.length + refused.length === 0) return null;
  return (
    <div class="outbox">
      {refused.map((letter) => <RefusedLetter key={letter.scoreId} {...letter} />)}
      {waiting.length > 0 && <WaitingLetters letters={waiting} />}
    </div>
  );
}
