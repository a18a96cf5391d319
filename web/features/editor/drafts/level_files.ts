import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { LEVEL_LIMITS } from "../../../engine/binding/tiles/level.ts";
import { saveFile } from "../../../ui/save_file.ts";

/** A file or text that is refused before it is read as a level. */
export class LevelRefusal extends Error {
  override name = "LevelRefusal";

  constructor(readonly reason: "tooLarge" | "notText" | "unread") {
    super(`level: ${reason}`);
  }
}

export function checkLevelSize(size: number): void {
  if (size > LEVEL_LIMITS.bytes) throw new LevelRefusal("tooLarge");
}

/** UTF-8 or, with a byte order mark, UTF-16. */
export async function textOfFile(file: Blob): Promise<string> {
  checkLevelSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new LevelRefusal("unread")));
  const bytes = new Uint8Array(buffer);
  const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
  if (text.includes("\0")) throw new LevelRefusal("notText");
  return text;
}

export function saveLevelFile(name: string, text: string): void {
  const plain = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "level";
  saveFile(`coil-${plain}.txt`, new Blob([text], { type: "text/plain;charset=utf-8" }));
}
