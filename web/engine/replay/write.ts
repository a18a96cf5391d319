import { checkNamed } from "../binding/checks.ts";
import { CoilError } from "../binding/errors.ts";
import {
  checkDeclarations,
  type Declarations,
  formatFor,
  type Replay,
  REPLAY_FIELDS,
} from "./format.ts";
import type { Recorder } from "./recorder.ts";

/** What a replay tells of its game, besides the inputs. */
interface Played extends Omit<Replay, "format" | "inputs" | "player"> {
  seats: number;
  piloted: boolean;
}

export function writeReplay(
  game: Played,
  recorder: Recorder | undefined,
  declared: Partial<Declarations>,
): Replay {
  const { player = "bot", ...rest } = checkNamed("replay", "field", declared, REPLAY_FIELDS);
  const declarations = checkDeclarations({ ...rest, player }, "replay");
  if (!recorder) {
    throw new CoilError("no-replay", "replay: there is none after a restore with a seed");
  }
  return {
    format: formatFor(game.seats),
    mode: game.mode,
    revision: game.revision,
    options: { ...game.options },
    seed: game.seed,
    ...recorder.read(),
    ...declarations,
    ...(game.piloted && { player: "pilot" }),
    steps: game.steps,
    score: game.score,
    hash: game.hash,
  };
}
