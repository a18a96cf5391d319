import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { catalog } from "../catalog.ts";
import { CoilError, quote } from "../errors.ts";
import {
  checkDate,
  checkForm,
  checkMarks,
  checkText,
  checkVersion,
  type Fields,
  isFields,
  SAFE_INTEGERS,
} from "../fields.ts";
import { checkSeed, checkSetup, checkValue } from "../setup.ts";
import {
  type Declarations,
  MARKS,
  PLAYERS,
  type Replay,
  REPLAY_FORMAT,
  REPLAY_LIMITS,
  type ReplayLimits,
} from "./format.ts";
import { earlySteps, RunReader } from "./runs.ts";

function unreadable(reason: string): CoilError {
  return new CoilError("replay-unreadable", `replay: ${reason}`);
}

/** A file in UTF-16 that does not say so. The page has its own words for this cause. */
export class UnmarkedUtf16Error extends CoilError {
  constructor() {
    super("replay-unreadable", "replay: it is UTF-16 with no byte order mark; save it as UTF-8");
  }
}

function tooLong(found: string, limit: string): CoilError {
  return new CoilError("replay-too-long", `replay: it has ${found}; the limit is ${limit}`);
}

/** Refuses a replay by its size alone, before it is read. */
export function checkReplaySize(bytes: number, maxBytes: number = REPLAY_LIMITS.bytes): void {
  if (bytes > maxBytes) throw tooLong(`${bytes} bytes`, `${maxBytes} bytes`);
}

/** Reads a replay file, in UTF-8 or, with a byte order mark, UTF-16. It does not play it. */
export function parseReplay(
  file: string | Uint8Array | ArrayBuffer,
  limits: Partial<ReplayLimits> = {},
): Replay {
  if (file instanceof ArrayBuffer) file = new Uint8Array(file);
  if (typeof file !== "string" && !ArrayBuffer.isView(file)) {
    throw unreadable(`the file is ${quote(file)}; it must be text or bytes`);
  }
  checkReplaySize(file.length, limits.bytes);
  if (typeof file !== "string") {
    file = new TextDecoder(getBOMEncoding(file) ?? "utf-8").decode(file);
  }
  const text = file.trim();
  if (text.slice(0, 3).includes("{\0")) throw new UnmarkedUtf16Error();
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
export function checkReplay(value: unknown, limits: Partial<ReplayLimits> = {}): Replay {
  if (!isFields(value)) throw unreadable(`it is ${quote(value)}; it must be an object`);
  const replay = asReplayFault(() => checkFields(value));
  const { steps = REPLAY_LIMITS.steps, bytes } = limits;
  checkReplaySize(replay.inputs.length + (replay.early?.length ?? 0), bytes);
  if (replay.steps > steps) throw tooLong(`${replay.steps} steps`, `${steps}`);
  checkStepCounts(replay);
  return replay;
}

/** A wrong field is a fault of the file, not of the call. */
function asReplayFault(check: () => Replay): Replay {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof CoilError)) throw error;
    if (error.code === "setup") throw unreadable(error.message);
    throw new CoilError(error.code, `replay: ${error.message}`);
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
    inputs: checkText("inputs", fields.inputs),
    ...(fields.early !== undefined && { early: checkText("early", fields.early) }),
    ...checkDeclarations(fields),
    steps: checkValue("", "steps", fields.steps, { ...SAFE_INTEGERS, min: 0 }),
    score: checkValue("", "score", fields.score, SAFE_INTEGERS),
    hash: checkForm("hash", fields.hash, /^[0-9a-f]{16}$/, "16 hexadecimal digits"),
  };
}

function checkDeclarations({ player, marks: listed = [], daily }: Fields): Declarations {
  const marks = checkMarks(listed, MARKS);
  return {
    player: checkValue("", "player", player, PLAYERS),
    ...(marks.length > 0 && { marks }),
    ...(daily !== undefined && { daily: checkDate("daily", daily) }),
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
