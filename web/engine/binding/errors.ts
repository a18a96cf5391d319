/** What went wrong, for programs and for translated messages. */
export type ErrorCode =
  | "setup"
  | "input"
  | "closed"
  | "no-pilot"
  | "no-replay"
  | "no-wasm"
  | "no-memory"
  | "replay-too-long"
  | "replay-unreadable"
  | "replay-newer"
  | "replay-false";

/** A refusal whose message is one line that names the cause. */
export class CoilError extends Error {
  override name = "CoilError";

  constructor(readonly code: ErrorCode, message: string) {
    super(message);
  }
}

/** The whole numbers between two bounds, or a list of values. */
export type Allowed = { min: number; max: number } | readonly (string | number | boolean)[];

/** A game, option, seed or input that is not among those allowed. */
export class NotAllowedError extends CoilError {
  /** What was given, made safe to show. */
  readonly found: string;
  readonly isMissing: boolean;

  constructor(
    code: ErrorCode,
    context: string,
    readonly subject: string,
    found: unknown,
    readonly allowed: Allowed,
  ) {
    super(code, `${prefixOf(context)}${subject} is ${quote(found)}; ${describeAllowed(allowed)}`);
    this.found = quote(found);
    this.isMissing = found === undefined || found === "";
  }
}

/** An option that a link or a command line names more than once. */
export class RepeatedError extends CoilError {
  constructor(context: string, readonly subject: string) {
    super("setup", `${prefixOf(context)}${quote(subject)} is given twice; give it once`);
  }
}

export function prefixOf(context: string): string {
  return context && `${context}: `;
}

export function describeAllowed(allowed: Allowed): string {
  if ("min" in allowed) return `it must be ${allowed.min} to ${allowed.max}`;
  if (allowed.length === 0) return "there are none to set";
  const last = allowed[allowed.length - 1];
  return `it must be ${allowed.length > 1 ? `${allowed.slice(0, -1).join(", ")} or ` : ""}${last}`;
}

const MAX_QUOTED_LENGTH = 40;

/** Any value as short text that is safe on one line of a terminal. */
export function quote(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return escapeControls(String(value).slice(0, MAX_QUOTED_LENGTH));
  const short = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
  return escapeControls(JSON.stringify(short));
}

/** Spells out the characters that would move a terminal's cursor or reorder its text. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
