import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import { type CoilError, NotAllowedError } from "../../engine/errors.ts";
import { allowedValues, isAllowed, type Options, valueOfText } from "../../engine/options.ts";
import { checkSetup, type Setup } from "../../engine/setup.ts";
import { describeRefusal, limitingRule } from "../problem.tsx";
import { menuTexts } from "../texts/en/menu.ts";
import { formatNumber } from "../texts/format.ts";
import type { GameTexts } from "../games/view.ts";
import { Dialog } from "./dialog.tsx";

interface CustomOptionsProps {
  setup: Setup;
  texts: GameTexts;
  onChange(setup: Setup): void;
  onClose(): void;
}

/** Full-width digits and thousands separators, as people type them, mean the plain number. */
function typedNumber(text: string): string {
  const plain = text.normalize("NFKC").trim();
  return /^\d{1,3}([, ]\d{3})+$/.test(plain) ? plain.replace(/\D/g, "") : plain;
}

/** An option's range as it stands, given what is typed for the options before it. */
function hintOf({ mode, options }: Setup, typed: Options, name: string): string {
  const specs = catalog[mode].options;
  const usable = { ...options };
  for (const [each, value] of Object.entries(typed)) {
    if (isAllowed(value, allowedValues(specs[each], usable))) usable[each] = value;
  }
  const allowed = allowedValues(specs[name], usable) as { min: number; max: number };
  const range = menuTexts.value.between(formatNumber(allowed.min), formatNumber(allowed.max));
  const rule = limitingRule(mode, name, allowed);
  return rule ? `${range} · ${rule}` : range;
}

/** Lets any values within the limits be typed in, for the options that have presets. */
export function CustomOptions({ setup, texts, onChange, onClose }: CustomOptionsProps): VNode {
  const [typed, setTyped] = useState(setup.options);
  const [refusal, setRefusal] = useState<CoilError>();
  const names = Object.keys(catalog[setup.mode].presets![0]);

  function type(name: string, text: string): void {
    setTyped((before) => ({ ...before, [name]: valueOfText(typedNumber(text)) }));
    setRefusal(undefined);
  }

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    try {
      onChange(checkSetup(setup.mode, typed));
      onClose();
    } catch (error) {
      setRefusal(error as CoilError);
    }
  }

  return (
    <Dialog title={`${texts.name} · ${menuTexts.value.custom}`} onClose={onClose}>
      <form class="fields" onSubmit={apply}>
        {names.map((name, place) => {
          const wrong = refusal instanceof NotAllowedError && refusal.subject === name;
          return (
            <label key={name}>
              {texts.options[name].label}
              <small>{hintOf(setup, typed, name)}</small>
              <input
                name={name}
                inputMode="numeric"
                autoFocus={place === 0}
                aria-invalid={wrong}
                defaultValue={String(setup.options[name])}
                onInput={(event) => type(name, event.currentTarget.value)}
              />
              {wrong && (
                <span class="warning" role="alert">
                  {describeRefusal(refusal, setup.mode, texts)}
                </span>
              )}
            </label>
          );
        })}
        <button type="submit" class="button primary">{menuTexts.value.apply}</button>
      </form>
    </Dialog>
  );
}
