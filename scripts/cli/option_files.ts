import { escapeControls, quote } from "../../web/engine/binding/errors.ts";
import { catalog, type Mode } from "../../web/engine/catalog.ts";
import { savedText } from "../../web/engine/saved_text.ts";
import { readLimited } from "./files.ts";

/** One line with a folder or an extension in it, and no `@` before it. */
const LIKE_A_PATH = /^(?!@).*(?:[/\\].*|\.[a-z]{2,5})$/i;

/** An option's value as it was typed, or for a text given as `@FILE`, what that file holds. */
export async function optionText(mode: Mode, name: string, typed: string): Promise<string> {
  const info = catalog[mode].options[name]?.info;
  if (!info || !("maxLength" in info)) return typed;
  if (LIKE_A_PATH.test(typed)) {
    throw new Error(`${name} is ${quote(typed)}; to read a file, write ${name}=@FILE`);
  }
  if (!typed.startsWith("@")) return typed;
  const path = typed.slice(1);
  if (!path) throw new Error(`${name}=@ needs the name of a file`);
  const text = savedText(await readLimited(path, info.maxLength));
  if (text === undefined) {
    const reason = "it is not text in UTF-8, or in UTF-16 with a byte order mark";
    throw new Error(`cannot read ${escapeControls(path)}: ${reason}; save it as UTF-8`);
  }
  // With a line end, a file of one word is not taken for the name of a built-in text.
  return text.includes("\n") || text.length === info.maxLength ? text : `${text}\n`;
}
