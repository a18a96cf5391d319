// The first bundling pass. esbuild cuts a chunk for each set of importers.

import type { BuildOptions, Metafile, Plugin } from "esbuild";
import { basename } from "node:path";
import { MODES } from "../../web/engine/catalog.ts";
import { bundle } from "./bundle.ts";
import { narrowFeatureFaces } from "./feature_faces.ts";
import { stylesWithModules } from "./sheets.ts";

export const APP_ENTRY = "web/app/main";
export const TEXT_TOOLS_ENTRY = "web/engine/binding/text_tools/tools";

/** What a game's first round loads on demand besides its view. */
const ALSO_LOADED: Record<string, string[]> = {
  trial: ["web/games/trial/level_bytes", "web/features/play/ghost/chosen_ghost"],
  party: ["web/features/party/screen"],
};

/** By game, the modules that its first round loads on demand, without their extensions. */
export const ROUND_ENTRIES: [mode: string, entries: string[]][] = MODES.map((mode) => [
  mode,
  [`web/games/${mode}/view`, ...ALSO_LOADED[mode] ?? []],
]);

/** The home screen shows every game, and may show a level of one's own. */
export const HOME_ENTRIES: string[] = [
  "web/features/home/screen",
  TEXT_TOOLS_ENTRY,
  "web/games/trial/level_bytes",
  ...ROUND_ENTRIES.map(([, [view]]) => view),
];

export type Output = Metafile["outputs"][string];

/** By file name. */
export type Chunks = Map<string, Output & { readonly code: string }>;

/** fflate is one module, so the app's deflater would bring the inflater along. Each importer gets its own. */
const fflateApart: Plugin = {
  name: "fflate apart",
  setup(build) {
    build.onResolve({ filter: /^fflate$/ }, async ({ importer, kind, resolveDir }) => ({
      ...await build.resolve("fflate/browser", { kind, resolveDir }),
      suffix: `?${importer}`,
    }));
  },
};

/** With children as arguments, and not in a field each time, the scripts are smaller. */
const JSX_AS_CALLS: BuildOptions = {
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  jsxFactory: "createElement",
  jsxFragment: "Fragment",
  inject: ["scripts/build/jsx.ts"],
};

export async function cutChunks(define: Record<string, string>): Promise<Chunks> {
  const { metafile, outputFiles } = await bundle({
    entryPoints: [`${APP_ENTRY}.tsx`],
    outdir: "chunks",
    splitting: true,
    metafile: true,
    write: false,
    plugins: [narrowFeatureFaces, fflateApart, stylesWithModules],
    define,
    ...JSX_AS_CALLS,
    // The same names, without the tables that a browser has already.
    alias: { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" },
  });
  return new Map(outputFiles!.map(({ path, text }) => [
    basename(path),
    { ...metafile!.outputs[`chunks/${basename(path)}`], code: text },
  ]));
}

/** The file that begins with a module. */
export function fileOf(entry: string, files: Map<string, Output>): string {
  const found = [...files].find(([, { entryPoint }]) =>
    entryPoint?.replace(/\.tsx?$/, "") === entry
  );
  if (!found) throw new Error(`the page does not load ${entry} on demand`);
  return found[0];
}

/** These files, and all that they import. */
export function loadedWith(firsts: string[], files: Map<string, Output>): string[] {
  const loaded = new Set(firsts);
  for (const name of loaded) {
    for (const { kind, path } of files.get(name)!.imports) {
      if (kind === "import-statement") loaded.add(basename(path));
    }
  }
  return [...loaded];
}

/** The source files of the app, and of every game's first round. */
export async function sourcesOfRounds(): Promise<Set<string>> {
  const chunks = await cutChunks({});
  const entries = [APP_ENTRY, ...ROUND_ENTRIES.flatMap(([, entries]) => entries)];
  const loaded = loadedWith(entries.map((entry) => fileOf(entry, chunks)), chunks);
  return new Set(loaded.flatMap((name) => Object.keys(chunks.get(name)!.inputs)));
}
