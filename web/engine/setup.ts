import { catalog, type Mode, MODES } from "./catalog.ts";
import { type Allowed, CoilError, NotAllowedError, quote, RepeatedError } from "./errors.ts";
import {
  allowedValues,
  isAllowed,
  type Options,
  type OptionValue,
  valueOfText,
} from "./options.ts";

/** A game with every option checked and present, in the catalog's order. */
export interface Setup {
  readonly mode: Mode;
  readonly options: Options;
}

export const MAX_SEED = 2 ** 32 - 1;

/** Returns `value` if it is allowed, and otherwise throws an error that says what is. */
export function checkValue<Value extends OptionValue>(
  context: string,
  subject: string,
  value: unknown,
  allowed: Allowed,
): Value {
  if (isAllowed(value, allowed)) return value as Value;
  throw new NotAllowedError("setup", context, subject, value, allowed);
}

export function checkMode(mode: unknown): Mode {
  return checkValue("", "game", mode, MODES);
}

export function checkSeed(seed: unknown): number {
  return checkValue("", "seed", seed, { min: 0, max: MAX_SEED });
}

export function parseSeed(text: string): number {
  return checkSeed(valueOfText(text));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/**
 * Checks a game's name and options, and fills in the defaults of those left out.
 *
 * @example checkSetup("classic", { level: 9 }).options // { level: 9, walls: false }
 */
export function checkSetup(name: unknown, given: unknown = {}): Setup {
  const mode = checkMode(name);
  // A Map or URLSearchParams has no keys of its own, and would pass for no options at all.
  if (Object.prototype.toString.call(given) !== "[object Object]") {
    const message = `${mode}: options are ${quote(given)}; they must be an object of plain fields`;
    throw new CoilError("setup", message);
  }
  const specs = catalog[mode].options;
  for (const option of Object.keys(given!)) checkValue(mode, "option", option, Object.keys(specs));

  const options: Record<string, OptionValue> = {};
  for (const [option, spec] of Object.entries(specs)) {
    const { [option]: value = spec.default } = given as Record<string, unknown>;
    options[option] = checkValue(mode, option, value, allowedValues(spec, options));
  }
  return { mode, options: Object.freeze(options) };
}

/** Like `checkSetup`, for the `name=value` texts of a URL or a command line. */
export function parseSetup(name: unknown, pairs: Iterable<readonly [string, string]>): Setup {
  const mode = checkMode(name);
  const given = new Map<string, OptionValue>();
  for (const [option, text] of pairs) {
    if (given.has(option)) throw new RepeatedError(mode, option);
    given.set(option, valueOfText(text));
  }
  return checkSetup(mode, Object.fromEntries(given));
}

/** The one spelling of a setup, such as `classic?level=6&walls=false`. */
export function setupKey({ mode, options }: Setup): string {
  const query = Object.entries(options).map(([name, value]) => `${name}=${value}`).join("&");
  return query ? `${mode}?${query}` : mode;
}
