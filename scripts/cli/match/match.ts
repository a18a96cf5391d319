import { setImmediate } from "node:timers/promises";
import { escapeControls } from "../../../web/engine/binding/errors.ts";
import type { Game } from "../../../web/engine/game.ts";
import { openGame } from "../../../web/engine/open.ts";
import { MAX_SEED, parseSetup, randomSeed, type Setup } from "../../../web/engine/setup.ts";
import type { Call, Command } from "../command.ts";
import { parseHttpUrl } from "../http.ts";
import { grouped, Progress } from "../progress.ts";
import { playAndRecord } from "../recording.ts";
import { printTo } from "../streams.ts";
import { battlesnake } from "./battlesnake.ts";
import { type Contestant, pilotContestant, type Seating } from "./contestant.ts";
import { lineBot } from "./line_bot.ts";
import { Conduct, playRound } from "./round.ts";
import { resultTable } from "./table.ts";

const MOST_BOTS = 64;
const GAMES = { min: 1, max: 1_000_000, default: 10 };
const TIMEOUT_MS = { min: 1, max: 600_000, default: 500 };
/** A Battlesnake is sent the whole board at each step, and most are written for at most 25 cells a side. */
const BATTLESNAKE_SIZE = { default: 25, max: 255 };
const MAX_NAME_LENGTH = 40;
const SHOWN_EVERY_MS = 100;

interface Series {
  readonly specs: readonly string[];
  readonly games: number;
  readonly timeoutMs: number;
  readonly asJson: boolean;
}

function contestantFor(spec: string, seating: Seating): Contestant {
  const url = parseHttpUrl(spec);
  if (url) return battlesnake(url, seating);
  return spec === "pilot" ? pilotContestant(seating) : lineBot(spec, seating);
}

/** Numbered, since the same bot may play itself. An address may hold a secret, which stays out. */
function nameOf(spec: string, bot: number): string {
  const url = parseHttpUrl(spec);
  const text = escapeControls(url ? url.host + url.pathname : spec);
  return `${bot + 1}. ${
    text.length > MAX_NAME_LENGTH ? `…${text.slice(1 - MAX_NAME_LENGTH)}` : text
  }`;
}

async function playSeries(
  game: Game,
  { specs, games, timeoutMs, asJson }: Series,
  stop: AbortSignal,
): Promise<void> {
  const names = specs.map(nameOf);
  const progress = new Progress(games);
  const results: number[][] = [];
  for (let index = 0, shownMs = 0; index < games; index++) {
    if (index > 0) game.restart(game.seed + 1);
    const seatOf = (bot: number): number => (bot + index) % specs.length;
    const botsBySeat = specs.map((_, bot) => bot).sort((a, b) => seatOf(a) - seatOf(b));
    // Other bots are told only a number: a command line may hold a secret too.
    const seating = { game, timeoutMs, names: botsBySeat.map((bot) => `Bot ${bot + 1}`) };
    const seats = botsBySeat.map((bot, seat) =>
      new Conduct(contestantFor(specs[bot], { ...seating, seat }))
    );
    await playRound(game, seats, async () => {
      if (performance.now() - shownMs < SHOWN_EVERY_MS) return !stop.aborted;
      shownMs = performance.now();
      progress.show(
        index,
        game.steps / (game.steps + game.sceneOf(0).stepsLeft),
        `step ${grouped(game.steps)}`,
      );
      // Signals are heard only between tasks.
      await setImmediate();
      return !stop.aborted;
    });
    progress.hide();
    if (game.status === "running") break;

    const scores = specs.map((_, bot) => game.scores[seatOf(bot)]);
    results.push(scores);
    for (const [bot, name] of names.entries()) {
      for (const fault of seats[seatOf(bot)].describe()) {
        await printTo(
          Deno.stderr,
          `coil: seed ${game.seed}: bot ${name} was ${escapeControls(fault)}`,
        );
      }
    }
    const faults = specs.map((_, bot) => seats[seatOf(bot)].counts);
    const line = { seed: game.seed, scores, seats: specs.map((_, bot) => seatOf(bot)), faults };
    await printTo(
      Deno.stdout,
      asJson ? JSON.stringify(line) : `seed ${game.seed}: ${scores.join(", ")}`,
    );
  }
  if (!asJson && results.length > 0) {
    await printTo(Deno.stdout, `\n${resultTable(names, results).join("\n")}`);
  }
}

function partySetup(call: Call, specs: readonly string[]): Setup {
  const pairs = call.optionPairs(call.operands);
  const hasBattlesnake = specs.some(parseHttpUrl);
  const defaults = {
    players: specs.length,
    ...hasBattlesnake && { size: BATTLESNAKE_SIZE.default },
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!pairs.some(([given]) => given === name)) pairs.push([name, String(value)]);
  }
  const setup = parseSetup("party", pairs);
  const { players, size } = setup.options;
  if (players !== specs.length) {
    throw call.wrong(`players is ${players}; it must be ${specs.length}, one for each --bot`);
  }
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
    if (specs.length === 0 || specs.length > MOST_BOTS) {
      throw call.wrong(`--bot is given ${specs.length} times; give it 1 to ${MOST_BOTS}`);
    }
    const malformed = specs.findIndex((spec) => /^https?:/i.test(spec) && !parseHttpUrl(spec));
    if (malformed >= 0) throw call.wrong(`bot ${malformed + 1} starts like a URL, but is none`);
    const { options } = partySetup(call, specs);
    const games = call.value<number>("games", GAMES) ?? GAMES.default;
    const seeds = { min: 0, max: MAX_SEED - games + 1 };
    const seed = call.value<number>("seed", seeds) ?? randomSeed() % (seeds.max + 1);
    const timeoutMs = call.value<number>("timeout", TIMEOUT_MS) ?? TIMEOUT_MS.default;
    const series = { specs, games, timeoutMs, asJson: call.has("json") };
    const game = await openGame("party", options, { seed, pilot: specs.includes("pilot") });
    await playAndRecord(game, call.text("record"), (stop) => playSeries(game, series, stop));
  },
};
