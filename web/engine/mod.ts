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

export { type Mode, MODES, type OptionsOf } from "./catalog.ts";
export { CELL_CODES } from "./binding/cell_codes.ts";
export { type DailyChallenge, dailyChallenge } from "./daily.ts";
export { CoilError, type ErrorCode } from "./binding/errors.ts";
export type { Game } from "./game.ts";
export type { CommonState, StateOf } from "./state.ts";
export { type Direction, type Heading, INPUT_CODES, type InputName } from "./binding/inputs.ts";
export { isOnMenu, menuSetups } from "./menu.ts";
export type { Build } from "./binding/build.ts";
export { openGame, type OpenSettings } from "./open.ts";
export type { OptionInfo, Options, OptionValue } from "./binding/options.ts";
export { type GameInfo, publicCatalog as catalog } from "./public_catalog.ts";
export {
  type Declarations,
  type Mark,
  type Player,
  type Replay,
  REPLAY_LIMITS,
  type ReplayLimits,
} from "./replay/format.ts";
export { Playback } from "./replay/playback.ts";
export { parseReplay } from "./replay/parse.ts";
export { checkReplay } from "./replay/read.ts";
export { type Verdict, verifyReplay } from "./replay/verify.ts";
export { checkSetup, MAX_SEED, type Setup } from "./setup.ts";
export type { ArenaState } from "../games/arena/spec.ts";
export type { PartyState } from "../games/party/spec.ts";
export type { OtherSnake } from "./binding/crowd_state.ts";
export type { GameStatus, LossCause } from "./binding/scene.ts";
export type { InputPolicy } from "./binding/spec.ts";
export type { Snapshot } from "./snapshot.ts";
export type { LanderState } from "../games/lander/spec.ts";
export type { Item, SnakeState } from "./binding/snake_state.ts";
export type { TileItem, TileState } from "./binding/tiles/state.ts";
export type { TrialState } from "../games/trial/spec.ts";
export type { TurboState } from "../games/turbo/spec.ts";
export type { WorldState } from "./binding/world_state.ts";
