// A backup has a line for each text that games refer to, ahead of the first of those games.

import { checkForm, checkText, type Fields, isFields } from "../../engine/binding/checks.ts";
import { CoilError } from "../../engine/binding/errors.ts";
import type { Setup } from "../../engine/setup.ts";
import { referenceOf, withText } from "../own_text.ts";

/** A game refers to one of so many latest texts, which bounds what a reader must hold. */
const TEXTS_IN_REACH = 32;

/** The texts that a game's line may refer to, as writer and reader both count them. */
export class RecentTexts {
  readonly #texts = new Map<string, string>();

  has(digest: string): boolean {
    return this.#texts.has(digest);
  }

  add({ digest, text }: Fields): void {
    const key = checkForm("digest", digest, /^[0-9a-f]{64}$/, "64 hexadecimal digits");
    this.#texts.delete(key);
    this.#texts.set(key, checkText("text", text));
    if (this.#texts.size > TEXTS_IN_REACH) this.#texts.delete([...this.#texts.keys()][0]);
  }

  /** A line that is yet to be checked, with the text in its own options and in its replay's. */
  resolve(fields: Fields): Fields {
    const line = this.#whole(fields);
    return isFields(line.replay) ? { ...line, replay: this.#whole(line.replay) } : line;
  }

  #whole(fields: Fields): Fields {
    if (!isFields(fields.options)) return fields;
    const game = withText(fields as Pick<Setup, "options">, this.#texts);
    if (!referenceOf(game)) return game;
    throw new CoilError("setup", `it refers to none of the last ${TEXTS_IN_REACH} texts before it`);
  }
}
