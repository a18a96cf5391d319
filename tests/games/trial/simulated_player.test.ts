import { expect, test } from "vitest";
import { tryLevel } from "../../../scripts/players/trial/tries.ts";
import { written } from "./made_levels.ts";

const TRIES = 20;

test("a player who hardly errs always wins, sooner with boost, and repeats itself", async () => {
  const { timesMs, repeats, deaths } = await tryLevel(written("keys"), 1, TRIES);
  expect([timesMs.length, deaths]).toEqual([TRIES, []]);
  expect(timesMs[0]).toBeLessThan(0.9 * timesMs.at(-1));
  expect(repeats).toBeGreaterThan(0);
});

test("a slip is fatal in a corridor, and mended in the open", async () => {
  const corridor = await tryLevel("ms: 50\nS.........#\n#########.#\n#########E#", 40, TRIES);
  const rows = Array.from(
    { length: 30 },
    (_, y) => ({ 8: "S", 20: "*".padStart(16, "."), 29: "E".repeat(30) })[y] ?? ".",
  );
  const open = await tryLevel(`ms: 50\n${rows.join("\n")}`, 40, TRIES);
  expect(corridor.timesMs.length).toBeLessThan(0.75 * TRIES);
  expect(corridor.deaths[0][0]).toMatch(/^wall at [789],0$/);
  expect(open.timesMs.length).toBeGreaterThan(0.75 * TRIES);
});
