import type { VNode } from "preact";
import type { Score } from "../../../scores/ranking.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import { sentScoreOf } from "../leaderboard/sending.tsx";
import { NameField, useNaming } from "./name_field.tsx";

export function RenameDialog({ score, onClose }: { score: Score; onClose(): void }): VNode {
  const texts = scoreTexts.value;
  const naming = useNaming(score.id, score.name);
  const sent = sentScoreOf(score.id);
  return (
    <Dialog title={texts.rename(formatNumber(score.score))} onClose={onClose}>
      <NameField naming={naming} label={texts.name} autoFocus onDone={onClose} />
      {sent && <small>{texts.staysOnLeaderboard(sent.receipt.name)}</small>}
      <div class="actions">
        <button type="button" class="button primary" onClick={onClose}>{texts.done}</button>
      </div>
    </Dialog>
  );
}
