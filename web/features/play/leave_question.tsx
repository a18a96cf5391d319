import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { leave, stay } from "../../ui/router.ts";
import type { PlayContext } from "./context.ts";
import { playTexts } from "./texts.ts";

export function LeaveQuestion({ scores }: PlayContext): VNode {
  const texts = playTexts.value;
  const kept = scores.keptSoFar.value;
  return (
    <Dialog title={texts.leaveTitle} onClose={stay}>
      <p>{kept ? texts.leaveKeeps(formatNumber(kept.score)) : texts.leaveWarning}</p>
      <div class="actions">
        <button type="button" class="button" onClick={leave}>{texts.leave}</button>
        <button type="button" class="button primary" autoFocus onClick={stay}>{texts.stay}</button>
      </div>
    </Dialog>
  );
}
