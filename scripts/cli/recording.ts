import { readFileSync, statSync } from "node:fs";
import { CoilError } from "../../web/engine/binding/errors.ts";
import type { Game } from "../../web/engine/game.ts";
import { REPLAY_LIMITS } from "../../web/engine/replay/format.ts";
import { parseReplay } from "../../web/engine/replay/parse.ts";
import { atMost } from "../../web/server/at_most.ts";
import { withFile } from "./files.ts";
import { onStopSignal } from "./signals.ts";
import { checkWritable, type Output, writeWhole } from "./whole_files.ts";

/** What a shell reports for a program that Ctrl+C ended. */
const STOPPED_EXIT_CODE = 130;

/** How long a stopped game may take over its last lines, which perhaps nobody reads. */
const LAST_LINES_MS = 500;

function holdsReplay(path: string): boolean {
  try {
    return Boolean(parseReplay(readFileSync(path)));
  } catch (error) {
    if (error instanceof CoilError) return error.code === "replay-newer";
    throw error;
  }
}

/** Checks that the replay can be saved, and returns the function that saves it. */
function prepareRecord(path: string, game: Game): Promise<() => Promise<void>> {
  const output: Output = {
    path,
    whyKeep: ({ size }) =>
      size === 0 || (size <= REPLAY_LIMITS.bytes && holdsReplay(path))
        ? undefined
        : "it holds something other than a replay; choose another name",
    fill: (file) => Deno.writeTextFileSync(file, `${JSON.stringify(game.replay())}\n`),
  };
  return withFile("write", path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Such as /dev/stdout: it holds nothing to lose, and must not be replaced by a file.
    const isStream = existing?.isFIFO() || existing?.isCharacterDevice();
    if (!isStream) checkWritable(output);
    return () => withFile("write", path, () => isStream ? output.fill(path) : writeWhole([output]));
  });
}

/**
 * Runs `play`, and then saves the game's replay if there is a `path`, however the play ended: by
 * itself, by a signal, or because the reader of its output left.
 */
export async function playAndRecord(
  game: Game,
  path: string | undefined,
  play: (stop: AbortSignal) => Promise<void>,
): Promise<void> {
  const save = path === undefined ? undefined : await prepareRecord(path, game);
  const stop = new AbortController();
  const stopped = new Promise<void>((resolve) => onStopSignal(resolve)).then(() => stop.abort());
  const playing = play(stop.signal).catch((error) => {
    if (!stop.signal.aborted) throw error;
  });
  await Promise.race([playing, stopped]).finally(save);
  if (!stop.signal.aborted) return;
  await atMost(LAST_LINES_MS, playing);
  Deno.exit(STOPPED_EXIT_CODE);
}
