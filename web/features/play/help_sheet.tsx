import type { VNode } from "preact";
import { type Action, actionsOf, bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { uiTexts } from "../../ui/texts.ts";
import type { PlayContext } from "./context.ts";
import { skillsOf, touchHintFor } from "./hints.tsx";
import { playTexts } from "./texts.ts";

export function HelpSheet({ match, view, variant, sheet }: PlayContext): VNode {
  const texts = playTexts.value;
  const { name, rules } = view.texts.value;
  const touchRules = skillsOf(match.controls).map((skill) => texts.sentence(touchHintFor(skill)));
  const zoom = view.zoom?.(match.scene);
  const actions = actionsOf(match.controls).filter((action) => action !== "zoom" || zoom);
  const nameOf = (action: Action): string =>
    action === "zoom" && zoom === "after-end"
      ? texts.afterEnd(uiTexts.value.actions.zoom)
      : uiTexts.value.actions[action];
  const rows = [
    ...variant.keys?.() ?? [],
    ...actions.map((each) => ({ name: nameOf(each), labels: bindings.value[each].map(keyLabel) })),
  ];
  return (
    <Dialog title={texts.howToPlay(name)} onClose={() => sheet.value = undefined}>
      <ul class="rules">
        {[...rules, ...touchRules].map((rule) => <li key={rule}>{rule}</li>)}
      </ul>
      <h3>{uiTexts.value.keys}</h3>
      <dl class="key-list">
        {rows.map(({ name, labels }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{[...new Set(labels)].map((label) => <kbd key={label}>{label}</kbd>)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
