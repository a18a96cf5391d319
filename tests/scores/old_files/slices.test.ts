import { expect, onTestFinished, test, vi } from "vitest";
import { inSlices } from "../../../web/engine/slices.ts";
import { readOldFile, scanOldFile } from "../../../web/scores/old_files/mod.ts";

test.each([
  ["games", "3/4/2020 14:05:09 Score= 57\r\n", 1000],
  ["blank lines", " \n", 0],
])("a page is given turns while a long file of %s is scanned", async (_, line, games) => {
  let nowMs = 0;
  const slowClock = vi.spyOn(performance, "now").mockImplementation(() => nowMs += 1000);
  onTestFinished(() => slowClock.mockRestore());
  const bytes = new TextEncoder().encode(line.repeat(1000));
  const shares = [];
  const read = await inSlices(scanOldFile(bytes), (done) => shares.push(done.toFixed(1)));
  expect(shares.join(" ")).toBe("0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1.0");
  for (const dateOrder of ["dmy", "mdy"]) {
    expect(read({ dateOrder }).rows).toHaveLength(games);
    expect(read({ dateOrder })).toEqual(readOldFile(bytes, { dateOrder }));
  }
});
