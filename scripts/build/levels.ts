// The built-in levels: as files for the page, and deflated in one module for the library.

import { Buffer } from "node:buffer";
import { basename, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { writeAssets } from "./assets.ts";
import { inProject } from "./paths.ts";
import { filesUnder, rebuildIfStale } from "./stale.ts";

const LEVELS = "web/games/trial/levels";

export function buildLevels(): Promise<void> {
  return rebuildIfStale("levels", [LEVELS, "scripts/build/levels.ts"], async (folder) => {
    const base64: Record<string, string> = {};
    for (const file of filesUnder(inProject(LEVELS))) {
      const packed = deflateRawSync(await Deno.readFile(file), { level: 9 });
      base64[basename(file, ".txt")] = Buffer.from(packed).toString("base64");
    }
    await Deno.writeTextFile(
      join(folder, "levels.js"),
      `export default ${JSON.stringify(base64)};\n`,
    );
  });
}

/** Copies them under `assets/`, and returns their name, with `*` for the id. */
export function writeLevels(folder: string): string {
  return writeAssets(folder, "level-*.txt", filesUnder(inProject(LEVELS)));
}
