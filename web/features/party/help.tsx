import type { VNode } from "preact";
import type { View } from "../../ui/game/view.ts";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { playTexts } from "../play/mod.ts";
import { deviceWords } from "./device_words.tsx";
import { KEYS } from "./input/keys.ts";
import { KEY_SETS } from "./input/seating.ts";
import { partyScreenTexts } from "./texts.ts";

export function Help({ view, onClose }: { view: View; onClose(): void }): VNode {
  const texts = partyScreenTexts.value, ui = uiTexts.value;
  const { name, rules } = view.texts.value;
  const rows: [string, readonly string[]][] = [
    ...KEY_SETS.map((keys): [string, readonly string[]] => [
      texts.boostOf(deviceWords(keys, 1)[0]),
      KEYS[keys].boost,
    ]),
    [ui.actions.start, bindings.value.start],
    [ui.actions.mute, bindings.value.mute],
  ];
  return (
    <Dialog title={playTexts.value.howToPlay(name)} onClose={onClose}>
      <ul class="rules">
        {[...rules, ...texts.advice].map((rule) => <li key={rule}>{rule}</li>)}
      </ul>
      <h3>{ui.keys}</h3>
      <dl class="key-list">
        {rows.map(([action, codes]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>{codes.map((code) => <kbd key={code}>{keyLabel(code)}</kbd>)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
