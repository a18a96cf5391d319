import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";

/** Writes a file under `assets/`, named by its content so that it can be cached for ever. Returns that name. */
export function writeAsset(folder: string, name: string, content: Uint8Array | string): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const file = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  writeFileSync(join(folder, "assets", file), content);
  return file;
}

/**
 * Copies files under `assets/` with one hash for all, so that the app needs no list of them. The `*` of `name`
 * stands for each one's own name, also in the name that is returned.
 */
export function writeAssets(folder: string, name: string, files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(basename(file)).update(readFileSync(file));
  const type = extname(name);
  const hashed = `${basename(name, type)}-${hash.digest("hex").slice(0, 8)}${type}`;
  for (const file of files) {
    cpSync(file, join(folder, "assets", hashed.replace("*", basename(file, type))));
  }
  return hashed;
}
