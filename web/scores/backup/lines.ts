import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { BackupError, MAX_LINE_LENGTH } from "./format.ts";

const CHUNK_BYTES = 256 * 1024;

async function bytesOf(file: Blob, start: number, count: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(start, start + count).arrayBuffer());
}

/** The start of a file as text, whatever it holds. */
export async function openingOf(file: Blob): Promise<string> {
  const bytes = await bytesOf(file, 0, 1024);
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

async function* piecesOf(file: Blob, onProgress: (done: number) => void): AsyncGenerator<string> {
  const encoding = getBOMEncoding(await bytesOf(file, 0, 2)) ?? "utf-8";
  // Fatal, since a file saved again in a code page would otherwise garble its names.
  const decoder = new TextDecoder(encoding, { fatal: true });
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    onProgress(start / file.size);
    const bytes = await bytesOf(file, start, CHUNK_BYTES);
    try {
      // A last character that is cut in half is left out, and shows as a file cut short.
      yield decoder.decode(bytes, { stream: true });
    } catch {
      throw new BackupError("not-unicode", "it is not in UTF-8 or UTF-16");
    }
  }
}

/** The lines that are not blank, with their numbers from 1. Only one is in memory at a time. */
export async function* linesOf(
  file: Blob,
  onProgress: (done: number) => void,
): AsyncGenerator<[text: string, line: number]> {
  let line = 1;
  let text = "";
  let afterReturn = false;
  for await (const piece of piecesOf(file, onProgress)) {
    const parts = piece.slice(afterReturn && piece[0] === "\n" ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = piece.endsWith("\r");
    for (let place = 0; place < parts.length; place++) {
      text += parts[place];
      if (text.length > MAX_LINE_LENGTH) {
        throw new BackupError("damaged", `it is longer than ${MAX_LINE_LENGTH} characters`, line);
      }
      if (place === parts.length - 1) break;
      if (text.trim()) yield [text, line];
      text = "";
      line++;
    }
  }
  if (text.trim()) yield [text, line];
}
