import { CoilError } from "../../web/engine/binding/errors.ts";
import type { InputName } from "../../web/engine/binding/inputs.ts";
import type { Game } from "../../web/engine/game.ts";
import { VIEW_RADIUS } from "../../web/engine/state.ts";
import { openGame } from "../../web/engine/open.ts";
import { MAX_SEED, parseSeed } from "../../web/engine/setup.ts";
import { parseRoomLink } from "../../web/rooms/address.ts";
import type { Call, Command } from "./command.ts";
import { gamesHelp } from "./help.ts";
import { playAndRecord } from "./recording.ts";
import { linesOf, MAX_LINE_LENGTH, print, printTo } from "./streams.ts";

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

/** Answers each line, until the input closes or `stop` is signalled. */
async function play(game: Game, viewRadius: number | undefined, stop?: AbortSignal): Promise<void> {
  // A blocking write is twice as quick, but a stop could not be heard during one.
  const answer = stop ? (line: string) => printTo(Deno.stdout, line) : print;
  await answer(JSON.stringify(game.state(viewRadius)));
  for await (const line of linesOf(Deno.stdin.readable, stop)) {
    if (stop?.aborted) return;
    const error = obey(game, line);
    await answer(JSON.stringify(error ? { error } : game.state(viewRadius)));
  }
}

async function joinRoom(call: Call, viewRadius: number | undefined): Promise<void> {
  const [link, name] = [call.text("room"), call.text("name")];
  if (!link || !name) throw call.wrong("--room and --name go together");
  if (call.operands.length > 0 || call.has("seed") || call.has("record")) {
    throw call.wrong("the room's host chooses the game; with --room, give only --name and --view");
  }
  const { playInRoom } = await import("./room_bot.ts");
  await playInRoom(parseRoomLink(link), name, viewRadius);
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
    room: { value: "URL", help: "Take a seat in the room with this link, in place of MODE" },
    name: { value: "NAME", help: "The bot's name in that room" },
    record: { value: "FILE", help: "Save the last game's replay when the bot ends" },
  },
  notes: "A line is up, down, left, right, up-left, up-right, down-left, down-right or none,\n" +
    "with +boost added in Arena, Trials and Party; thrust or none in Lander; or new SEED for another game.\n\n" +
    gamesHelp(),

  async run(call) {
    const viewRadius = call.value<number>("view", VIEW_RADIUS);
    if (call.has("room") || call.has("name")) return joinRoom(call, viewRadius);
    const { mode, options } = await call.setup();
    const seed = call.value<number>("seed", { min: 0, max: MAX_SEED });
    const game = await openGame(mode, options, { seed });
    const record = call.text("record");
    if (record) await playAndRecord(game, record, (stop) => play(game, viewRadius, stop));
    else await play(game, viewRadius);
  },
};
