import type { Core } from "../web/engine/binding/core.ts";
import type { Options } from "../web/engine/binding/options.ts";
import { catalog, type Mode } from "../web/engine/catalog.ts";
import { Game } from "../web/engine/game.ts";
import { openCore } from "../web/engine/open.ts";
import { checkSetup } from "../web/engine/setup.ts";

export interface Opened {
  readonly game: Game;
  readonly core: Core;
}

/** For tests and benchmarks: a game yet to be restarted, on any build of the core, and the core itself. */
export async function openOn(
  module: WebAssembly.Module,
  mode: Mode,
  options?: Options,
): Promise<Opened> {
  const [setup, { revision }] = [checkSetup(mode, options), catalog[mode]];
  const core = await openCore(module, setup, revision);
  return { game: new Game(core, setup, revision), core };
}
