import type { VNode } from "preact";
import { loadView } from "../../games/views.ts";
import { describeScore } from "../../ui/game/score_words.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { type UnsentScore, waitingScores } from "./outbox.ts";
import { outbox } from "./outbox_store.ts";
import { dismissNotice, retryNow, withdrawScores } from "./sender.ts";
import { describeApiError, describeWait, isHeldUp } from "./sending_words.ts";
import { leaderboardTexts } from "./texts.ts";

function StoppedScore({ scoreId, replay, refusal }: UnsentScore): VNode {
  const texts = leaderboardTexts.value;
  const view = useLoaded(() => loadView(replay.mode), []).value;
  const heading = refusal ? texts.notEntered : texts.takenBack;
  return (
    <div class="outbox-note spread" role="status">
      <Icon path={ICONS.refused} />
      <p>
        <strong>
          {view && heading(view.texts.value.name, describeScore(view, replay))}
        </strong>{" "}
        {refusal ? describeApiError(refusal) : texts.mayHaveArrived}
      </p>
      {refusal && (
        <button type="button" class="button" onClick={() => dismissNotice(scoreId)}>
          {texts.dismiss}
        </button>
      )}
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
          onClick={() => withdrawScores(scores.map(({ scoreId }) => scoreId))}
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

/** Tells of scores that wait, were refused, or have yet to be recalled. */
export function OutboxNotice(): VNode | null {
  const waiting = isHeldUp() ? waitingScores(outbox.value) : [];
  const stopped = outbox.value.unsent.filter(({ refusal, withdrawn, recheckAtMs }) =>
    refusal || (withdrawn && !recheckAtMs)
  );
  if (waiting.length + stopped.length === 0) return null;
  return (
    <div class="outbox">
      {stopped.map((score) => <StoppedScore key={score.scoreId} {...score} />)}
      {waiting.length > 0 && <WaitingScores scores={waiting} />}
    </div>
  );
}
