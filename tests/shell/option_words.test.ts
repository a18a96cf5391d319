import { expect, test } from "vitest";
import { checkSetup } from "../../web/engine/setup.ts";
import { describeOptions } from "../../web/shell/parts/option_words.ts";
import arenaInChinese from "../../web/shell/texts/zh_hans/arena.ts";
import expanseInChinese from "../../web/shell/texts/zh_hant/expanse.ts";
import { arenaTexts } from "../../web/shell/texts/en/arena.ts";
import { expanseTexts } from "../../web/shell/texts/en/expanse.ts";
import { sandboxTexts } from "../../web/shell/texts/en/sandbox.ts";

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
