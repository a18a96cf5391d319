import { catalog } from "../catalog.ts";
import { isDate } from "../daily.ts";
import { CoilError, quote } from "../errors.ts";
import { checkSeed, checkSetup, checkValue } from "../setup.ts";
import { decodeUnicode } from "../unicode.ts";
import {
  type Declarations,
  type Mark,
  MARKS,
  PLAYERS,
  type Replay,
  REPLAY_FORMAT,
  REPLAY_LIMITS,
  type ReplayLimits,
} from "./format.ts";
import { earlySteps, RunReader } from "./runs.ts";

type Fields = Record<string, unknown>;

const SAFE_INTEGERS = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

function unreadable(reason: string): CoilError {
  return new CoilError("replay-unreadable", `replay: ${reason}`);
}

function tooLong(found: string, limit: string): CoilError {
  return new CoilError("replay-too-long", `replay: it has ${found}; the limit is ${limit}`);
}

/** Refuses a replay by its size alone, before it is read. */
export function checkReplaySize(bytes: number, limits: ReplayLimits = REPLAY_LIMITS): void {
  if (bytes > limits.bytes) throw tooLong(`${bytes} bytes`, `${limits.bytes} bytes`);
}

/** Reads a replay file, in any encoding of Unicode that an editor saves. It does not play it. */
export function parseReplay(
  file: string | Uint8Array | ArrayBuffer,
  limits: ReplayLimits = REPLAY_LIMITS,
): Replay {
  if (file instanceof ArrayBuffer) file = new Uint8Array(file);
  if (typeof file !== "string" && !ArrayBuffer.isView(file)) {
    throw unreadable(`the file is ${quote(file)}; it must be text or bytes`);
  }
  checkReplaySize(file.length, limits);
  const text = (typeof file === "string" ? file : decodeUnicode(file)).trim();
  if (!text) throw unreadable("the file is empty");
  if (!text.startsWith("{")) throw unreadable(`it starts with ${quote(text)}; it must be JSON`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw unreadable("it is not whole JSON; the file is cut short or damaged");
  }
  return checkReplay(value, limits);
}

/** Checks that a value has the form of a replay, and returns its known fields. It does not play it. */
export function checkReplay(value: unknown, limits: ReplayLimits = REPLAY_LIMITS): Replay {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw unreadable(`it is ${quote(value)}; it must be an object`);
  }
  try {
    const replay = checkFields(value as Fields);
    checkReplaySize(replay.inputs.length + (replay.early?.length ?? 0), limits);
    if (replay.steps > limits.steps) throw tooLong(`${replay.steps} steps`, `${limits.steps}`);
    checkStepCounts(replay);
    return replay;
  } catch (error) {
    throw error instanceof CoilError && error.code === "setup" ? unreadable(error.message) : error;
  }
}

function checkFields(fields: Fields): Replay {
  checkVersion("format", fields.format, REPLAY_FORMAT);
  const { mode, options } = checkSetup(fields.mode, fields.options);
  return {
    format: REPLAY_FORMAT,
    mode,
    revision: checkVersion("revision", fields.revision, catalog[mode].revision),
    options,
    seed: checkSeed(fields.seed),
    inputs: checkText("inputs", fields.inputs, /^/, "text"),
    ...(fields.early !== undefined && { early: checkText("early", fields.early, /^/, "text") }),
    ...checkDeclarations(fields),
    steps: checkValue("", "steps", fields.steps, { ...SAFE_INTEGERS, min: 0 }),
    score: checkValue("", "score", fields.score, SAFE_INTEGERS),
    hash: checkText("hash", fields.hash, /^[0-9a-f]{16}$/, "16 hexadecimal digits"),
  };
}

function checkVersion(name: string, version: unknown, newest: number): number {
  if (typeof version === "number" && Number.isInteger(version) && version > newest) {
    const message =
      `replay: ${name} ${version} is newer than this Coil, which reads up to ${newest}`;
    throw new CoilError("replay-newer", message);
  }
  return checkValue("", name, version, newest === 1 ? [1] : { min: 1, max: newest });
}

function checkText(
  name: string,
  text: unknown,
  form: Pick<RegExp, "test">,
  formName: string,
): string {
  if (typeof text === "string" && form.test(text)) return text;
  throw unreadable(`${name} is ${quote(text)}; it must be ${formName}`);
}

function checkDeclarations({ player, marks = [], daily }: Fields): Declarations {
  if (!Array.isArray(marks)) throw unreadable(`marks is ${quote(marks)}; it must be a list`);
  for (const mark of marks) checkValue<Mark>("", "a mark", mark, MARKS);
  return {
    player: checkValue("", "player", player, PLAYERS),
    ...(marks.length > 0 && { marks: MARKS.filter((mark) => marks.includes(mark)) }),
    ...(daily !== undefined &&
      { daily: checkText("daily", daily, { test: isDate }, "a date as YYYY-MM-DD") }),
  };
}

function checkStepCounts({ mode, inputs, early, steps }: Replay): void {
  const runs = new RunReader(inputs, catalog[mode].inputs);
  let total = 0;
  while (runs.next()) total += runs.count;
  if (total !== steps) {
    throw new CoilError(
      "replay-false",
      `replay: it claims ${steps} steps, but its inputs make ${total}`,
    );
  }
  for (const [step] of earlySteps(early)) {
    if (step > steps) throw unreadable(`early names step ${step}; the last is ${steps}`);
  }
}
