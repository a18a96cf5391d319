import { catalog, type Mode, type OptionsOf } from "./catalog.ts";
import { Core } from "./core.ts";
import { CoilError, quote } from "./errors.ts";
import { Game } from "./game.ts";
import { type Build, loadModule } from "./module.ts";
import { checkSeed, checkSetup, checkValue, randomSeed } from "./setup.ts";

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
  if (typeof settings !== "object" || !settings) {
    const message = `${mode}: settings are ${quote(settings)}; they must be like { seed: 1 }`;
    throw new CoilError("setup", message);
  }
  for (const name of Object.keys(settings)) {
    checkValue(mode, "setting", name, ["seed", "revision", "build", "pilot"]);
  }
  const newest = catalog[mode].revision;
  const { seed = randomSeed(), revision = newest, build, pilot = false } = settings;
  checkSeed(seed);
  checkValue(mode, "revision", revision, { min: 1, max: newest });
  if (build !== undefined) checkValue(mode, "build", build, ["vector", "scalar"]);
  checkValue(mode, "pilot", pilot, [true, false]);

  const module = await loadModule(build, pilot ? "pilot" : "core");
  const game = new Game<M>(await Core.open(module, setup, revision));
  game.restart(seed);
  return game;
}
