import type { Options } from "./binding/options.ts";
import { catalog, type Mode } from "./catalog.ts";
import { checkMode, checkSetup, type Setup } from "./setup.ts";

/** One row of a game's menu: choosing an entry sets the options in it. */
export interface MenuRow {
  /** An option's name, or `preset` for the row of presets. */
  readonly name: string;
  readonly choices: readonly Options[];
}

export function includesOptions(options: Options, part: Options): boolean {
  return Object.keys(part).every((name) => part[name] === options[name]);
}

export function menuRows(mode: Mode): MenuRow[] {
  const { options, presets } = catalog[checkMode(mode)];
  const rows = Object.entries(options)
    .filter(([name]) => presets?.[0][name] === undefined)
    .map(([name, spec]) => ({
      name,
      choices: spec.listed().map((value) => ({ [name]: value })),
    }));
  return presets ? [{ name: "preset", choices: presets }, ...rows] : rows;
}

/** Every setup that a menu offers, ranked or not. */
export function offeredSetups(mode: Mode): Setup[] {
  let combinations: Options[] = [{}];
  for (const { choices } of menuRows(mode)) {
    combinations = combinations.flatMap((chosen) =>
      choices.map((next) => ({ ...chosen, ...next }))
    );
  }
  return combinations.map((options) => checkSetup(mode, options));
}

/** Every setup that is ranked on a leaderboard. */
export function menuSetups(mode: Mode): Setup[] {
  return offeredSetups(mode).filter(isOnMenu);
}

/** Whether it is played for its own sake: not even the device ranks it. */
export function isCasual({ mode, options }: Setup): boolean {
  return catalog[mode].isCasual?.(options) ?? false;
}

/** Whether a leaderboard ranks these options. Those left out take their defaults. */
export function isOnMenu(setup: Setup): boolean {
  const { mode, options } = checkSetup(setup?.mode, setup?.options);
  const isChosen = (choice: Options): boolean => includesOptions(options, choice);
  return menuRows(mode).every(({ choices }) => choices.some(isChosen)) &&
    (catalog[mode].ranks?.(options) ?? true) && !isCasual({ mode, options });
}
