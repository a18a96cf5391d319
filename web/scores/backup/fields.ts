// Fields that several kinds of line have.

import { checkForm, checkValue } from "../../engine/binding/checks.ts";

export function checkId(field: string, id: unknown): string {
  return checkForm(field, id, /^[0-9a-z-]{1,128}$/, "1 to 128 of a to z, 0 to 9 and -");
}

export function checkTime(field: string, ms: unknown): number {
  return checkValue("", field, ms, { min: Date.UTC(1900, 0), max: Date.UTC(9999, 0) });
}
