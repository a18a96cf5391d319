import type { VNode } from "preact";
import { type Action, actionsOf, bindings } from "../../../play/input/bindings.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { menuTexts } from "../../texts/en/menu.ts";
import type { PlayContext } from "./context.ts";
import { hintFor, keyLabel, skillsOf } from "./hints.ts";

export function HelpSheet({ match, view, sheet }: PlayContext): VNode {
  const texts = menuTexts.value;
  const { name, rules } = view.texts.value;
  const keysOf = (codes: readonly string[]): Set<string> => new Set(codes.map(keyLabel));
  const zoom = view.zoom?.(match.core);
  const actions = actionsOf(match.controls).filter((action) => action !== "zoom" || zoom);
  const nameOf = (action: Action): string =>
    action === "zoom" && zoom === "after-end"
      ? texts.afterEnd(texts.actions.zoom)
      : texts.actions[action];
  return (
    <Dialog title={texts.howToPlay(name)} onClose={() => sheet.value = undefined}>
      <ul class="rules">
        {[...rules, ...skillsOf(match.controls).map((skill) => hintFor(skill, true))].map((
          rule,
        ) => <li key={rule}>{rule}</li>)}
      </ul>
      <h3>{texts.keys}</h3>
      <dl class="key-list">
        {actions.map((action) => (
          <div key={action}>
            <dt>{nameOf(action)}</dt>
            <dd>{[...keysOf(bindings.value[action])].map((key) => <kbd key={key}>{key}</kbd>)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
