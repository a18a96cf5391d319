import { checkNamed, checkValue, valueOfText } from "./binding/checks.ts";
import { RepeatedError } from "./binding/errors.ts";
import type { Options, OptionValue } from "./binding/options.ts";
import { catalog, type Mode, MODES, SOLO_MODES } from "./catalog.ts";

/** A game with every option checked and present, in the catalog's order. */
export interface Setup {
  readonly mode: Mode;
  readonly options: Options;
}

export const MAX_SEED = 2 ** 32 - 1;

export function checkMode(mode: unknown): Mode {
  return checkValue("", "game", mode, MODES);
}

export function checkSoloMode(mode: unknown): Mode {
  return checkValue("", "game", mode, SOLO_MODES);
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
  const specs = catalog[mode].options;
  const fields = checkNamed(mode, "option", given, Object.keys(specs));
  const options: Record<string, OptionValue> = {};
  for (const [option, spec] of Object.entries(specs)) {
    const { [option]: value = spec.info.default } = fields;
    options[option] = spec.check(mode, option, value, options);
  }
  return { mode, options: Object.freeze(options) };
}

/** Like `checkSetup`, for the `name=value` texts of a URL or a command line. */
export function parseSetup(name: unknown, pairs: Iterable<readonly [string, string]>): Setup {
  const mode = checkMode(name);
  const given = new Map<string, OptionValue>();
  for (const [option, text] of pairs) {
    if (given.has(option)) throw new RepeatedError(mode, option);
    const isText = typeof catalog[mode].options[option]?.info?.default === "string";
    given.set(option, isText ? text : valueOfText(text));
  }
  return checkSetup(mode, Object.fromEntries(given));
}

export function seatsOf({ mode, options }: Setup): number {
  return catalog[mode].seats?.(options) ?? 1;
}

export function isSolo({ mode }: Pick<Setup, "mode">): boolean {
  return SOLO_MODES.includes(mode);
}

export function isChanceless({ mode, options }: Setup): boolean {
  return catalog[mode].isChanceless?.(options) ?? false;
}

/** Whether an option's value is a whole text, such as a level of one's own, and not a name for one. */
export function isOwnText(mode: Mode, name: string, value: OptionValue): value is string {
  const spec = catalog[mode].options[name];
  return !!spec?.keyOf && !spec.listed().includes(value);
}

/** The one spelling of a setup, such as `classic?level=6&walls=false`. Rankings are stored under it. */
export function setupKey({ mode, options }: Setup): string {
  const specs = catalog[mode].options;
  const query = Object.entries(options)
    .map(([name, value]) => `${name}=${specs[name]?.keyOf?.(value) ?? value}`).join("&");
  return query ? `${mode}?${query}` : mode;
}
