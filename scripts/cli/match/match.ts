import { valueOfText } from "../../../web/engine/binding/checks.ts";
import { NotAllowedError, quote } from "../../../web/engine/binding/errors.ts";
import { openGame } from "../../../web/engine/open.ts";
import { MAX_SEED, parseSetup, randomSeed, type Setup } from "../../../web/engine/setup.ts";
import type { Call, Command } from "../command.ts";
import { parseHttpUrl } from "../http.ts";
import { playAndRecord } from "../recording.ts";
import { playSeries } from "./series.ts";

const MOST_BOTS = 64;
const GAMES = { min: 1, max: 1_000_000, default: 10 };
const TIMEOUT_MS = { min: 1, max: 600_000, default: 500 };
/** A Battlesnake is sent the whole board at each step, and most are written for at most 25 cells a side. */
const BATTLESNAKE_SIZE = { default: 25, max: 255 };
const HOST_AND_PORT = /^[\w.-]+:\d+(\/\S*)?$/;

/** Refuses what the shell would only fail to find, game after game. */
function checkSpecs(call: Call, specs: readonly string[]): void {
  if (specs.length > MOST_BOTS) {
    throw call.wrong(`--bot is given ${specs.length} times; give it 1 to ${MOST_BOTS}`);
  }
  for (const [index, spec] of specs.entries()) {
    const bot = `bot ${index + 1}`;
    if (!spec.trim()) throw call.wrong(`${bot} is blank`);
    if (HOST_AND_PORT.test(spec)) throw call.wrong(`${bot} needs http:// before its address`);
    if (/^https?:/i.test(spec) && !parseHttpUrl(spec)) {
      throw call.wrong(`${bot} starts like a URL, but is none`);
    }
  }
  const stray = call.operands.find((operand) => !operand.includes("="));
  if (stray === undefined) return;
  const advice = 'a command with spaces needs quotes, as in --bot "python3 bot.py"';
  throw call.wrong(`${quote(stray)} is no option=value; ${advice}`);
}

/** `players` follows from the bots, so a board too small for them is told in those words. */
function parseParty(call: Call, pairs: [string, string][], bots: number): Setup {
  try {
    return parseSetup("party", [...pairs, ["players", String(bots)]]);
  } catch (error) {
    if (!(error instanceof NotAllowedError && error.subject === "players")) throw error;
    throw call.wrong(`the board is too small for ${bots} bots; give a larger size=N`);
  }
}

function partySetup(call: Call, specs: readonly string[]): Setup {
  const given = call.optionPairs(call.operands);
  const players = given.find(([name]) => name === "players")?.[1];
  if (players !== undefined && Number(players) !== specs.length) {
    throw call.wrong(
      `players is ${quote(valueOfText(players))}; it must be ${specs.length}, one for each --bot`,
    );
  }
  const pairs = given.filter(([name]) => name !== "players");
  const hasBattlesnake = specs.some(parseHttpUrl);
  if (hasBattlesnake && !pairs.some(([name]) => name === "size")) {
    pairs.push(["size", String(BATTLESNAKE_SIZE.default)]);
  }
  const setup = parseParty(call, pairs, specs.length);
  const { size } = setup.options;
  if (hasBattlesnake && Number(size) > BATTLESNAKE_SIZE.max) {
    throw call.wrong(
      `size is ${size}; with a Battlesnake it must be at most ${BATTLESNAKE_SIZE.max}`,
    );
  }
  return setup;
}

export const match: Command = {
  summary: "Let bots play Party against each other",
  operands: "[option=value…]",
  flags: {
    bot: {
      value: "SPEC",
      repeats: true,
      required: true,
      help: "pilot, a command, or the http URL of a Battlesnake; once for each bot",
    },
    games: { value: "N", help: `How many to play, each on the next seed (${GAMES.default})` },
    seed: { value: "N", help: `Of the first game, 0 to ${MAX_SEED}; random if left out` },
    timeout: { value: "MS", help: `The time for each answer (${TIMEOUT_MS.default})` },
    record: { value: "FILE", help: "Save the last game's replay" },
    json: { help: "Print a line of JSON a game, and no table" },
  },
  notes:
    "A command reads a state on each line, as coil bot prints it, and writes an input for each.\n" +
    "The options are Party's: size, rivals, seconds and ms. Seats move round by one after each game.",

  async run(call) {
    const specs = call.texts("bot");
    checkSpecs(call, specs);
    const { options } = partySetup(call, specs);
    const games = call.value<number>("games", GAMES) ?? GAMES.default;
    const seeds = { min: 0, max: MAX_SEED - games + 1 };
    const seed = call.value<number>("seed", seeds) ?? randomSeed() % (seeds.max + 1);
    const timeoutMs = call.value<number>("timeout", TIMEOUT_MS) ?? TIMEOUT_MS.default;
    const series = {
      specs,
      games,
      timeoutMs,
      asJson: call.has("json"),
      isRecorded: call.has("record"),
    };
    const game = await openGame("party", options, { seed, pilot: specs.includes("pilot") });
    await playAndRecord(game, call.text("record"), (stop) => playSeries(game, series, stop));
  },
};
