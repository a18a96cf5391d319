import type { VNode } from "preact";
import type { Score } from "../../scores/ranking.ts";
import { formatNumber } from "../../ui/format.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { NameField, useNaming } from "./name_field.tsx";
import { copyKeepers } from "./storage/changes.ts";
import { scoreTexts } from "./texts.ts";

export function RenameDialog({ score, onClose }: { score: Score; onClose(): void }): VNode {
  const texts = scoreTexts.value;
  const naming = useNaming(score.id, score.name);
  const published = copyKeepers.map((keeper) => keeper.publishedName(score.id)).find(Boolean);
  return (
    <Dialog title={texts.rename(formatNumber(score.score))} onClose={onClose}>
      <NameField naming={naming} label={texts.name} autoFocus onDone={onClose} />
      {published && <small>{texts.staysOnLeaderboard(published)}</small>}
      <div class="actions">
        <button type="button" class="button primary" onClick={onClose}>{texts.done}</button>
      </div>
    </Dialog>
  );
}
