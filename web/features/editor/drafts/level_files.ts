import { LEVEL_LIMITS } from "../../../engine/binding/tiles/level.ts";
import { savedText } from "../../../engine/saved_text.ts";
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

export async function textOfFile(file: Blob): Promise<string> {
  checkLevelSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new LevelRefusal("unread")));
  const text = savedText(new Uint8Array(buffer));
  if (text === undefined) throw new LevelRefusal("notText");
  return text;
}

export function saveLevelFile(name: string, text: string): void {
  const plain = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "level";
  saveFile(`coil-${plain}.txt`, new Blob([text], { type: "text/plain;charset=utf-8" }));
}
