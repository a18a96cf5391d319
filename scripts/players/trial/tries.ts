// What comes of many tries at a level.

import { levelText } from "../../../web/engine/binding/tiles/campaign.ts";
import { writeLevel } from "../../../web/engine/binding/tiles/level.ts";
import { readLevel } from "../../../web/engine/binding/tiles/read_level.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { Dice } from "../random.ts";
import { playTrial } from "./player.ts";
import { Mind } from "./route.ts";

/** Tries take turns with these: from players who never boost to those who brake late. */
const BRAKING_MS = [Infinity, 700, Infinity, 400, 250];
const SEED = 1;
/** Unless told how many, a level gets as many tries as have about this many steps between them. */
const USUAL_STEPS = 30_000;
const USUAL_TRIES = { least: 5, most: 100 };

export interface Tries {
  readonly count: number;
  /** Whether a route was found to practise. */
  readonly knowsWay: boolean;
  /** Of the wins, from the quickest. */
  readonly timesMs: number[];
  /** The wins whose every input is that of an earlier one. */
  readonly repeats: number;
  /** How many ended in each way, from the commonest: `wall at 3,4`, by the head's last cell, or `time`. */
  readonly deaths: [where: string, count: number][];
}

/** A practised player knows a dark level by heart. */
async function asKnown(level: string): Promise<string> {
  const read = readLevel(await levelText(level));
  const twists = read.twists.split(",").filter((twist) => twist !== "dark").join();
  return writeLevel({ ...read, twists });
}

export async function tryLevel(id: string, errorMs: number, tries?: number): Promise<Tries> {
  const level = await asKnown(id);
  const mind = await Mind.open(level, SEED, errorMs);
  const game = await openGame("trial", { level }, { seed: SEED });
  const fitting = Math.round(USUAL_STEPS / mind.practisedSteps);
  const count = tries ?? Math.max(USUAL_TRIES.least, Math.min(USUAL_TRIES.most, fitting));
  const timesMs: number[] = [];
  const wins = new Set<string>();
  const deaths = new Map<string, number>();
  for (let attempt = 0; attempt < count && mind.knowsWay; attempt++) {
    game.restart(SEED);
    const brakingMs = BRAKING_MS[attempt % BRAKING_MS.length];
    playTrial(game, mind, { errorMs, brakingMs }, new Dice(attempt));
    const { timeMs, cause, body: [head] } = game.state(0);
    if (cause) {
      const where = cause === "time" ? cause : `${cause} at ${head}`;
      deaths.set(where, (deaths.get(where) ?? 0) + 1);
    } else {
      timesMs.push(timeMs);
      wins.add(game.hash);
    }
  }
  game.close();
  mind.close();
  return {
    count,
    knowsWay: mind.knowsWay,
    timesMs: timesMs.sort((a, b) => a - b),
    repeats: timesMs.length - wins.size,
    deaths: [...deaths].sort(([, a], [, b]) => b - a),
  };
}
