import {
  checkForm,
  checkNamed,
  checkText,
  checkValue,
  checkVersion,
  type Fields,
  isFields,
  SAFE_INTEGERS,
  wrongValue,
} from "../binding/checks.ts";
import { CoilError, quote } from "../binding/errors.ts";
import { catalog } from "../catalog.ts";
import { checkSeed, checkSetup, seatsOf } from "../setup.ts";
import {
  checkDeclarations,
  formatFor,
  inputTexts,
  NEWEST_FORMAT,
  type Replay,
  REPLAY_LIMITS,
  type ReplayLimits,
  textLengthOf,
  unreadable,
} from "./format.ts";
import { nextEarlyStep, RunReader } from "./runs.ts";

function tooLong(found: string, limit: string): CoilError {
  return new CoilError("replay-too-long", `replay: it has ${found}; the limit is ${limit}`);
}

/** With the defaults filled in. A list's `map` passes an index and a third argument, and so no limits. */
export function checkLimits(given: unknown, argumentCount: number): ReplayLimits {
  const limits = { ...REPLAY_LIMITS };
  if (argumentCount === 3 && typeof given === "number") return limits;
  const fields = checkNamed("replay", "limit", given, Object.keys(limits));
  for (const name of ["steps", "bytes"] as const) {
    const { [name]: limit = limits[name] } = fields;
    if (typeof limit === "number" && limit >= 0) limits[name] = limit;
    else throw wrongValue("replay", `the limit of ${name}`, limit, "a number, 0 or more");
  }
  return limits;
}

/** Refuses a replay by its size alone, before it is read. */
export function checkReplaySize(bytes: number, maxBytes: number = REPLAY_LIMITS.bytes): void {
  if (bytes > maxBytes) throw tooLong(`${bytes} bytes`, `${maxBytes} bytes`);
}

/** Checks that a value has the form of a replay, and returns its known fields. It does not play it. */
export function checkReplay(value: unknown, limits: Partial<ReplayLimits> = {}): Replay {
  if (!isFields(value)) throw unreadable(`it is ${quote(value)}; it must be an object`);
  const { steps, bytes } = checkLimits(limits, arguments.length);
  const replay = asReplayFault(() => checkFields(value));
  checkReplaySize(textLengthOf(replay), bytes);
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
  checkVersion("format", fields.format, NEWEST_FORMAT);
  const { mode, options } = checkSetup(fields.mode, fields.options);
  const seats = seatsOf({ mode, options });
  return {
    format: checkValue("", "format", fields.format, [formatFor(seats)]),
    mode,
    revision: checkVersion("revision", fields.revision, catalog[mode].revision),
    options,
    seed: checkSeed(fields.seed),
    inputs: checkInputs(fields.inputs, seats),
    ...(fields.early !== undefined && { early: checkText("early", fields.early) }),
    ...checkDeclarations(fields),
    steps: checkValue("", "steps", fields.steps, { ...SAFE_INTEGERS, min: 0 }),
    score: checkValue("", "score", fields.score, SAFE_INTEGERS),
    hash: checkForm("hash", fields.hash, /^[0-9a-f]{16}$/, "16 hexadecimal digits"),
  };
}

function checkInputs(inputs: unknown, seats: number): Replay["inputs"] {
  if (seats === 1) return checkText("inputs", inputs);
  if (Array.isArray(inputs) && inputs.length === seats) {
    return Array.from(inputs, (text) => checkText("a seat's inputs", text));
  }
  throw wrongValue("", "inputs", inputs, `a list of ${seats} texts, one for each seat`);
}

function checkStepCounts(replay: Replay): void {
  const { mode, steps } = replay;
  for (const text of inputTexts(replay)) {
    let total = 0;
    for (const runs = new RunReader(text, catalog[mode].inputs); runs.next();) total += runs.count;
    if (total === steps) continue;
    const message = `replay: it claims ${steps} steps, but its inputs make ${total}`;
    throw new CoilError("replay-false", message);
  }
  for (let early; (early = nextEarlyStep(replay.early, early));) {
    if (early.step > steps) {
      throw unreadable(`early names step ${early.step}; the last is ${steps}`);
    }
  }
}
