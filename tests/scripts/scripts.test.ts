import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { squeeze, writeNamedByContent } from "../../scripts/build/finish_scripts.ts";
import { mergeChunks } from "../../scripts/build/merge_chunks.ts";
import { scratchFolder } from "../support/cli.ts";

test("a read whose value is unused stays in a squeezed script, as it may subscribe to a signal", async () => {
  const script = await squeeze(`
    let reads = 0;
    class Signal { get value() { return ++reads; } }
    const [one, holder] = [new Signal(), { other: new Signal() }];
    const third = new Signal();
    function follow() { void one.value; holder.other.value; const unused = third.value; void one?.value; }
    follow();
    export default reads;`);
  expect(script).not.toContain("follow");
  expect((await import(`data:text/javascript,${encodeURIComponent(script)}`)).default).toBe(4);
});

test("a change to any script renames every one, and they still find each other", () => {
  const write = (word) => {
    const folder = scratchFolder();
    const scripts = [["A.js", 'import("./B.js")'], ["B.js", `import"./A.js";"${word}"`]];
    const [app, part] = writeNamedByContent(folder, "A.js", new Map(scripts)).values();
    expect(readFileSync(join(folder, app), "utf8")).toBe(`import("./${part}")`);
    expect(readFileSync(join(folder, part), "utf8")).toBe(`import"./${app}";"${word}"`);
    return [app, part];
  };
  expect(write("one")).toEqual(write("one"));
  expect(new Set([...write("one"), ...write("two")]).size).toBe(4);
});

test.each([[500, ["large", "small", "two"]], [50_000, ["large", "two"]]])(
  "a chunk of %i characters that two games of three share leaves the third with %j",
  (size, loaded) => {
    const chunk = (size, imports = [], entryPoint) => ({
      code: " ".repeat(size),
      imports: imports.map((path) => ({ kind: "import-statement", path })),
      entryPoint,
    });
    const chunks = new Map([
      ["app", chunk(1, [], "app")],
      ["large", chunk(50_000, ["app"])],
      ["small", chunk(size)],
      ["one", chunk(1, ["large", "small"], "one")],
      ["two", chunk(1, ["large"], "two")],
      ["three", chunk(1, ["large", "small"], "three")],
    ]);
    const loads = mergeChunks(chunks, ["app"], [["one"], ["two"], ["three"]]);
    expect([...loads.get("two")].sort()).toEqual(loaded);
  },
);
