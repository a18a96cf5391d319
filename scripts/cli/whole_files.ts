// Every file that a command writes goes through here: whole or not at all, and never over a file
// of another kind.

import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readlinkSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";

export interface Output {
  readonly path: string;
  /** Why the file that is at `path` must stay, or nothing if it may be replaced. */
  whyKeep(existing: Stats): string | undefined;
  /** Writes the content into an empty file. */
  fill(file: string): void;
}

const IF_ANY = { throwIfNoEntry: false } as const;

/** Throws if something at the path must stay. Otherwise returns what is there, if anything. */
function checkReplaceable(output: Output): Stats | undefined {
  const existing = statSync(output.path, IF_ANY);
  if (!existing && /[/\\]$/.test(output.path)) throw new Error(`${output.path} names a folder`);
  if (!existing) return undefined;
  if (!existing.isFile()) {
    throw new Error(`${output.path} is ${existing.isDirectory() ? "a folder" : "no plain file"}`);
  }
  const reason = output.whyKeep(existing);
  if (reason) throw new Error(reason);
  // Renaming over a file would get round its being read-only.
  accessSync(output.path, constants.W_OK);
  return existing;
}

/** The file that a path leads to, so that a link is written through and stays a link. */
function followLinks(path: string): string {
  if (!lstatSync(path, IF_ANY)?.isSymbolicLink()) return path;
  return followLinks(resolve(Deno.realPathSync(dirname(path)), readlinkSync(path)));
}

/** Makes an empty file beside `target`: a rename is one step only within a file system. */
function makePartial(target: string): string {
  const partial = join(dirname(target), `.coil-${crypto.randomUUID()}.partial`);
  Deno.writeTextFileSync(partial, "", { createNew: true });
  return partial;
}

/** Fails now if the output could not be written later, and changes nothing. */
export function checkWritable(output: Output): void {
  checkReplaceable(output);
  rmSync(makePartial(followLinks(output.path)));
}

/** Writes all outputs beside their places, with any missing folders, and then moves them in, in order. */
export function writeWhole(outputs: readonly Output[]): void {
  const made: string[] = [];
  try {
    const moves = outputs.map((output) => {
      const existing = checkReplaceable(output);
      const target = followLinks(output.path);
      const newFolder = mkdirSync(dirname(resolve(target)), { recursive: true });
      if (newFolder) made.push(newFolder);
      const partial = makePartial(target);
      made.push(partial);
      using file = Deno.openSync(partial, { write: true });
      if (existing) Deno.chmodSync(partial, existing.mode & 0o777);
      output.fill(partial);
      file.syncSync();
      return { partial, target };
    });
    for (const { partial, target } of moves) Deno.renameSync(partial, target);
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
