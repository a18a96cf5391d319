import { expect, test } from "vitest";
import { checkSetup } from "../../web/engine/setup.ts";
import { arenaTexts, zhHans as arenaInChinese } from "../../web/games/arena/texts.ts";
import { expanseTexts, zhHant as expanseInChinese } from "../../web/games/expanse/texts.ts";
import { sandboxTexts } from "../../web/games/sandbox/texts.ts";
import { describeOptions } from "../../web/ui/options/option_words.ts";

test.each([
  ["15 rivals", arenaTexts.value, "arena", { size: 128, rivals: 15 }],
  ["255 个对手", arenaInChinese, "arena", {}],
  ["Size 64 · Rivals 3", arenaTexts.value, "arena", { size: 64, rivals: 3 }],
  ["4,096 × 4,096 · Open", expanseTexts.value, "expanse", { size: 4096, terrain: "open" }],
  ["256 × 256 · 迷宮", expanseInChinese, "expanse", { size: 256, terrain: "labyrinth" }],
  ["Medium · Walls", sandboxTexts.value, "sandbox", {}],
])("away from their menu, options read as %s", (words, texts, mode, options) => {
  expect(describeOptions(texts, checkSetup(mode, options))).toBe(words);
});
