import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../../ui/format.ts";
import { uiTexts } from "../../../ui/texts.ts";
import { tidyName } from "../drafts/store.ts";
import { editorTexts } from "../texts.ts";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/**
 * A field reports as it is typed in, since a tap elsewhere does not always end the typing first. Its text
 * stays as typed, until `value` is changed by something else, such as an undo.
 */
function useTyped<Value>(
  { value, onChange }: FieldProps<Value>,
): [typed: string, type: (typed: string, meaning: Value) => void] {
  const [typed, setTyped] = useState(String(value));
  const reported = useRef(value);
  useLayoutEffect(() => {
    if (value !== reported.current) setTyped(String(reported.current = value));
  }, [value]);
  return [typed, (text, meaning) => {
    setTyped(text);
    onChange(reported.current = meaning);
  }];
}

export function NameField(props: FieldProps<string>): VNode {
  const [typed, type] = useTyped(props);
  return (
    <label>
      {props.label}
      <input
        value={typed}
        autocomplete="off"
        onInput={({ currentTarget: field }) => {
          const name = tidyName(field.value);
          if (field.value.trim().length > name.length) field.value = name;
          type(field.value, name);
        }}
      />
    </label>
  );
}

/** Chinese input methods type full-width digits. */
function numberOf(typed: string): number {
  const digits = typed.normalize("NFKC").trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

type NumberFieldProps = FieldProps<number> & { range: { min: number; max: number } };

/** A number outside the range is shown as wrong, and leaves the value as it was before the typing. */
export function NumberField(props: NumberFieldProps): VNode {
  const { label, value, range: { min, max } } = props;
  const [typed, type] = useTyped(props);
  const field = useRef<HTMLInputElement>(null);
  const before = useRef(value);
  const allows = (text: string): boolean => numberOf(text) >= min && numberOf(text) <= max;
  const range = uiTexts.value.range(formatNumber(min), formatNumber(max));
  const fault = allows(typed) ? "" : editorTexts.value.mustBe(range);
  useLayoutEffect(() => field.current!.setCustomValidity(fault), [fault]);
  return (
    <label>
      {label}
      <input
        ref={field}
        value={typed}
        inputMode="numeric"
        autocomplete="off"
        aria-invalid={!!fault}
        onFocus={() => before.current = value}
        onInput={({ currentTarget: { value: text } }) =>
          type(text, allows(text) ? numberOf(text) : before.current)}
      />
      <small class={fault && "warning"} aria-live="polite">{fault || range}</small>
    </label>
  );
}
