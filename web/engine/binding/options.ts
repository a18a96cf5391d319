// The kinds of option that a game can have.

import { checkValue, wrongValue } from "./checks.ts";

export type OptionValue = number | boolean | string;
export type Options = Readonly<Record<string, OptionValue>>;

/** What programs and menus are told of an option. Other options may lower a `max`. */
export type OptionInfo =
  | { readonly default: OptionValue; readonly values: readonly OptionValue[] }
  | { readonly default: number; readonly min: number; readonly max: number }
  | { readonly default: string; readonly flags: readonly string[] }
  | { readonly default: string; readonly maxLength: number };

export interface OptionSpec<Value extends OptionValue = OptionValue> {
  /** Its place among the core's options, which the game's `abi.ts` names. */
  readonly place: number;
  readonly info: OptionInfo;
  /** The value in its one spelling. Throws if it is not allowed, given the options declared before it. */
  check(mode: string, name: string, value: unknown, earlier: Options): Value;
  /** For a number: its bounds, given the options declared before it. */
  rangeGiven?(earlier: Options): { min: number; max: number };
  /** What the core is given. */
  encode(value: Value): number | Promise<Uint8Array>;
  /** The values that a menu lists. */
  listed(): readonly Value[];
  /** How the value is spelled in a setup's key, if not as itself. */
  keyOf?(value: Value): string;
}

/** A whole number between bounds. `maxGiven` is a tighter bound that follows from earlier options. */
export function range(
  place: number,
  min: number,
  max: number,
  initial: number,
  maxGiven: (earlier: Readonly<Record<string, number>>) => number = () => max,
): OptionSpec<number> {
  const rangeGiven = (earlier: Options): { min: number; max: number } => ({
    min,
    max: Math.min(max, maxGiven(earlier as Record<string, number>)),
  });
  return {
    place,
    info: { default: initial, min, max },
    rangeGiven,
    check: (mode, name, value, earlier) => checkValue(mode, name, value, rangeGiven(earlier)),
    encode: Number,
    listed: () => Array.from({ length: max - min + 1 }, (_, index) => min + index),
  };
}

/** One of a few values. The core knows a word by its place in the list. */
export function choice<const Value extends OptionValue>(
  place: number,
  values: readonly Value[],
  initial: NoInfer<Value>,
): OptionSpec<Value> {
  return {
    place,
    info: { default: initial, values },
    check: (mode, name, value) => checkValue(mode, name, value, values),
    encode: (value) => typeof value === "string" ? values.indexOf(value) : Number(value),
    listed: () => values,
  };
}

export function flag(place: number, initial: boolean): OptionSpec<boolean> {
  return choice(place, [true, false], initial);
}

export function bitsOf(set: string, flags: readonly string[]): number {
  return flags.reduce(
    (bits, flag, bit) => set.split(",").includes(flag) ? bits | 1 << bit : bits,
    0,
  );
}

/** Any of up to 31 flags, as text with commas between. The core gets a bit for each, so new ones go last. */
export function flagSet(place: number, flags: readonly string[]): OptionSpec<string> {
  return {
    place,
    info: { default: "", flags },
    check(mode, name, value) {
      if (typeof value !== "string") throw wrongValue(mode, name, value, "text with commas");
      const given = value.split(",").map((flag) => flag.trim()).filter(Boolean);
      for (const flag of given) checkValue(mode, name, flag, flags);
      return flags.filter((flag) => given.includes(flag)).join();
    },
    encode: (value) => bitsOf(value, flags),
    listed: () => ["", ...flags],
  };
}
