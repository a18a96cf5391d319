import { resolve } from "node:path";
import type { BuildOptions, Metafile, Plugin } from "esbuild";
import { bundle } from "./bundle.ts";
import { inProject } from "./paths.ts";

/** The modules that are imported on demand and import something themselves. */
function lateEntries({ inputs }: Metafile): Set<string> {
  const late = Object.values(inputs).flatMap(({ imports }) => imports)
    .filter(({ kind, path }) => kind === "dynamic-import" && inputs[path].imports.length > 0);
  return new Set(late.map(({ path }) => inProject(path)));
}

/**
 * Keeps all that `entry` imports in one chunk. esbuild cuts a chunk for each set of importers, which
 * makes over a dozen small files that compress a sixth worse. So every late module is made to import
 * the entry, which has already run by then: all of the first download then has the same importers.
 */
export async function oneFirstChunk(entry: string, options: BuildOptions): Promise<Plugin> {
  const { metafile } = await bundle({ ...options, metafile: true, write: false });
  const late = lateEntries(metafile!);
  const importOfEntry = `import ${JSON.stringify(inProject(entry))};`;
  return {
    name: "one first chunk",
    setup(build) {
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (!late.has(resolve(path))) return;
        return { contents: importOfEntry + Deno.readTextFileSync(path), loader: "default" };
      });
    },
  };
}
