import { expect, onTestFinished, test } from "vitest";
import { checkName, checkStoredName, foldName } from "../../web/scores/names.ts";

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
  ["\ufff9\ufffc", "empty"],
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

test("names that look the same are one, and others are not", () => {
  const alike = [
    "Ann Lee",
    "ANN LEE",
    "Ａｎｎ　Ｌｅｅ",
    "A\u200bnn\u00ad  Lee\u3164",
    "Ann\u2800Lee\ufe0f",
    "A\u200ann\ufffc Lee\u{1d159}\u{16fe4}",
  ];
  expect(new Set(alike.map(foldName)).size).toBe(1);
  expect(new Set(["Straße", "STRASSE", "STRAẞE"].map(foldName)).size).toBe(1);
  expect(new Set(["Zoe", "Zoë", "Zo e", "小明", "小朋"].map(foldName)).size).toBe(5);
});

test("a tower of accents is refused however it is spaced, unless it is kept already", () => {
  for (
    const tower of ["\u0301".repeat(255), "\u0301\u200c".repeat(9), "\u0345".repeat(9)].map((
      marks,
    ) => `x${marks}`)
  ) {
    expect(checkName(tower)).toEqual({ fault: "stacked" });
    expect(checkStoredName(tower)).toEqual({ name: tower });
  }
  for (const name of ["Nguyễn", "ᾅδης", "လျှော့်", "བསྒྲུབས", "שָּׁלוֹם"]) {
    expect(checkName(name).fault).toBeUndefined();
  }
});
