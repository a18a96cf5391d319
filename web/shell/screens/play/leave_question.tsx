import type { VNode } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { leave, stay } from "../../router.ts";
import { menuTexts } from "../../texts/en/menu.ts";

export function LeaveQuestion(): VNode {
  const texts = menuTexts.value;
  return (
    <Dialog title={texts.leaveTitle} onClose={stay}>
      <p>{texts.leaveWarning}</p>
      <div class="actions">
        <button type="button" class="button" onClick={leave}>{texts.leave}</button>
        <button type="button" class="button primary" autoFocus onClick={stay}>{texts.stay}</button>
      </div>
    </Dialog>
  );
}
