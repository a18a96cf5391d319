// A level of one's own may be a megabyte, and is the same in every try. So the device and its backups
// hold such a text once, and each game has its digest in its place.

import { loadTextTools } from "#text_tools";
import { catalog, MODES } from "../engine/catalog.ts";
import { isOwnText, type Setup } from "../engine/setup.ts";

export interface OwnText {
  /** Of the option that has it. */
  readonly name: string;
  readonly text: string;
  readonly digest: string;
}

/** Loads what the page needs to read these games' own texts, if they have any: whole, packed or referred to. */
export async function prepareForTexts(games: readonly Setup[]): Promise<void> {
  const hasText = ({ mode, options }: Setup): boolean =>
    MODES.includes(mode) && Object.entries(options).some((option) => isOwnText(mode, ...option));
  if (games.some(hasText)) await loadTextTools();
}

export function ownTextOf({ mode, options }: Setup): OwnText | undefined {
  for (const [name, text] of Object.entries(options)) {
    if (!isOwnText(mode, name, text)) continue;
    return { name, text, digest: catalog[mode].options[name].keyOf!(text) };
  }
}

const REFERENCE = "sha256:";

/** The same score or replay, with a reference in place of its own text. */
export function withReference<Game extends Setup>(game: Game): Game {
  const own = ownTextOf(game);
  return own ? { ...game, options: { ...game.options, [own.name]: REFERENCE + own.digest } } : game;
}

/** The option that refers to a text, and that text's digest. */
export function referenceOf(
  { options }: Pick<Setup, "options">,
): Omit<OwnText, "text"> | undefined {
  for (const [name, value] of Object.entries(options)) {
    if (typeof value !== "string" || !value.startsWith(REFERENCE)) continue;
    return { name, digest: value.slice(REFERENCE.length) };
  }
}

/** The reverse of `withReference`. If the text is not among those given, the reference stays. */
export function withText<Game extends Pick<Setup, "options">>(
  game: Game,
  texts: ReadonlyMap<string, string | undefined>,
): Game {
  const reference = referenceOf(game);
  const text = reference && texts.get(reference.digest);
  return text ? { ...game, options: { ...game.options, [reference.name]: text } } : game;
}
