import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";

/** Writes a file under `assets/`, named by its content so that it can be cached for ever. Returns that name. */
export function writeAsset(folder: string, name: string, content: Uint8Array | string): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const file = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  writeFileSync(join(folder, "assets", file), content);
  return file;
}
