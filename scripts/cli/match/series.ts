import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { escapeControls } from "../../../web/engine/binding/errors.ts";
import type { Game } from "../../../web/engine/game.ts";
import { parseHttpUrl } from "../http.ts";
import { grouped, Progress } from "../progress.ts";
import { printTo } from "../streams.ts";
import { battlesnake } from "./battlesnake.ts";
import { type Contestant, pilotContestant, type Seating } from "./contestant.ts";
import { lineBot } from "./line_bot.ts";
import { playRound, RefereedBot } from "./round.ts";
import { resultTable } from "./table.ts";

const MAX_NAME_LENGTH = 40;
const SHOWN_EVERY_MS = 100;

interface Series {
  readonly specs: readonly string[];
  readonly games: number;
  readonly timeoutMs: number;
  readonly asJson: boolean;
  readonly isRecorded: boolean;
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

/** Prints a game's faults and scores. All lists are in the order of the bots. */
async function report(
  { specs, asJson }: Series,
  result: { seed: number; scores: number[]; seats: number[] },
  refereed: readonly RefereedBot[],
): Promise<void> {
  const { seed, scores } = result;
  for (const [bot, each] of refereed.entries()) {
    for (const fault of each.describe()) {
      const name = nameOf(specs[bot], bot);
      await printTo(Deno.stderr, `coil: seed ${seed}: bot ${name} was ${escapeControls(fault)}`);
    }
  }
  const json = JSON.stringify({ ...result, faults: refereed.map(({ counts }) => counts) });
  await printTo(Deno.stdout, asJson ? json : `seed ${seed}: ${scores.join(", ")}`);
}

/** Plays and reports each game, and then the table. After a `stop`, that is of the games finished. */
export async function playSeries(game: Game, series: Series, stop: AbortSignal): Promise<void> {
  const { specs, games, timeoutMs, asJson, isRecorded } = series;
  const progress = new Progress(games);
  const results: number[][] = [];
  let shownMs = 0;
  /** Each bot's, in the present game. */
  let seats: number[] = [];

  async function afterStep(): Promise<boolean> {
    if (!stop.aborted && performance.now() - shownMs >= SHOWN_EVERY_MS) {
      shownMs = performance.now();
      const fraction = game.steps / (game.steps + game.sceneOf(0).stepsLeft);
      progress.show(results.length, fraction, `step ${grouped(game.steps)}`);
      // Signals are heard only between tasks.
      await setImmediate();
    }
    return !stop.aborted;
  }

  async function playGames(): Promise<void> {
    for (let index = 0; index < games && !stop.aborted; index++) {
      if (index > 0) game.restart(game.seed + 1);
      seats = specs.map((_, bot) => (bot + index) % specs.length);
      const botsBySeat = seats.map((_, seat) => seats.indexOf(seat));
      // Other bots are told only a number: a command line may hold a secret too.
      const names = botsBySeat.map((bot) => `Bot ${bot + 1}`);
      const refereed = specs.map((spec, bot) =>
        new RefereedBot(contestantFor(spec, { game, seat: seats[bot], timeoutMs, names }))
      );
      await playRound(game, botsBySeat.map((bot) => refereed[bot]), afterStep);
      if (stop.aborted) return;
      progress.hide();
      const scores = seats.map((seat) => game.scores[seat]);
      results.push(scores);
      await report(series, { seed: game.seed, scores, seats }, refereed);
    }
  }

  const playing = playGames();
  // A stopped match does not hold its table back for a bot that is still thinking.
  await Promise.race([playing, once(stop, "abort")]);
  progress.hide();
  if (!asJson && results.length > 0) {
    await printTo(Deno.stdout, `\n${resultTable(specs.map(nameOf), results).join("\n")}`);
  }
  if (!asJson && isRecorded) {
    const players = seats.map((seat, bot) => `bot ${bot + 1} is Player ${seat + 1}`);
    await printTo(Deno.stdout, `In the replay, ${players.join(", ")}.`);
  }
  await playing;
}
