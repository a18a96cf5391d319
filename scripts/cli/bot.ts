import { CoilError } from "../../web/engine/errors.ts";
import { type Game, VIEW_RADIUS } from "../../web/engine/game.ts";
import type { InputName } from "../../web/engine/inputs.ts";
import { openGame } from "../../web/engine/open.ts";
import { MAX_SEED, parseSeed } from "../../web/engine/setup.ts";
import type { Command } from "./command.ts";
import { checkWritable, writeJson } from "./files.ts";
import { gamesHelp } from "./help.ts";
import { onStopSignal } from "./signals.ts";
import { inputLines, print } from "./streams.ts";

const MAX_LINE_LENGTH = 1000;

/** What a shell reports for a program that Ctrl+C ended. */
const STOPPED_EXIT_CODE = 130;

/** Does what a line asks. Returns why it cannot, if it cannot. */
function obey(game: Game, line: string): string | undefined {
  if (line.length > MAX_LINE_LENGTH) return `a line holds at most ${MAX_LINE_LENGTH} characters`;
  const restart = /^new(?:\s+(.*))?$/.exec(line.trim());
  try {
    if (restart) game.restart(parseSeed(restart[1] ?? ""));
    else game.step(line.trim() as InputName);
  } catch (error) {
    if (!(error instanceof CoilError)) throw error;
    return error.code === "input" ? `${error.message}, or new SEED` : error.message;
  }
}

/** Answers each line, until the input closes. */
async function play(game: Game, viewRadius: number | undefined): Promise<void> {
  print(JSON.stringify(game.state(viewRadius)));
  for await (const line of inputLines(MAX_LINE_LENGTH)) {
    const error = obey(game, line);
    print(JSON.stringify(error ? { error } : game.state(viewRadius)));
  }
}

export const bot: Command = {
  summary: "Play by lines: an input in, the state out as JSON",
  operands: "MODE [option=value…]",
  flags: {
    seed: { value: "N", help: `0 to ${MAX_SEED}; random if left out` },
    view: {
      value: "R",
      help: `How far the view of a large world reaches (${VIEW_RADIUS.default})`,
    },
    record: { value: "FILE", help: "Save the last game's replay when the input closes" },
  },
  notes: "A line is up, down, left, right, up-left, up-right, down-left, down-right or none,\n" +
    "with +boost added in Arena; thrust or none in Lander; or new SEED for another game.\n\n" +
    gamesHelp(),

  async run(call) {
    const { mode, options } = call.setup();
    const seed = call.value<number>("seed", { min: 0, max: MAX_SEED });
    const viewRadius = call.value<number>("view", VIEW_RADIUS);
    const record = call.text("record");
    if (record) await checkWritable(record);

    const game = await openGame(mode, options, { seed });
    // A bot that is stopped still gets its replay.
    const stopped = new Promise<"stopped">((resolve) => {
      if (record) onStopSignal(() => resolve("stopped"));
    });
    const ending = await Promise.race([play(game, viewRadius), stopped]).finally(async () => {
      if (record) await writeJson(record, game.replay({ player: "bot" }));
    });
    if (ending === "stopped") Deno.exit(STOPPED_EXIT_CODE);
  },
};
