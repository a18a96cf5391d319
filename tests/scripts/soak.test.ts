import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";

test("a short soak of rooms checks both kinds of round, and finds no fault", async () => {
  const args = ["run", "-A", inProject("scripts/soak/rooms.ts"), "4"];
  const { stdout } = await promisify(execFile)(Deno.execPath(), args).catch((failed) => failed);
  expect(stdout).toContain("4 rooms from seed 1: 0 faults");
  for (const checked of ["parties", "races", "last hashes"]) expect(stdout).toContain(checked);
});
