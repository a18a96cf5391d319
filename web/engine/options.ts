import type { Option } from "../../core-as/abi/option.ts";
import type { Allowed } from "./errors.ts";

export type OptionValue = number | boolean | string;
export type Options = Readonly<Record<string, OptionValue>>;

/** A whole number between bounds. */
export interface RangeOption {
  readonly slot: Option;
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** A tighter upper bound that follows from the options declared before this one. */
  readonly maxGiven?: (earlier: Readonly<Record<string, number>>) => number;
}

/** One of a few values. */
export interface ChoiceOption<Value extends OptionValue = OptionValue> {
  readonly slot: Option;
  readonly default: Value;
  readonly values: readonly Value[];
}

export type OptionSpec = RangeOption | ChoiceOption;

export function range(
  slot: Option,
  min: number,
  max: number,
  initial: number,
  maxGiven?: RangeOption["maxGiven"],
): RangeOption {
  return { slot, min, max, default: initial, maxGiven };
}

export function choice<const Value extends OptionValue>(
  slot: Option,
  values: readonly Value[],
  initial: NoInfer<Value>,
): ChoiceOption<Value> {
  return { slot, values, default: initial };
}

export function flag(slot: Option, initial: boolean): ChoiceOption<boolean> {
  return choice(slot, [true, false], initial);
}

export function allowedValues(spec: OptionSpec, earlier: Options): Allowed {
  if ("values" in spec) return spec.values;
  const max = Math.min(spec.max, spec.maxGiven?.(earlier as Record<string, number>) ?? Infinity);
  return { min: spec.min, max };
}

export function isAllowed(value: unknown, allowed: Allowed): value is OptionValue {
  if (!("min" in allowed)) return allowed.includes(value as OptionValue);
  return typeof value === "number" && Number.isInteger(value) &&
    value >= allowed.min && value <= allowed.max;
}

/** The number by which the core knows a value: a word is its place in the list. */
export function encodeOption(spec: OptionSpec, value: OptionValue): number {
  return typeof value === "string" ? (spec as ChoiceOption).values.indexOf(value) : Number(value);
}

/** What a text from a URL or a command line means. Anything but plain digits or a flag stays text. */
export function valueOfText(text: string): OptionValue {
  if (text === "true" || text === "false") return text === "true";
  return /^(\d{1,15}|-[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}
