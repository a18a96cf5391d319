import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isAllowed, valueOfText } from "../../engine/binding/checks.ts";
import { type CoilError, NotAllowedError } from "../../engine/binding/errors.ts";
import type { Options } from "../../engine/binding/options.ts";
import { catalog } from "../../engine/catalog.ts";
import { checkSetup, type Setup } from "../../engine/setup.ts";
import { formatNumber } from "../format.ts";
import type { GameTexts } from "../game/view.ts";
import { Dialog } from "../parts/dialog.tsx";
import { uiTexts } from "../texts.ts";
import { describeRefusal, limitingRule } from "./refusal_words.ts";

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
function hintOf({ mode, options }: Setup, texts: GameTexts, typed: Options, name: string): string {
  const specs = catalog[mode].options;
  const usable = { ...options };
  for (const [each, value] of Object.entries(typed)) {
    const range = specs[each].rangeGiven?.(usable);
    if (range && isAllowed(value, range)) usable[each] = value;
  }
  const allowed = specs[name].rangeGiven!(usable);
  const range = uiTexts.value.range(formatNumber(allowed.min), formatNumber(allowed.max));
  const rule = limitingRule(mode, texts, name, allowed);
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
    <Dialog title={`${texts.name} · ${uiTexts.value.custom}`} onClose={onClose}>
      <form class="fields" onSubmit={apply}>
        {names.map((name, place) => {
          const wrong = refusal instanceof NotAllowedError && refusal.subject === name;
          return (
            <label key={name}>
              {texts.options[name].label}
              <small>{hintOf(setup, texts, typed, name)}</small>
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
        <button type="submit" class="button primary">{uiTexts.value.apply}</button>
      </form>
    </Dialog>
  );
}
