// Checks for the fields of a stored file. Each throws a `CoilError` that says what is allowed.

import { checkValue, wrongValue } from "./binding/checks.ts";
import { CoilError } from "./binding/errors.ts";
import { isDate } from "./daily.ts";

export function checkText(name: string, text: unknown): string {
  if (typeof text === "string") return text;
  throw wrongValue("", name, text, "text");
}

export function checkForm(name: string, text: unknown, form: RegExp, formName: string): string {
  if (typeof text === "string" && form.test(text)) return text;
  throw wrongValue("", name, text, formName);
}

export function checkDate(name: string, text: unknown): string {
  if (typeof text === "string" && isDate(text)) return text;
  throw wrongValue("", name, text, "a date as YYYY-MM-DD");
}

/** Each mark once, in the order of `allowed`. */
export function checkMarks<Mark extends string>(marks: unknown, allowed: readonly Mark[]): Mark[] {
  if (!Array.isArray(marks)) throw wrongValue("", "marks", marks, "a list");
  for (const mark of marks) checkValue("", "a mark", mark, allowed);
  return allowed.filter((mark) => marks.includes(mark));
}

/** A version from 1 to `newest`. A later one is no damage, and has a code of its own. */
export function checkVersion(name: string, version: unknown, newest: number): number {
  if (typeof version === "number" && Number.isInteger(version) && version > newest) {
    const message = `${name} ${version} is newer than this Coil, which reads up to ${newest}`;
    throw new CoilError("replay-newer", message);
  }
  return checkValue("", name, version, newest === 1 ? [1] : { min: 1, max: newest });
}
