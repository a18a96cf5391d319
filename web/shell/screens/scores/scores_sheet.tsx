import type { VNode } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import type { PlayContext } from "../play/context.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { TopTen } from "./top_ten.tsx";

export function ScoresSheet({ match, view, sheet }: PlayContext): VNode {
  return (
    <Dialog title={scoreTexts.value.topTen} onClose={() => sheet.value = undefined}>
      <TopTen setup={match.terms} view={view} />
    </Dialog>
  );
}
