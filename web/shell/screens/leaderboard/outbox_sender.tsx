import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type UnsentScore, waitingScores } from "../../../play/leaderboard/outbox.ts";
import { outbox } from "../../../play/leaderboard/outbox_store.ts";
import { discardUnsent, retryNow, startOutbox } from "../../../play/leaderboard/sender.ts";
import { useLoaded } from "../../hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { leaderboardTexts } from "../../texts/en/leaderboard.ts";
import { formatNumber } from "../../texts/format.ts";
import { loadView } from "../../games/mod.ts";
import { describeApiError, describeWait, isHeldUp } from "./sending_words.ts";

function RefusedScore({ scoreId, replay, refusal }: UnsentScore): VNode {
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
      <button type="button" class="button" onClick={() => discardUnsent(scoreId)}>
        {texts.dismiss}
      </button>
    </div>
  );
}

function WaitingScores({ scores }: { scores: UnsentScore[] }): VNode {
  const texts = leaderboardTexts.value;
  return (
    <details class="outbox-waiting">
      <summary>{texts.waitingCount(scores.length)}</summary>
      <p class="quiet">{describeWait()}</p>
      <div class="actions">
        <button
          type="button"
          class="button"
          onClick={() => scores.forEach(({ scoreId }) => discardUnsent(scoreId))}
        >
          {texts.takeBack}
        </button>
        {outbox.value.hold?.cause !== "busy" && (
          <button type="button" class="button" onClick={retryNow}>{texts.tryNow}</button>
        )}
      </div>
    </details>
  );
}

/** Keeps the outbox going, and tells of scores that wait or were refused. */
export function OutboxSender(): VNode | null {
  useLayoutEffect(startOutbox, []);
  const waiting = isHeldUp() ? waitingScores(outbox.value) : [];
  const refused = outbox.value.unsent.filter(({ refusal }) => refusal);
  if (waiting.length + refused.length === 0) return null;
  return (
    <div class="outbox">
      {refused.map((score) => <RefusedScore key={score.scoreId} {...score} />)}
      {waiting.length > 0 && <WaitingScores scores={waiting} />}
    </div>
  );
}
