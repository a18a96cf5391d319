import type { VNode } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { leave, stay } from "../../router.ts";
import { menuTexts } from "../../texts/en/menu.ts";
import { formatNumber } from "../../texts/format.ts";
import type { PlayContext } from "./context.ts";

export function LeaveQuestion({ scores }: PlayContext): VNode {
  const texts = menuTexts.value;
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
