// A level as the editor saved and shared it. Every later Coil must open it: add samples, never edit one.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeLevel } from "../../../web/engine/binding/tiles/level.ts";
import { readLevel } from "../../../web/engine/binding/tiles/read_level.ts";
import { checkSetup, verifyReplay } from "../../../web/engine/mod.ts";
import { unpackReplay } from "../../../web/features/replays/link.ts";
import { rankingOf } from "../../../web/scores/ranking.ts";
import { settingsOf } from "../../../web/ui/links.ts";
import { LINK_VERSION } from "../../../web/ui/packed_text.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
const TEXT = sample("level.txt");
const VERSIONS = Array.from({ length: LINK_VERSION }, (_, index) => index + 1);

test("a file with every key and every kind of tile is read, and is written as it shows", () => {
  const level = readLevel(TEXT);
  expect(level).toEqual({
    name: "小径",
    author: "Zoë",
    ms: 120,
    heading: "down",
    length: 3,
    growth: 2,
    limit: 30,
    beat: 5,
    twists: "wrap,calm",
    rows: [
      "#S#########",
      "#*#xo%=|+-#",
      "#a#^>v<bc.#",
      "#A#BC.11..#",
      "#*#.......#",
      "#E#########",
    ],
  });
  expect(writeLevel(level)).toBe(TEXT);
});

test("its scores stay in the ranking that devices have stored", () => {
  expect(rankingOf({ ...checkSetup("trial", { level: TEXT }), revision: 1 }))
    .toBe("trial?level=be2fad4fbd33dd677b4ca6e6aa7c452079707f04e347dcf7f4ac8ef0714b297b@1");
});

test("a later format can name itself by a new key, which is refused and never passed over", () => {
  expect(() => readLevel(`format: 2\n${TEXT}`)).toThrow(/line 1, column 1.*"format"/i);
});

test.for(VERSIONS)("links of version %i hold the level, and one its ghost", async (version) => {
  const links = JSON.parse(sample(`links.version-${version}.json`));
  const query = new URLSearchParams(links.level.replace("#/play/trial?", ""));
  expect(settingsOf({ subject: "trial", query }).options).toEqual({ level: TEXT });
  expect(await verifyReplay(unpackReplay(links.ghost.replace("#/race/", ""))))
    .toMatchObject({ options: { level: TEXT }, steps: 5, score: 29_400, status: "won" });
});
