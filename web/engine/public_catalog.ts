// The catalog as the library shows it: a copy, without what ties an entry to the core.

import { catalog, type InputPolicy, type Mode, MODES } from "./catalog.ts";
import type { InputName } from "./inputs.ts";
import type { OptionSpec, OptionValue } from "./options.ts";

/** One of a few values, or a whole number between bounds. Other options may lower its `max`. */
export type OptionInfo =
  | { readonly default: OptionValue; readonly values: readonly OptionValue[] }
  | { readonly default: number; readonly min: number; readonly max: number };

export interface GameInfo {
  /** The newest revision of its rules. */
  readonly revision: number;
  readonly policy: InputPolicy;
  readonly inputs: readonly InputName[];
  readonly options: Readonly<Record<string, OptionInfo>>;
}

function optionInfo(spec: OptionSpec): OptionInfo {
  return "values" in spec
    ? { default: spec.default, values: [...spec.values] }
    : { default: spec.default, min: spec.min, max: spec.max };
}

function gameInfo(mode: Mode): GameInfo {
  const { revision, policy, inputs, options } = catalog[mode];
  const infos = Object.entries(options).map(([name, spec]) => [name, optionInfo(spec)]);
  return { revision, policy, inputs: [...inputs], options: Object.fromEntries(infos) };
}

/** Every game, with its inputs and options. */
export const publicCatalog = Object.fromEntries(
  MODES.map((mode) => [mode, gameInfo(mode)]),
) as Readonly<Record<Mode, GameInfo>>;
