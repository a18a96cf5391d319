const MAX_NAME_CHARACTERS = 15;

/** Room for 15 of the longest emoji. */
const MAX_NAME_UNITS = 256;

/** A syllable of Burmese or Tibetan can have seven. */
const MAX_MARKS = 8;

export type NameFault = "empty" | "too-long" | "control" | "stacked";

type CheckedName = { name: string } | { fault: NameFault };

export const NAME_FAULT_REASONS: Record<NameFault, string> = {
  "empty": `name is empty; it must be 1 to ${MAX_NAME_CHARACTERS} characters`,
  "too-long": `name is too long; it must be 1 to ${MAX_NAME_CHARACTERS} characters`,
  "control": "name has a control or direction-changing character; it must have none",
  "stacked": `name has a tower of accents; a letter may have at most ${MAX_MARKS} marks`,
};

const CONTROL = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u;
/** U+2800 is the blank of Braille, the usual way to a name that shows nothing. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;
/** Beyond Unicode's own lists: the hair space, and three placeholders that have no shape. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u200a\ufffc\u{16fe4}\u{1d159}]/gu;
const TOWER = new RegExp(`\\p{M}{${MAX_MARKS + 1}}`, "u");

/** A flag, or a letter with what clings or is joined to it. Firefox before 125 has no `Segmenter`. */
const CHARACTER =
  /[\u{1f1e6}-\u{1f1ff}]{2}|.(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\p{L}|\u200d.|[\p{M}\u{1f3fb}-\u{1f3ff}\u0e33\u0eb3\u200c\uff9e\uff9f\u{e0020}-\u{e007f}])*/gu;

/** Characters as a reader counts them: an accented letter or a flag is one. */
function countCharacters(text: string): number {
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(text) : text.matchAll(CHARACTER))]
    .length;
}

/** Like `checkName`, but less strict: a name that an earlier release stored must stay usable. */
export function checkStoredName(typed: string): CheckedName {
  const trimmed = typed.trim();
  if (trimmed.length > MAX_NAME_UNITS) return { fault: "too-long" };
  if (CONTROL.test(trimmed)) return { fault: "control" };
  if (!VISIBLE.test(trimmed)) return { fault: "empty" };
  const name = trimmed.normalize("NFC");
  return countCharacters(name) > MAX_NAME_CHARACTERS ? { fault: "too-long" } : { name };
}

/** A player's name in its one spelling, or why it cannot be used. */
export function checkName(typed: string): CheckedName {
  const checked = checkStoredName(typed);
  if ("fault" in checked) return checked;
  // Not folded, as upper case makes a letter of the Greek iota below.
  const shown = visiblePartOf(checked.name);
  return !VISIBLE.test(shown)
    ? { fault: "empty" }
    : TOWER.test(shown)
    ? { fault: "stacked" }
    : checked;
}

/** What shows of a name, in plain letters with their marks apart. */
function visiblePartOf(name: string): string {
  return name.replace(INVISIBLE, "").normalize("NFKD");
}

/** Equal for names that differ only by case, width, spacing or invisible characters. */
export function foldName(name: string): string {
  // Lower case first, as the capital ẞ has no other way to SS.
  return visiblePartOf(name).toLowerCase().toUpperCase().normalize("NFKD")
    .replace(/[\s\u2800]+/g, " ").trim();
}
