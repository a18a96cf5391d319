import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  shortenLentNames,
  squeeze,
  writeNamedByContent,
} from "../../scripts/build/finish_scripts.ts";
import { linkChunks } from "../../scripts/build/link_chunks.ts";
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

test("a script is refused if squeezing it would drop a read", async () => {
  await expect(squeeze("export function follow(signal) { const unused = signal?.value; }"))
    .rejects.toThrow("dropped a read");
});

test("a change to any script renames every one, and they still find each other", () => {
  const write = (word) => {
    const folder = scratchFolder();
    const scripts = [["A.js", 'import("./B.js")'], ["B.js", `import"./A.js";"${word}"`]];
    const hint = "//# allFunctionsCalledOnLoad\n";
    const [app, part] = writeNamedByContent(folder, "A.js", new Map(scripts)).values();
    expect(readFileSync(join(folder, app), "utf8")).toBe(`${hint}import("./${part}")`);
    expect(readFileSync(join(folder, part), "utf8")).toBe(`${hint}import"./${app}";"${word}"`);
    return [app, part];
  };
  expect(write("one")).toEqual(write("one"));
  expect(new Set([...write("one"), ...write("two")]).size).toBe(4);
});

function chunk(size, imports = [], exports) {
  return {
    code: " ".repeat(size),
    imports: imports.map((path) => ({ kind: "import-statement", path })),
    entryPoint: exports && "entry",
    exports,
  };
}

/** The files of a visit to each of these entries. */
function merged(chunks, entries) {
  const all = new Map(Object.entries({ app: chunk(1, [], []), ...chunks }));
  const others = Array.from({ length: 20 }, () => ({ entries: [], weight: 1 }));
  const visits = entries.map((entry) => ({ entries: [entry], weight: 1, mostFiles: 4 }));
  const layout = mergeChunks(all, "app", [...visits, ...others]);
  return entries.map((entry) =>
    [...layout.filesFor([entry])].map((file) => file.chunks.toSorted().join("+")).sort()
  );
}

test.each([[1000, ["app", "large+small", "two"]], [50_000, ["app", "large", "two"]]])(
  "a chunk of %i characters that two games of three share leaves the third with %j",
  (size, files) => {
    const chunks = {
      large: chunk(50_000, ["app"]),
      small: chunk(size),
      one: chunk(50_000, ["large", "small"], ["view"]),
      two: chunk(50_000, ["large"], ["view"]),
      three: chunk(50_000, ["large", "small"], ["view"]),
    };
    expect(merged(chunks, ["one", "two", "three"])[1]).toEqual(files);
  },
);

test("entries that export the same name never share a file", () => {
  const filesWith = (name) =>
    merged({ one: chunk(1000, ["two"], ["view"]), two: chunk(1000, [], [name]) }, ["one"])[0];
  expect(filesWith("other")).toEqual(["app", "one+two"]);
  expect(filesWith("view")).toEqual(["app", "one", "two"]);
});

test("files never import each other in a circle", () => {
  const chunks = {
    top: chunk(1000, ["middle"], ["view"]),
    middle: chunk(1000, ["bottom"], ["view", "low"]),
    bottom: chunk(1000, [], ["low"]),
  };
  expect(merged(chunks, ["top"])[0]).toEqual(["app", "bottom", "middle", "top"]);
});

test("linked files share one copy of each chunk, whose variables stay live", async () => {
  const chunks = new Map(Object.entries({
    "app.js": {
      entryPoint: "app",
      code: `import {\n  count\n} from "./count.js";
        const load = () => import("./second.js"), read = () => count;
        export { load, read };`,
    },
    "count.js": { code: "let count = 0; const add = () => count++; export { add, count };" },
    "first.js": { code: `import { add } from "./count.js";\nadd();` },
    "second.js": {
      entryPoint: "second",
      code: `import "./first.js";\nimport { add as more, count } from "./count.js";
        more(); const seen = count; export { seen };`,
    },
  }));
  const linked = await linkChunks(chunks, [["app.js", "count.js"], ["first.js", "second.js"]]);
  const folder = scratchFolder();
  const names = writeNamedByContent(folder, "app.js", shortenLentNames(linked));
  const app = join(folder, names.get("app.js"));
  expect(readFileSync(app, "utf8")).not.toContain("lent");
  const { load, read } = await import(app);
  expect([read(), (await load()).seen, read()]).toEqual([0, 2, 2]);
});
