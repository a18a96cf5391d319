import { expect, onTestFinished, test } from "vitest";
import { checkName } from "../../web/scores/names.ts";

test.each([
  ["  Zoe\u0308 ", "Zoë"],
  ["贪".repeat(15), "贪".repeat(15)],
  ["👨‍👩‍👧‍👦".repeat(15), "👨‍👩‍👧‍👦".repeat(15)],
  ["<b>=1+1</b>", "<b>=1+1</b>"],
])("%j is a name", (typed, name) => {
  expect(checkName(typed)).toEqual({ name });
});

test.each([
  ["", "empty"],
  ["\u2800\u2800", "empty"],
  [" \u200b\u3164 ", "empty"],
  ["a".repeat(16), "too-long"],
  [`a${"\u0301".repeat(300)}`, "too-long"],
  ["a\nb", "control"],
  ["a\u202eb", "control"],
  ["a\ud800", "control"],
])("%j is refused as %s", (typed, fault) => {
  expect(checkName(typed)).toEqual({ fault });
});

test.each(["👨‍👩‍👧‍👦", "🇹🇼", "👍🏽", "❤️", "कि", "क्षि", "น้ำ", "a"])(
  "%s is one character in a browser with no Segmenter too",
  (character) => {
    const { Segmenter } = Intl;
    onTestFinished(() => void (Intl.Segmenter = Segmenter));
    for (Intl.Segmenter of [Segmenter, undefined]) {
      expect(checkName(character.repeat(15))).toEqual({ name: character.repeat(15) });
      expect(checkName(character.repeat(16))).toEqual({ fault: "too-long" });
    }
  },
);
