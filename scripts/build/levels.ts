// The built-in levels: as files for the page, and deflated in one module for the library.

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateRawSync } from "node:zlib";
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

/** Copies them under `assets/`, with one hash for all so that the app needs no list. Returns their name, with `*` for the id. */
export function writeLevels(folder: string): string {
  const hash = createHash("sha256").update(Deno.readFileSync(inProject("dist/levels/levels.js")));
  const name = `level-*-${hash.digest("hex").slice(0, 8)}.txt`;
  for (const file of filesUnder(inProject(LEVELS))) {
    cpSync(file, join(folder, "assets", name.replace("*", basename(file, ".txt"))));
  }
  return name;
}
