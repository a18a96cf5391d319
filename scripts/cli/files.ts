import { Buffer } from "node:buffer";
import { escapeControls } from "../../web/engine/errors.ts";

const REASONS: Record<string, string> = {
  NotFound: "there is no such file or folder",
  PermissionDenied: "permission is denied",
  IsADirectory: "it is a folder",
  NotADirectory: "part of the path is not a folder",
  AlreadyExists: "a file is in the way",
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
    const { name, message } = error as Error;
    throw new Error(`cannot ${verb} ${escapeControls(path)}: ${REASONS[name] ?? message}`);
  }
}

/** Reads a file or a pipe, and gives up as soon as it passes `maxBytes`. */
export function readLimited(path: string, maxBytes: number): Promise<Uint8Array> {
  return withFile("read", path, async () => {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (await Deno.open(path)).readable) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is too large; the limit is ${maxBytes} bytes`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}

/** Fails now if `path` cannot be written later, and leaves what it holds as it is. */
export function checkWritable(path: string): Promise<void> {
  return withFile("write", path, () => {
    try {
      Deno.openSync(path, { write: true, createNew: true }).close();
      Deno.removeSync(path);
    } catch (error) {
      if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
      Deno.openSync(path, { write: true }).close();
    }
  });
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return withFile("write", path, () => Deno.writeTextFileSync(path, `${JSON.stringify(value)}\n`));
}
