// The page's scripts: one file for the app, and others for the screens and games that load on demand.
// esbuild cuts a chunk for each set of importers, even where all of them have the app loaded already.
// That would leave the app in two dozen files, so a second pass joins them.

import type { Plugin } from "esbuild";
import { basename, join } from "node:path";
import { bundleForBrowsers } from "./bundle.ts";
import { APP_ENTRY, type Chunks, cutChunks, fileOf, loadedWith, ROUND_ENTRIES } from "./chunks.ts";
import { squeeze, writeNamedByContent } from "./finish_scripts.ts";
import { mergeChunks } from "./merge_chunks.ts";
import { QUICK_BUILD } from "./stale.ts";

/** As esbuild writes one chunk's import of another: with names, or for its effects alone. */
const CHUNK_IMPORT = /^import (?:\{([^}]*)\} from )?"\.\/([^"]+)";$/gm;

/** The app's own chunks, and those that nearly every game would fetch next. */
function chunksOfApp(app: string, visits: string[][], chunks: Chunks): string[] {
  const games = visits.map((entries) => loadedWith(entries, chunks));
  const common = [...chunks.keys()]
    .filter((chunk) =>
      games.filter((loaded) => loaded.includes(chunk)).length >= 0.75 * games.length
    );
  return [...new Set([...loadedWith([app], chunks), ...common])];
}

/** Every other chunk takes what it needs of the app's chunks from the app, which exports just that. */
function joinIntoApp(app: string, chunks: Chunks): Plugin {
  const visits = ROUND_ENTRIES.map(([, entries]) => entries.map((each) => fileOf(each, chunks)));
  const joined = chunksOfApp(app, visits, chunks);
  /** The app's exports, by the chunk and name that each stands for. */
  const lent = new Map<string, string>();
  const aliasOf = (from: string, name: string): string => {
    const key = `export { ${name} as # } from "./${from}";`;
    if (!lent.has(key)) lent.set(key, `_${lent.size.toString(36)}`);
    return lent.get(key)!;
  };

  function borrowFromApp(code: string): string {
    const borrowed: string[] = [];
    const rest = code.replace(CHUNK_IMPORT, (whole, names = "", from) => {
      if (!joined.includes(from)) return whole;
      for (const [, name, local = name] of names.matchAll(/([\w$]+)(?: as ([\w$]+))?/g)) {
        borrowed.push(`${aliasOf(from, name)} as ${local}`);
      }
      return "";
    });
    return `import { ${borrowed.join()} } from "./${app}";${rest}`;
  }

  const sources = new Map(
    [...chunks].map((
      [name, { code }],
    ) => [name, joined.includes(name) ? code : borrowFromApp(code)]),
  );
  for (const [entry, loaded] of mergeChunks(chunks, joined, visits)) {
    const imports = [...loaded].slice(1).map((chunk) => `import "./${chunk}";`);
    sources.set(entry, sources.get(entry) + imports.join(""));
  }
  const exports = [...lent].map(([line, alias]) => line.replace("#", alias));
  sources.set(app, sources.get(app) + exports.join(""));

  return {
    name: "one file for the app",
    setup(build) {
      build.onResolve(
        { filter: /./ },
        ({ path, kind }) =>
          kind !== "entry-point" && basename(path) === app
            ? { external: true }
            : { path: basename(path), namespace: "chunk" },
      );
      build.onLoad({ filter: /./ }, ({ path }) => ({ contents: sources.get(path) }));
    },
  };
}

interface Scripts {
  readonly app: string;
  /** The files that loading these modules on demand adds to the app. */
  addedBy(entries: string[]): string[];
}

/** Writes the scripts under `assets/`. */
export async function writeScripts(
  folder: string,
  define: Record<string, string>,
): Promise<Scripts> {
  const chunks = await cutChunks(define);
  const app = fileOf(APP_ENTRY, chunks);
  const { metafile, outputFiles } = await bundleForBrowsers({
    entryPoints: [app],
    outdir: "assets",
    chunkNames: "[hash]",
    splitting: true,
    metafile: true,
    write: false,
    plugins: [joinIntoApp(app, chunks)],
  });
  const scripts = new Map<string, string>();
  for (const { path, text } of outputFiles!) {
    scripts.set(basename(path), QUICK_BUILD ? text : await squeeze(text));
  }
  const names = writeNamedByContent(join(folder, "assets"), app, scripts);
  const files = new Map(
    Object.entries(metafile!.outputs).map(([path, file]) => [basename(path), file]),
  );
  return {
    app: names.get(app)!,
    addedBy(entries) {
      const firsts = entries.map((entry) => fileOf(`chunk:${fileOf(entry, chunks)}`, files));
      return loadedWith(firsts, files).filter((file) => file !== app).map((file) =>
        names.get(file)!
      );
    },
  };
}
