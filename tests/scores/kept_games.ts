import { openGame } from "../../web/engine/mod.ts";
import { backupLines } from "../../web/scores/backup/format.ts";
import { readBackup } from "../../web/scores/backup/read.ts";

export const NOON_MS = Date.UTC(2026, 2, 26, 12);

/** A score of Classic with no replay, but for the fields given. */
export function aScore(fields = {}) {
  return {
    id: "a1",
    mode: "classic",
    options: { level: 6, walls: false },
    revision: 1,
    score: 13,
    playedAtMs: NOON_MS,
    name: "",
    marks: [],
    hasReplay: false,
    ...fields,
  };
}

/** A real game of Classic that ran into the wall, with its replay. */
export async function aPlayedGame(fields = {}, seed = 1) {
  const game = await openGame("classic", { walls: true }, { seed });
  game.run("none", Infinity);
  const replay = game.replay({ player: "person" });
  game.close();
  const { options, score } = replay;
  return { score: aScore({ options, score, hasReplay: true, ...fields }), replay };
}

export async function backupText(entries) {
  return (await Array.fromAsync(backupLines(entries))).join("");
}

export function entriesOf(content) {
  return Array.fromAsync(readBackup(new Blob([content])));
}
