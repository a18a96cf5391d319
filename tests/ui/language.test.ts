import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { filesUnder } from "../../scripts/build/stale.ts";
import { translation } from "../../web/ui/language.ts";

const FILES = filesUnder(inProject("web")).filter((file) => basename(file) === "texts.ts");
const FOLDERS = FILES.map((file) => basename(dirname(file)));

test.each(FILES.map((file, place) => [FOLDERS[place], file]))(
  "the texts of %s take the translation that the build files under that folder's name",
  async (folder, file) => {
    const { zhHans, zhHant: _, ...rest } = await import(file);
    const texts = Object.values(rest).find((each) => each.peek);
    translation.value = { [folder]: zhHans };
    expect(texts.value).toBe(zhHans);
    translation.value = {};
    expect(texts.value).not.toEqual(zhHans);
  },
);

test("no two folders with texts have one name", () => {
  expect(new Set(FOLDERS).size).toBe(FOLDERS.length);
});
