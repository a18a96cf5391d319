// Replay files as a release wrote them. Every later one must open them: add samples, never edit one.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseReplay, verifyReplay } from "../../web/engine/mod.ts";
import { formatFor } from "../../web/engine/replay/format.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8");

test.for([
  ["classic.format-1", { steps: 24, score: 1, status: "lost" }],
  ["arena.format-1", { steps: 78, score: 1, status: "lost" }],
  ["lander.format-1", { steps: 409, score: 482, status: "won" }],
])("%s is still proved, with all that it declares", async ([name, outcome]) => {
  const { format: _, ...fields } = JSON.parse(sample(name));
  expect(await verifyReplay(parseReplay(sample(name)))).toMatchObject({
    ...outcome,
    replay: fields,
  });
});

test("the newest format of one seat has a sample, and is written as it shows", async () => {
  const text = sample(`classic.format-${formatFor(1)}`);
  const { replay } = await verifyReplay(parseReplay(text));
  expect(`${JSON.stringify(replay)}\n`).toBe(text);
});
