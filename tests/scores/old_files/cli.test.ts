import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_OLD_FILE_BYTES } from "../../../web/scores/old_files/mod.ts";
import { coil, scratchFolder } from "../../support/cli.ts";
import { EXPECTED, sample, samplePath, table } from "./files.ts";

const SAMPLE_ERRORS = {
  "truncated.dat": /ends in the middle of record 3/,
  "ambiguous.txt": /day and month cannot be told apart.*--date-order/,
};

/** Under a name that says nothing of the content. */
function scores(content, ...flags) {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, content);
  return coil(["scores", path, ...flags]);
}

function expectRefusal({ code, stdout, stderr }, exitCode, reason) {
  expect([code, stdout]).toEqual([exitCode, ""]);
  expect(stderr).toMatch(/^coil: .*\n$/);
  expect(stderr).toMatch(reason);
}

test.each(Object.entries(EXPECTED))("%s", async (name, { flags, rows }) => {
  const result = await coil(["scores", samplePath(name), ...flags, "--json"]);
  if (rows) expect([result.code, JSON.parse(result.stdout), result.stderr]).toEqual([0, rows, ""]);
  else expectRefusal(result, 1, SAMPLE_ERRORS[name]);
});

test("prints a table, in the date order given", async () => {
  expect((await scores(sample("ambiguous.txt"), "--date-order", "dmy")).stdout)
    .toBe(" Score  Played\n    57  2020-04-03 14:05:09\n");
});

test("an unsure encoding shows the candidates, and an encoding's other names work", async () => {
  const file = sample("simplified.dat");
  expectRefusal(await scores(file), 1, /--encoding gbk \("贪吃蛇高手", "小明"\) or /);
  expect((await scores(file, "--encoding", "CP936")).stdout).toContain("655  贪吃蛇高手\n");
});

test("an unreadable line is named, also when it is skipped", async () => {
  const file = "2020/3/26 Score= 5\n\noops\n";
  expectRefusal(await scores(file), 1, /line 3 \("oops"\)/);
  const { code, stdout, stderr } = await scores(file, "--skip-unreadable", "--json");
  expect([code, JSON.parse(stdout).length]).toEqual([0, 1]);
  expect(stderr).toContain("line 3");
});

test("a name cannot steer the terminal", async () => {
  const file = table([["\x1b[2J\x7f", 1]]);
  expect((await scores(file)).stdout).toContain("\\u001b[2J\\u007f\n");
  expect((await scores(file, "--json")).stdout).toBe('[{"name":"\\u001b[2J\\u007f","score":1}]\n');
});

test("wrong calls and files past the limit are refused", async () => {
  expectRefusal(await scores("", "--encoding", "morse"), 2, /must be gbk, big5/);
  expectRefusal(await scores("", "--date-order", "ymd"), 2, /must be dmy or mdy/);
  expectRefusal(await scores(new Uint8Array(MAX_OLD_FILE_BYTES + 1)), 1, /the limit is/);
});
