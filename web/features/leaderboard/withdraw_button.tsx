import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SentScore } from "../../scores/api.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { withdrawEntry } from "./sender.ts";
import { describeFailure } from "./sending_words.ts";
import { leaderboardTexts } from "./texts.ts";

interface WithdrawProps {
  sent: SentScore;
  /** The score, as `describeScore` has it. */
  words: string;
}

function Question({ sent, words, onClose }: WithdrawProps & { onClose(): void }): VNode {
  const texts = leaderboardTexts.value;
  const [failure, setFailure] = useState<unknown>();
  return (
    <Dialog title={texts.withdrawTitle(words)} onClose={onClose}>
      <p>{texts.withdrawAdvice}</p>
      {!!failure && <p class="warning" role="alert">{describeFailure(failure)}</p>}
      <div class="actions">
        <button
          type="button"
          class="button"
          onClick={() => withdrawEntry(sent).then(onClose, setFailure)}
        >
          {texts.withdraw}
        </button>
        <button type="button" class="button primary" autoFocus onClick={onClose}>
          {texts.keepEntry}
        </button>
      </div>
    </Dialog>
  );
}

/** Takes an entry off the leaderboard, after asking. One that was sent without a key cannot be. */
export function WithdrawButton({ sent, words }: WithdrawProps): VNode | null {
  const [asking, setAsking] = useState(false);
  if (!sent.own || !sent.key) return null;
  return (
    <>
      <button type="button" class="withdraw" onClick={() => setAsking(true)}>
        {leaderboardTexts.value.withdraw}
      </button>
      {asking && <Question sent={sent} words={words} onClose={() => setAsking(false)} />}
    </>
  );
}
