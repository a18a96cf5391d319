// esbuild cuts a chunk for each set of importers, which makes dozens of small files that compress badly.
// Modules land in one chunk if they have the same importers, so late modules are given more imports.

import { resolve } from "node:path";
import { dirname } from "node:path/posix";
import type { BuildOptions, Metafile, Plugin } from "esbuild";
import { bundle } from "./bundle.ts";
import { inProject } from "./paths.ts";

type Inputs = Metafile["inputs"];

/** The files directly in each of these are loaded all together, or not at all. */
const WHOLE_FOLDERS = ["web/draw", "web/draw/world"];

/** The modules that are imported on demand and import something themselves. */
function lateModules(inputs: Inputs): string[] {
  return Object.values(inputs).flatMap(({ imports }) => imports)
    .filter(({ kind, path }) => kind === "dynamic-import" && inputs[path].imports.length > 0)
    .map(({ path }) => path);
}

/** All that loads with a module, and the rest of each whole folder that it touches. */
function loadedWith(module: string, inputs: Inputs): Set<string> {
  const loaded = new Set([module]);
  for (const each of loaded) {
    for (const { kind, path } of inputs[each].imports) {
      if (kind === "import-statement" && path in inputs) loaded.add(path);
    }
    if (!WHOLE_FOLDERS.includes(dirname(each))) continue;
    for (const other of Object.keys(inputs)) {
      if (dirname(other) === dirname(each)) loaded.add(other);
    }
  }
  return loaded;
}

/** Keeps all that `entry` imports in one chunk, and each whole folder in one. */
export async function fewChunks(entry: string, options: BuildOptions): Promise<Plugin> {
  const { inputs } = (await bundle({ ...options, metafile: true, write: false })).metafile!;
  // The entry has run by the time that a late module does, so importing it changes nothing.
  const added = new Map(
    lateModules(inputs).map((module) => [inProject(module), [
      entry,
      ...[...loadedWith(module, inputs)].filter((path) => WHOLE_FOLDERS.includes(dirname(path))),
    ]]),
  );
  return {
    name: "few chunks",
    setup(build) {
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        const imports = added.get(resolve(path))
          ?.map((each) => `import ${JSON.stringify(inProject(each))};`).join("");
        if (!imports) return;
        return { contents: imports + Deno.readTextFileSync(path), loader: "default" };
      });
    },
  };
}
