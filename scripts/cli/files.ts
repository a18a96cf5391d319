import { Buffer } from "node:buffer";
import { join } from "node:path";
import { escapeControls } from "../../web/engine/binding/errors.ts";

/** The built page. This file runs from `scripts/cli` in a checkout, and from `dist/cli` in the package. */
export const PAGE_FOLDER: string = join(import.meta.dirname!, "..", "..", "dist", "page");

/** By the code of the system's error. */
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** Does something to a file, and puts any failure in plain words: `cannot read a.json: …`. */
export async function withFile<Result>(
  verb: string,
  path: string,
  action: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot ${verb} ${escapeControls(path)}: ${REASONS[code] ?? message}`);
  }
}

/** Reads a file or a pipe, and gives up as soon as it passes `maxBytes`. */
export function readLimited(path: string, maxBytes: number): Promise<Uint8Array> {
  return withFile("read", path, async () => {
    const chunks: Uint8Array[] = [];
    let size = 0;
    const tooLarge = new Error(`it is too large; the limit is ${maxBytes} bytes`);
    if ((await Deno.stat(path)).size > maxBytes) throw tooLarge;
    for await (const chunk of (await Deno.open(path)).readable) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}
