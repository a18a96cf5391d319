import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder } from "../../scripts/build/stale.ts";
import { scratchFolder } from "../support/cli.ts";

test("what editors and file browsers leave in a folder is no source", () => {
  const folder = scratchFolder();
  for (const name of ["a.css", ".a.css.swp", ".DS_Store"]) writeFileSync(join(folder, name), "");
  symlinkSync("nowhere", join(folder, ".#a.css"));
  expect(filesUnder(folder)).toEqual([join(folder, "a.css")]);
});
