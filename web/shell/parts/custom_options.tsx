import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import { type CoilError, NotAllowedError } from "../../engine/errors.ts";
import { type RangeOption, valueOfText } from "../../engine/options.ts";
import { checkSetup, type Setup } from "../../engine/setup.ts";
import { describeRefusal } from "../problem.tsx";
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

/** Lets any values within the limits be typed in, for the options that have presets. */
export function CustomOptions({ setup, texts, onChange, onClose }: CustomOptionsProps): VNode {
  const [refusal, setRefusal] = useState<CoilError>();
  const { options, presets } = catalog[setup.mode];
  const names = Object.keys(presets![0]);

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const typed = names.map((name) => [name, valueOfText(typedNumber(String(form.get(name))))]);
    try {
      onChange(checkSetup(setup.mode, { ...setup.options, ...Object.fromEntries(typed) }));
      onClose();
    } catch (error) {
      setRefusal(error as CoilError);
    }
  }

  return (
    <Dialog title={`${texts.name} · ${menuTexts.value.custom}`} onClose={onClose}>
      <form class="fields" onSubmit={apply}>
        {names.map((name, place) => {
          const { min, max } = options[name] as RangeOption;
          const wrong = refusal instanceof NotAllowedError && refusal.subject === name;
          return (
            <label key={name}>
              {texts.options[name].label}
              <small>{menuTexts.value.between(formatNumber(min), formatNumber(max))}</small>
              <input
                name={name}
                inputMode="numeric"
                autoFocus={place === 0}
                aria-invalid={wrong}
                defaultValue={String(setup.options[name])}
              />
              {wrong && (
                <span class="warning" role="alert">
                  {describeRefusal(refusal, texts)}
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
