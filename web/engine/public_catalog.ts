// The catalog as the library shows it: a copy, without what ties a game to the core.

import type { InputName } from "./binding/inputs.ts";
import type { OptionInfo } from "./binding/options.ts";
import type { InputPolicy } from "./binding/spec.ts";
import { catalog, type Mode, MODES } from "./catalog.ts";

export interface GameInfo {
  /** The newest revision of its rules. */
  readonly revision: number;
  readonly policy: InputPolicy;
  readonly inputs: readonly InputName[];
  readonly options: Readonly<Record<string, OptionInfo>>;
}

function gameInfo(mode: Mode): GameInfo {
  const { revision, policy, inputs, options } = catalog[mode];
  const infos = Object.entries(options).map(([name, { info }]) => [name, info]);
  return structuredClone({ revision, policy, inputs, options: Object.fromEntries(infos) });
}

/** Every game, with its inputs and options. */
export const publicCatalog = Object.fromEntries(
  MODES.map((mode) => [mode, gameInfo(mode)]),
) as Readonly<Record<Mode, GameInfo>>;
