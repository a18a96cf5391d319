import type { VNode } from "preact";
import { type Action, actionsOf, bindings } from "../../../play/input/bindings.ts";
import { swapKey } from "../../../play/input/pilot_keys.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { menuTexts } from "../../texts/en/menu.ts";
import type { PlayContext } from "./context.ts";
import { keyLabel, skillsOf, touchHintFor } from "./hints.ts";

function KeyRow({ name, labels }: { name: string; labels: readonly string[] }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{[...new Set(labels)].map((label) => <kbd key={label}>{label}</kbd>)}</dd>
    </div>
  );
}

function PilotKeys(): VNode {
  const { swap, pace } = menuTexts.value.pilotActions;
  const key = swapKey();
  return (
    <>
      {key && <KeyRow name={swap} labels={[keyLabel(key)]} />}
      <KeyRow name={pace} labels={["+", "−"]} />
    </>
  );
}

export function HelpSheet({ match, view, sheet }: PlayContext): VNode {
  const texts = menuTexts.value;
  const { name, rules } = view.texts.value;
  const touchRules = skillsOf(match.controls).map((skill) => texts.sentence(touchHintFor(skill)));
  const zoom = view.zoom?.(match.core);
  const actions = actionsOf(match.controls).filter((action) => action !== "zoom" || zoom);
  const nameOf = (action: Action): string =>
    action === "zoom" && zoom === "after-end"
      ? texts.afterEnd(texts.actions.zoom)
      : texts.actions[action];
  return (
    <Dialog title={texts.howToPlay(name)} onClose={() => sheet.value = undefined}>
      <ul class="rules">
        {[...rules, ...touchRules].map((rule) => <li key={rule}>{rule}</li>)}
      </ul>
      <h3>{texts.keys}</h3>
      <dl class="key-list">
        {match.terms.watched && <PilotKeys />}
        {actions.map((action) => (
          <KeyRow
            key={action}
            name={nameOf(action)}
            labels={bindings.value[action].map(keyLabel)}
          />
        ))}
      </dl>
    </Dialog>
  );
}
