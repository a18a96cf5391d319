import type { Build } from "./binding/build.ts";
import { checkNamed, checkValue } from "./binding/checks.ts";
import { Core, type CoreSetup } from "./binding/core.ts";
import { CoilError } from "./binding/errors.ts";
import { loadModule } from "./binding/module.ts";
import { catalog, type Mode, type OptionsOf } from "./catalog.ts";
import { Game } from "./game.ts";
import { checkSeed, checkSetup, randomSeed, type Setup, setupKey } from "./setup.ts";

export interface OpenSettings {
  /** 0 to 2³² − 1; random if left out. */
  seed?: number;
  /** Of the game's rules; the newest if left out. */
  revision?: number;
  /** The best that the runtime supports if left out. */
  build?: Build;
  /** Loads the autopilot too, for `game.autopilot`. */
  pilot?: boolean;
}

/**
 * Opens a game at step 0. Options left out take their defaults; anything not allowed throws a
 * `CoilError` that says what is.
 *
 * @example
 * const game = await openGame("classic", { level: 9 }, { seed: 1 });
 * game.step("up");
 * console.log(game.state().body[0]); // [11, 9]
 */
export async function openGame<M extends Mode>(
  mode: M,
  options: Partial<OptionsOf<M>> = {},
  settings: OpenSettings = {},
): Promise<Game<M>> {
  const setup = checkSetup(mode, options);
  checkNamed(mode, "setting", settings, ["seed", "revision", "build", "pilot"]);
  const newest = catalog[mode].revision;
  const { seed = randomSeed(), revision = newest, build, pilot = false } = settings;
  checkSeed(seed);
  checkValue(mode, "revision", revision, { min: 1, max: newest });
  if (build !== undefined) checkValue(mode, "build", build, ["vector", "scalar"]);
  checkValue(mode, "pilot", pilot, [true, false]);

  const game = await openUnstarted(setup, { revision, build, pilot }) as Game<M>;
  game.restart(seed);
  return game;
}

/** A game on a checked setup that must still be restarted, so that the page can do that in slices. */
export async function openUnstarted(
  setup: Setup,
  { revision = catalog[setup.mode].revision, build, pilot }: OpenSettings = {},
): Promise<Game> {
  const module = await loadModule(build, pilot ? "pilot" : "core", setup.mode);
  return new Game(await openCore(module, setup, revision), setup, revision);
}

/** For many games of one setup. Its options are encoded once, which for a long level is most of the work. */
export async function openerOf(setup: Setup): Promise<() => Promise<Game>> {
  const { revision } = catalog[setup.mode];
  const module = await loadModule(undefined, "core", setup.mode);
  const encoded = await encodeSetup(setup, revision);
  return async () => new Game(await openCore(module, setup, revision, encoded), setup, revision);
}

async function encodeSetup(setup: Setup, revision: number): Promise<CoreSetup> {
  const { id, options: specs } = catalog[setup.mode];
  const options = new Map<number, number | Uint8Array>();
  for (const [name, spec] of Object.entries(specs)) {
    options.set(spec.place, await spec.encode(setup.options[name]));
  }
  return { id, revision, options };
}

export async function openCore(
  module: WebAssembly.Module,
  setup: Setup,
  revision: number,
  encoded?: CoreSetup,
): Promise<Core> {
  const core = await Core.open(module, encoded ?? await encodeSetup(setup, revision));
  if (core) return core;
  throw new CoilError("no-memory", `${setupKey(setup)}: not enough memory here`);
}
