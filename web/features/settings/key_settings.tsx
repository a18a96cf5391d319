import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Action, ACTIONS, bindings, chosenBindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { conflictsOf, isReserved, MAX_KEYS_PER_ACTION, withKey, withoutKey } from "./rebinding.ts";
import { Group } from "./rows.tsx";
import { settingTexts } from "./texts.ts";

/** Where the button pressed is about to go, the focus must not be lost with it. */
function focusAddButton({ currentTarget }: Event): void {
  (currentTarget as Element).closest(".key-row")!.querySelector<HTMLElement>(".add-key")!.focus();
}

/** One action's keys. A key that another action has is not taken without asking. */
function KeyRow({ action }: { action: Action }): VNode {
  const [listening, setListening] = useState(false);
  const [offered, setOffered] = useState<string>();
  const texts = settingTexts.value;
  const { actions } = uiTexts.value;
  const codes = bindings.value[action];
  const isFull = codes.length >= MAX_KEYS_PER_ACTION;
  const clashes = offered ? conflictsOf(bindings.value, action, offered) : [];

  function bind(code: string): void {
    chosenBindings.value = withKey(bindings.value, action, code);
    setOffered(undefined);
  }

  function listen(event: KeyboardEvent): void {
    if (!listening || event.repeat || event.code === "Tab") return;
    event.preventDefault();
    setListening(false);
    if (event.code === "Escape") return;
    if (isReserved(event.code) || conflictsOf(bindings.value, action, event.code).length > 0) {
      setOffered(event.code);
    } else bind(event.code);
  }

  function startListening(event: Event): void {
    // Safari gives a clicked button no focus, and the key would go elsewhere.
    focusAddButton(event);
    setOffered(undefined);
    setListening(!isFull);
  }

  function takeOffered(event: Event): void {
    focusAddButton(event);
    bind(offered!);
  }

  function remove(event: Event, code: string): void {
    focusAddButton(event);
    chosenBindings.value = withoutKey(bindings.value, action, code);
  }

  return (
    <div class="key-row" role="group" aria-label={actions[action]}>
      <span>{actions[action]}</span>
      {codes.map((code) => (
        <button
          key={code}
          type="button"
          aria-label={texts.removeKey(keyLabel(code))}
          onClick={(event) => remove(event, code)}
        >
          {keyLabel(code)} <Icon path={ICONS.close} />
        </button>
      ))}
      <button
        type="button"
        class="add-key"
        aria-label={listening ? texts.pressKey : texts.addKey}
        aria-disabled={isFull}
        onClick={startListening}
        onKeyDown={listen}
        // Or letting go of Space would press the button again.
        onKeyUp={(event) =>
          event.code === "Space" && codes[0] === "Space" && event.preventDefault()}
        onBlur={() => setListening(false)}
      >
        {listening ? texts.pressKey : <Icon path={ICONS.plus} />}
      </button>
      {codes.length === 0 && <p class="warning">{texts.noKey}</p>}
      {offered !== undefined && isReserved(offered) && (
        <p class="warning" role="alert">{texts.reservedKey(keyLabel(offered))}</p>
      )}
      {clashes.length > 0 && (
        <p class="warning" role="alert">
          {texts.keyTaken(keyLabel(offered!), clashes.map((other) => actions[other]).join(" · "))}
          {" "}
          <button type="button" onClick={takeOffered}>{texts.takeKey}</button>
        </p>
      )}
    </div>
  );
}

export function KeySettings(): VNode {
  const texts = settingTexts.value;
  return (
    <Group title={uiTexts.value.keys}>
      {ACTIONS.map((action) => <KeyRow key={action} action={action} />)}
      <button type="button" class="button" onClick={() => chosenBindings.value = {}}>
        {texts.resetKeys}
      </button>
      <small>{texts.gamepadNote}</small>
    </Group>
  );
}
