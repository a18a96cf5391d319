import { basename } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { filesUnder } from "../../scripts/build/stale.ts";
import { keyOf } from "../../scripts/build/translations.ts";
import { translation } from "../../web/ui/language.ts";

const FILES = filesUnder(inProject("web")).filter((file) => basename(file) === "texts.ts");
const FOLDERS = FILES.map(keyOf);

test.each(FILES.map((file, place) => [FOLDERS[place], file]))(
  "the texts of %s take the translation that the build files under that name",
  async (folder, file) => {
    const { zhHans, zhHant: _, ...rest } = await import(file);
    const texts = Object.values(rest).find((each) => each.peek);
    translation.value = { [folder]: zhHans };
    expect(texts.value).toBe(zhHans);
    translation.value = {};
    expect(texts.value).not.toEqual(zhHans);
  },
);

test("no two folders file their texts under one name", () => {
  expect(new Set(FOLDERS).size).toBe(FOLDERS.length);
});
