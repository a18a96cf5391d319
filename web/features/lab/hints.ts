import type { Mode } from "../../engine/catalog.ts";
import type { Fault } from "./sandbox/protocol.ts";
import { labTexts } from "./texts.ts";

/** Phones curl quotes, and Chinese keyboards type wide marks. Both look much like the plain ones. */
const LOOKALIKE = /[‘’“”。、【】\uff01-\uff5e]/;

/** What a beginner has most likely done, where the fault's own words do not say. */
export function hintFor({ kind, detail, line }: Fault, code: string, mode: Mode): string {
  const { hints } = labTexts.value;
  if (kind === "answer" && detail === "undefined") return hints.noReturn;
  if (mode === "lander" && /\b(body|items|heading)\b/.test(code)) return hints.snakeInLander;
  if (!line || !detail?.startsWith("SyntaxError")) return "";
  const [statement] = (code.split("\n")[line - 1] ?? "").split("//");
  const mark = LOOKALIKE.exec(statement)?.[0];
  return mark ? hints.punctuation(mark) : "";
}
