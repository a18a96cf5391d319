// How anything from outside is checked. Each function returns the value, or throws a `CoilError`
// that names it, says what was found and says what is allowed.

import { type Allowed, CoilError, NotAllowedError, prefixOf, quote } from "./errors.ts";

type Plain = number | boolean | string;

/** An object that is yet to be checked. */
export type Fields = Record<string, unknown>;

export const SAFE_INTEGERS = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

export function wrongValue(context: string, name: string, value: unknown, must: string): CoilError {
  return new CoilError(
    "setup",
    `${prefixOf(context)}${name} is ${quote(value)}; it must be ${must}`,
  );
}

export function isAllowed(value: unknown, allowed: Allowed): value is Plain {
  if (!("min" in allowed)) return allowed.includes(value as Plain);
  return typeof value === "number" && Number.isInteger(value) &&
    value >= allowed.min && value <= allowed.max;
}

export function checkValue<Value extends Plain>(
  context: string,
  name: string,
  value: unknown,
  allowed: Allowed,
): Value {
  if (isAllowed(value, allowed)) return value as Value;
  throw new NotAllowedError("setup", context, name, value, allowed);
}

/** A Map or URLSearchParams has no keys of its own, and would pass for an object with no fields. */
export function isFields(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** An argument such as `{ seed: 1 }`, in which a misspelled `kind` of field must not pass unnoticed. */
export function checkNamed(
  context: string,
  kind: string,
  given: unknown,
  names: readonly string[],
): Fields {
  if (!isFields(given)) {
    const found = `${context}: ${kind}s are ${quote(given)}`;
    throw new CoilError("setup", `${found}; they must be an object of plain fields`);
  }
  for (const name of Object.keys(given)) checkValue(context, kind, name, names);
  return given;
}

export function checkText(name: string, text: unknown): string {
  if (typeof text === "string") return text;
  throw wrongValue("", name, text, "text");
}

export function checkForm(name: string, text: unknown, form: RegExp, formName: string): string {
  if (typeof text === "string" && form.test(text)) return text;
  throw wrongValue("", name, text, formName);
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

/** What a text from a URL or a command line means. Anything but plain digits or a flag stays text. */
export function valueOfText(text: string): Plain {
  if (text === "true" || text === "false") return text === "true";
  return /^(\d{1,15}|-[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}
