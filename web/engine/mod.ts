/**
 * Coil's engine: every game as a pure function of its mode, options, seed and inputs.
 * This is the public API of the package `coil-arcade`: a release may add to it, but never take away.
 *
 * @example
 * import { openGame, verifyReplay } from "coil-arcade";
 *
 * const game = await openGame("classic", { walls: true }, { seed: 7 });
 * while (game.step("none") === "running");
 * const { score } = await verifyReplay(game.replay());
 *
 * @module
 */

export { type InputPolicy, type Mode, MODES, type OptionsOf } from "./catalog.ts";
export { type DailyChallenge, dailyChallenge } from "./daily.ts";
export { CoilError, type ErrorCode } from "./errors.ts";
export type { Game, StateOf } from "./game.ts";
export type { Direction, Heading, InputName } from "./inputs.ts";
export { isOnMenu, menuSetups } from "./menu.ts";
export type { Build } from "./module.ts";
export { openGame, type OpenSettings } from "./open.ts";
export type { Options, OptionValue } from "./options.ts";
export { type GameInfo, type OptionInfo, publicCatalog as catalog } from "./public_catalog.ts";
export {
  type Declarations,
  type Mark,
  type Player,
  type Replay,
  REPLAY_LIMITS,
  type ReplayLimits,
} from "./replay/format.ts";
export { Playback } from "./replay/playback.ts";
export { checkReplay, parseReplay } from "./replay/read.ts";
export { type Verdict, verifyReplay } from "./replay/verify.ts";
export { checkSetup, MAX_SEED, type Setup } from "./setup.ts";
export type { ArenaState } from "./state/arena.ts";
export type { CommonState, GameStatus, LossCause } from "./state/common.ts";
export type { LanderState } from "./state/lander.ts";
export type { Item, SnakeState } from "./state/snake.ts";
export type { TurboState } from "./state/turbo.ts";
export type { WorldState } from "./state/world.ts";
