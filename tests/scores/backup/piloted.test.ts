import { expect, test } from "vitest";
import { aPlayedGame, backupText, entriesOf } from "../kept_games.ts";

async function pilotedGame(marks) {
  const { score, replay } = await aPlayedGame({ marks });
  return { score, replay: { ...replay, player: "pilot" } };
}

test("the pilot's mark comes back from a backup", async () => {
  const game = await pilotedGame(["pilot"]);
  expect(await entriesOf(await backupText([game]))).toEqual([game]);
});

test("a pilot's replay under an unmarked score is refused, as it would be ranked", async () => {
  const text = await backupText([await pilotedGame([])]);
  await expect(entriesOf(text)).rejects.toThrow(/but its replay has .* pilot/);
});
