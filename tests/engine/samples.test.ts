// Replay files as a release wrote them. Every later one must open them: add samples, never edit one.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseReplay, verifyReplay } from "../../web/engine/mod.ts";
import { formatFor, NEWEST_FORMAT } from "../../web/engine/replay/format.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8");

test.for([
  ["classic.format-1", { steps: 24, score: 1, status: "lost" }],
  ["arena.format-1", { steps: 78, score: 1, status: "lost" }],
  ["lander.format-1", { steps: 409, score: 482, status: "won" }],
  ["paused.format-1", { steps: 11, score: 19, status: "lost" }],
  ["trial.format-1", { steps: 5, score: 29_400, status: "won" }],
  ["remix.format-1", { steps: 19, score: 1, status: "lost" }],
  ["party.format-2", { steps: 50, scores: [6, 17], cause: "time" }],
  ["room.format-2", { steps: 13, score: 0, status: "running" }],
])("%s is still proved, with all that it declares", async ([name, outcome]) => {
  const { format: _, ...fields } = JSON.parse(sample(name));
  expect(await verifyReplay(parseReplay(sample(name)))).toMatchObject({
    ...outcome,
    replay: fields,
  });
});

test.for([
  `classic.format-${formatFor(1)}`,
  `trial.format-${formatFor(1)}`,
  `remix.format-${formatFor(1)}`,
  `party.format-${NEWEST_FORMAT}`,
])("%s shows how such a game is written now", async (name) => {
  const { replay } = await verifyReplay(parseReplay(sample(name)));
  expect(`${JSON.stringify(replay)}\n`).toBe(sample(name));
});
