import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkWritable, writeWhole } from "../../scripts/cli/whole_files.ts";
import { scratchFolder } from "../support/cli.ts";

const output = (path, fill = (file) => writeFileSync(file, "new")) => ({
  path,
  whyKeep() {},
  fill,
});

test("if one file fails halfway, no file or folder has changed", () => {
  const folder = scratchFolder();
  const [first, last] = ["first", "last"].map((name) => join(folder, name));
  for (const file of [first, last]) writeFileSync(file, "old");
  function failHalfway(file) {
    writeFileSync(file, "ne");
    throw new Error("the disk is full");
  }
  const outputs = [output(first), output(join(folder, "a", "b", "c")), output(last, failHalfway)];
  expect(() => writeWhole(outputs)).toThrow("the disk is full");
  expect(readdirSync(folder).sort()).toEqual(["first", "last"]);
  expect([first, last].map((file) => readFileSync(file, "utf8"))).toEqual(["old", "old"]);
});

test("a link stays a link, and a private file stays private", () => {
  const folder = scratchFolder();
  const [file, link] = ["file", "link"].map((name) => join(folder, name));
  writeFileSync(file, "old");
  chmodSync(file, 0o600);
  symlinkSync("file", link);
  writeWhole([output(link)]);
  expect(readFileSync(file, "utf8")).toBe("new");
  expect([lstatSync(link).isSymbolicLink(), lstatSync(file).mode & 0o777]).toEqual([true, 0o600]);
});

test("a folder is never replaced", () => {
  expect(() => writeWhole([output(scratchFolder())])).toThrow("is a folder");
});

test("the name of a folder that does not exist is refused before any work is done", () => {
  expect(() => checkWritable(output(`${scratchFolder()}/new/`))).toThrow("names a folder");
});
