// The page's scripts: one file for the app, and others for the screens and games that load on demand.
// esbuild cuts a chunk for each set of importers, even where all of them have the app loaded already.
// That would leave the app in dozens of files, so the chunks are grouped and then bundled again.

import { join } from "node:path";
import {
  APP_ENTRY,
  type Chunks,
  cutChunks,
  fileOf,
  HOME_ENTRIES,
  ROUND_ENTRIES,
  TEXT_TOOLS_ENTRY,
} from "./chunks.ts";
import { shortenLentNames, squeeze, writeNamedByContent } from "./finish_scripts.ts";
import { linkChunks } from "./link_chunks.ts";
import { mergeChunks, type Visit } from "./merge_chunks.ts";
import { QUICK_BUILD } from "./stale.ts";

/** Of the ten requests that a round should make. The others are the page, its styles, `boot.js`, the app, the core and the leaderboard. */
const SCRIPTS_OF_A_ROUND = 4;
/** How much a link to any other screen counts, against one to a game. */
const SCREEN_WEIGHT = 0.2;

function visitsOf(chunks: Chunks): Visit[] {
  const rounds = ROUND_ENTRIES.map(([mode, entries]) => ({
    entries: entries.map((entry) => fileOf(entry, chunks)),
    weight: 1,
    // Trials also fetches its level.
    mostFiles: SCRIPTS_OF_A_ROUND - Number(mode === "trial"),
  }));
  const textTools = fileOf(TEXT_TOOLS_ENTRY, chunks);
  const screens = [...chunks].filter(([, { entryPoint }]) => entryPoint?.endsWith("/screen.tsx"))
    .map(([screen]) => ({ entries: [screen, textTools], weight: SCREEN_WEIGHT }));
  const home = { entries: HOME_ENTRIES.map((entry) => fileOf(entry, chunks)), weight: 1 };
  return [...rounds, home, ...screens];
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
  const layout = mergeChunks(chunks, app, visitsOf(chunks));
  const scripts = await linkChunks(chunks, layout.files.map((file) => file.chunks));
  if (!QUICK_BUILD) {
    for (const [name, script] of scripts) {
      scripts.set(name, await squeeze(script));
    }
  }
  const names = writeNamedByContent(join(folder, "assets"), app, shortenLentNames(scripts));
  return {
    app: names.get(app)!,
    addedBy(entries) {
      const [, ...added] = layout.filesFor(entries.map((entry) => fileOf(entry, chunks)));
      return added.map((file) => names.get(file.chunks[0])!);
    },
  };
}
