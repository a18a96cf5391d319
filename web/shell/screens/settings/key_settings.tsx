import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Action,
  bindings,
  chosenBindings,
  DEFAULT_BINDINGS,
} from "../../../play/input/bindings.ts";
import {
  conflictsOf,
  isReserved,
  MAX_KEYS_PER_ACTION,
  withKey,
  withoutKey,
} from "../../../play/input/rebinding.ts";
import { Icon, ICONS } from "../../parts/icon.tsx";
import { keyLabel } from "../play/hints.ts";
import { menuTexts } from "../../texts/en/menu.ts";
import { settingTexts } from "../../texts/en/settings.ts";
import { Group } from "./rows.tsx";

const PLUS = "M12 5v14M5 12h14";

/** One action's keys. A key that another action has is not taken without asking. */
function KeyRow({ action }: { action: Action }): VNode {
  const [listening, setListening] = useState(false);
  const [offered, setOffered] = useState<string>();
  const texts = settingTexts.value;
  const { actions } = menuTexts.value;
  const codes = bindings.value[action];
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

  /** The button pressed is about to go, and the focus must not be lost with it. */
  function keepFocus({ currentTarget }: Event): void {
    (currentTarget as Element).closest(".key-row")!.querySelector<HTMLElement>(".add-key")!.focus();
  }

  return (
    <div class="key-row" role="group" aria-label={actions[action]}>
      <span>{actions[action]}</span>
      {codes.map((code) => (
        <button
          key={code}
          type="button"
          aria-label={texts.removeKey(keyLabel(code))}
          onClick={(
            event,
          ) => (keepFocus(event), chosenBindings.value = withoutKey(bindings.value, action, code))}
        >
          {keyLabel(code)} <Icon path={ICONS.close} />
        </button>
      ))}
      <button
        type="button"
        class="add-key"
        aria-label={listening ? texts.pressKey : texts.addKey}
        aria-disabled={codes.length >= MAX_KEYS_PER_ACTION}
        onClick={(
          event,
        ) => (keepFocus(event),
          setOffered(undefined),
          setListening(codes.length < MAX_KEYS_PER_ACTION))}
        onKeyDown={listen}
        // Or letting go of Space would press the button again.
        onKeyUp={(event) =>
          event.code === "Space" && codes[0] === "Space" && event.preventDefault()}
        onBlur={() => setListening(false)}
      >
        {listening ? texts.pressKey : <Icon path={PLUS} />}
      </button>
      {codes.length === 0 && <p class="warning">{texts.noKey}</p>}
      {offered !== undefined && isReserved(offered) && (
        <p class="warning" role="alert">{texts.reservedKey(keyLabel(offered))}</p>
      )}
      {clashes.length > 0 && (
        <p class="warning" role="alert">
          {texts.keyTaken(keyLabel(offered!), clashes.map((other) => actions[other]).join(" · "))}
          {" "}
          <button type="button" onClick={(event) => (keepFocus(event), bind(offered!))}>
            {texts.takeKey}
          </button>
        </p>
      )}
    </div>
  );
}

export function KeySettings(): VNode {
  const texts = settingTexts.value;
  return (
    <Group title={menuTexts.value.keys}>
      {(Object.keys(DEFAULT_BINDINGS) as Action[]).map((action) => (
        <KeyRow key={action} action={action} />
      ))}
      <button type="button" class="button" onClick={() => chosenBindings.value = {}}>
        {texts.resetKeys}
      </button>
      <small>{texts.gamepadNote}</small>
    </Group>
  );
}
