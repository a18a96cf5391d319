// The page's scripts: one file for the app, and others for the screens and games that load on demand.
// esbuild cuts a chunk for each set of importers, even where all of them have the app loaded already.
// That would leave the app in two dozen files, so a second pass joins them.

import type { Metafile, Plugin } from "esbuild";
import { basename, join } from "node:path";
import { bundle, bundleForBrowsers } from "./bundle.ts";
import { narrowFeatureFaces } from "./feature_faces.ts";
import { QUICK_BUILD } from "./stale.ts";

const ENTRY = "web/app/main.tsx";

/** As esbuild writes one chunk's import of another: with names, or for its effects alone. */
const CHUNK_IMPORT = /^import (?:\{([^}]*)\} from )?"\.\/([^"]+)";$/gm;

const HOME_ENTRY = "web/features/home/screen.tsx";
const GAME_ENTRY = /^web\/games\/(\w+)\/view\./;

type Output = Metafile["outputs"][string];
type Chunk = Output & { readonly code: string };

/** By file name. */
async function cutChunks(define: Record<string, string>): Promise<Map<string, Chunk>> {
  const { metafile, outputFiles } = await bundle({
    entryPoints: [ENTRY],
    outdir: "chunks",
    entryNames: "app-[hash]",
    splitting: true,
    metafile: true,
    write: false,
    plugins: [narrowFeatureFaces],
    define,
    // The same names, without the tables that a browser has already.
    alias: { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" },
  });
  return new Map(outputFiles!.map(({ path, text }) => [
    basename(path),
    { ...metafile!.outputs[`chunks/${basename(path)}`], code: text },
  ]));
}

function loadedWith(first: string, chunks: Map<string, Output>): string[] {
  const loaded = new Set([first]);
  for (const name of loaded) {
    for (const { kind, path } of chunks.get(name)!.imports) {
      if (kind === "import-statement") loaded.add(basename(path));
    }
  }
  return [...loaded];
}

/** Each game's first chunk. */
function gamesIn(chunks: Map<string, Chunk>): [mode: string, chunk: string][] {
  return [...chunks].flatMap(([name, { entryPoint = "" }]) => {
    const mode = GAME_ENTRY.exec(entryPoint)?.[1];
    return mode ? [[mode, name]] : [];
  });
}

/** The app's own chunks, and those that nearly every game would fetch next. */
function chunksOfApp(app: string, chunks: Map<string, Chunk>): string[] {
  const games = gamesIn(chunks).map(([, chunk]) => loadedWith(chunk, chunks));
  const common = [...chunks.keys()]
    .filter((chunk) =>
      games.filter((loaded) => loaded.includes(chunk)).length > 0.75 * games.length
    );
  return [...new Set([...loadedWith(app, chunks), ...common])];
}

/** Every other chunk takes what it needs of the app's chunks from the app, which exports just that. */
function joinIntoApp(app: string, chunks: Map<string, Chunk>): Plugin {
  const joined = chunksOfApp(app, chunks);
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

/** Terser's names compress 2% better than esbuild's, and every visit begins with this file. */
async function squeeze(file: string): Promise<void> {
  const { minify } = await import("terser");
  const { code } = await minify(Deno.readTextFileSync(file), {
    module: true,
    // Its rewriting drops reads that look idle, and reading a signal subscribes to it.
    compress: false,
  });
  Deno.writeTextFileSync(file, code!);
}

/** The name of the app's script, and those that other parts add. */
interface Scripts {
  readonly app: string;
  readonly home: string[];
  readonly games: Record<string, string[]>;
  /** Of the games that are played on the screen of a feature with their name. */
  readonly ownScreens: Record<string, string[] | undefined>;
}

/** Writes the scripts under `assets/`. */
export async function writeScripts(
  folder: string,
  define: Record<string, string>,
): Promise<Scripts> {
  const chunks = await cutChunks(define);
  const [app] = [...chunks].find(([, { entryPoint }]) => entryPoint === ENTRY)!;
  const { metafile } = await bundleForBrowsers({
    entryPoints: [app],
    outdir: join(folder, "assets"),
    chunkNames: "[hash]",
    splitting: true,
    metafile: true,
    plugins: [joinIntoApp(app, chunks)],
  });
  if (!QUICK_BUILD) await squeeze(join(folder, "assets", app));
  const files = new Map(
    Object.entries(metafile!.outputs).map(([path, file]) => [basename(path), file]),
  );
  function addedBy(chunk: string): string[] {
    const [first] = [...files].find(([, { entryPoint }]) => entryPoint === `chunk:${chunk}`)!;
    return loadedWith(first, files).filter((file) => file !== app);
  }
  const [home] = [...chunks].find(([, { entryPoint }]) => entryPoint === HOME_ENTRY)!;
  const games = gamesIn(chunks).map(([mode, chunk]) => [mode, addedBy(chunk)]);
  const ownScreens = games.flatMap(([mode]) => {
    const entry = `web/features/${mode}/screen.tsx`;
    const [screen] = [...chunks].find(([, { entryPoint }]) => entryPoint === entry) ?? [];
    return screen ? [[mode, addedBy(screen)]] : [];
  });
  return {
    app,
    home: addedBy(home),
    games: Object.fromEntries(games),
    ownScreens: Object.fromEntries(ownScreens),
  };
}
