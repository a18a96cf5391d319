import { catalog, type Mode } from "./catalog.ts";
import type { Options, OptionSpec, OptionValue } from "./options.ts";
import { checkMode, checkSetup, type Setup, setupKey } from "./setup.ts";

/** One row of a game's menu: choosing an entry sets the options in it. */
export interface MenuRow {
  /** An option's name, or `preset` for the row of presets. */
  readonly name: string;
  readonly choices: readonly Options[];
}

function everyValue(spec: OptionSpec): readonly OptionValue[] {
  if ("values" in spec) return spec.values;
  return Array.from({ length: spec.max - spec.min + 1 }, (_, index) => spec.min + index);
}

export function menuRows(mode: Mode): MenuRow[] {
  const { options, presets } = catalog[checkMode(mode)];
  const rows = Object.entries(options)
    .filter(([name]) => presets?.[0][name] === undefined)
    .map(([name, spec]) => ({
      name,
      choices: everyValue(spec).map((value) => ({ [name]: value })),
    }));
  return presets ? [{ name: "preset", choices: presets }, ...rows] : rows;
}

/** Every setup that a game's menu offers. */
export function menuSetups(mode: Mode): Setup[] {
  let combinations: Options[] = [{}];
  for (const { choices } of menuRows(mode)) {
    combinations = combinations.flatMap((chosen) =>
      choices.map((next) => ({ ...chosen, ...next }))
    );
  }
  return combinations.map((options) => checkSetup(mode, options));
}

/** Whether a game's menu offers these options. Those left out take their defaults. */
export function isOnMenu({ mode, options }: Setup): boolean {
  return menuSetups(mode).map(setupKey).includes(setupKey(checkSetup(mode, options)));
}
