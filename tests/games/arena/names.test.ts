import { expect, test } from "vitest";
import { familyName, titledNames } from "../../../web/games/arena/names.ts";
import { zhHans, zhHant } from "../../../web/games/arena/texts.ts";
import { translation } from "../../../web/ui/language.ts";

const rival = (number) => ({ number, skin: number && 1 + (number - 1) % 15 });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.each([{}, { arena: zhHans }, { arena: zhHant }])("names differ in language %#", (texts) => {
  translation.value = texts;
  expect(new Set(upTo(15).map(familyName).filter(Boolean)).size).toBe(15);
  const names = upTo(255).map((number) => titledNames([rival(number)])[0]);
  expect(new Set(names).size).toBe(255);
  // A digit in a name would run into the length beside it.
  expect(names.filter((name) => name.length > 9 || /\d/.test(name))).toEqual([]);
});

test("leaders whose numbers give one name get different titles", () => {
  translation.value = {};
  expect(titledNames([1, 0, 256, 511].map(rival))).toEqual([
    "Old Fang",
    "",
    "Wee Fang",
    "Sir Fang",
  ]);
});
