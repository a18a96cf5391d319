// Winning runs, for tests that must not know any built-in level's layout.

import { catalog } from "../../../web/engine/catalog.ts";
import { eachInput } from "../../../web/engine/replay/runs.ts";
import { recordedRun } from "../../../web/games/trial/recorded_runs.ts";
import { backupLines } from "../../../web/scores/backup/format.ts";
import { marksOf } from "../../../web/scores/ranking.ts";
import { played } from "../../server/games.ts";

/** Won by doing nothing: food after 3 and 6 steps, and the exit after 9, which is 0.9 s. */
export const CORRIDOR =
  "name: <b>Hall</b>\nauthor: Zoë\nlimit: 30\n..........\nS..*..*..E\n..........\n";

/** The corridor in the corner of 1,024² cells, with walls that do not deflate to nothing. */
export function vastLevel() {
  let state = 1;
  const cell = () => (state = state * 48_271 % 0x7fff_ffff) % 16 ? "." : "#";
  const rows = Array.from({ length: 1023 }, () => Array.from({ length: 1024 }, cell).join(""));
  return `name: Vast\n${["S..*..*..E".padEnd(1024, "."), ...rows].join("\n")}\n`;
}

export function pilotsInputs(level) {
  return [...eachInput(recordedRun(level).inputs, catalog.trial.inputs)];
}

/** The pilot's way as a person's, with boost the other way round in one step, counted as `at` does. */
export function win(level, changedStep, { seed = 1, ...declarations } = {}) {
  const inputs = pilotsInputs(level);
  const [turn, boost] = inputs.at(changedStep).split("+");
  const changed = changedStep === undefined
    ? inputs
    : inputs.with(changedStep, boost ? turn : `${turn}+boost`);
  return played("trial", { level }, seed, declarations, changed);
}

/** A backup of these replays, oldest first. */
export async function backupOf(replays) {
  const games = replays.map((replay, place) => {
    const { mode, options, revision, score } = replay;
    const about = { id: `g${place}`, playedAtMs: 1e12 + place, name: "", marks: marksOf(replay) };
    return { score: { mode, options, revision, score, ...about }, replay };
  });
  return (await Array.fromAsync(backupLines(games))).join("");
}
