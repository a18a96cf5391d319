import {
  checkForm,
  checkMarks,
  checkText,
  checkValue,
  checkVersion,
  type Fields,
  isFields,
  SAFE_INTEGERS,
} from "../../engine/binding/checks.ts";
import { CoilError, quote } from "../../engine/binding/errors.ts";
import { catalog } from "../../engine/catalog.ts";
import { checkDate } from "../../engine/daily.ts";
import { MARKS } from "../../engine/replay/format.ts";
import { checkReplay } from "../../engine/replay/read.ts";
import { checkMode, checkSetup, type Setup } from "../../engine/setup.ts";
import { isKey, KEY_FORM, RANKED_PLAYERS, type SentScore } from "../api.ts";
import { checkDocument } from "../documents.ts";
import { checkStoredName, NAME_FAULT_REASONS } from "../names.ts";
import { type KeptGame, marksOf, rankingOf, type Score, type ScoreMark } from "../ranking.ts";
import { checkId, checkTime } from "./fields.ts";
import type { BackupEntry } from "./format.ts";

const SCORE_MARKS: readonly ScoreMark[] = [...MARKS, "pilot"];
const COUNTS = { min: 1, max: Number.MAX_SAFE_INTEGER };

function refusal(message: string): CoilError {
  return new CoilError("setup", message);
}

/** Unlike on a shared leaderboard, it may be empty. */
function checkKeptName(name: unknown): string {
  const typed = checkText("name", name);
  const checked = typed ? checkStoredName(typed) : { name: "" };
  if ("fault" in checked) throw refusal(NAME_FAULT_REASONS[checked.fault]);
  return checked.name;
}

/** No option is filled in with its default, which would move the score to another ranking. */
function checkWholeSetup({ mode, options = null, imported }: Fields): Setup {
  const setup = checkSetup(mode, options);
  const given = Object.keys(options!);
  if (imported && given.length === 0) return { mode: setup.mode, options: {} };
  const missing = Object.keys(setup.options).find((name) => !given.includes(name));
  if (missing) throw refusal(`${setup.mode}: option ${missing} is missing`);
  return setup;
}

function checkScore(fields: Fields): Score {
  const { id, score, playedAtMs, name, marks, daily, imported, unfinished, replay } = fields;
  // First, because newer rules may have options that are unknown here.
  const revision = checkVersion(
    "revision",
    fields.revision,
    catalog[checkMode(fields.mode)].revision,
  );
  const isUndated = imported && playedAtMs === undefined;
  return {
    id: checkId("id", id),
    ...checkWholeSetup(fields),
    revision,
    score: checkValue("", "score", score, SAFE_INTEGERS),
    ...(!isUndated && { playedAtMs: checkTime("playedAtMs", playedAtMs) }),
    name: checkKeptName(name),
    marks: checkMarks(marks, SCORE_MARKS),
    ...(daily !== undefined && { daily: checkDate("daily", daily) }),
    ...(imported !== undefined && { imported: checkValue<true>("", "imported", imported, [true]) }),
    ...(unfinished !== undefined &&
      { unfinished: checkValue<true>("", "unfinished", unfinished, [true]) }),
    hasReplay: replay !== undefined,
  };
}

function checkGame(fields: Fields): KeptGame {
  const score = checkScore(fields);
  if (!score.hasReplay) return { score };
  if (score.imported) throw refusal("an imported score cannot have a replay");
  const replay = checkReplay(fields.replay);
  const [listed, played] = [score, { ...replay, marks: marksOf(replay) }].map((game) =>
    [game.score, "in", rankingOf(game), ...game.marks, game.daily].join(" ").trim()
  );
  if (listed !== played) throw refusal(`the score is ${listed}, but its replay has ${played}`);
  return { score, replay };
}

function checkSent({ scoreId, leaderboard, receipt, own, key, withdrawn }: Fields): SentScore {
  if (key !== undefined && !isKey(key)) throw refusal(`key must be ${KEY_FORM}`);
  if (!isFields(receipt)) throw refusal(`receipt is ${quote(receipt)}; it must be an object`);
  const { id, rank, name, score, playedAt, player, daily } = receipt;
  return {
    scoreId: checkId("scoreId", scoreId),
    leaderboard: checkForm("leaderboard", leaderboard, /^.{1,200}$/, "1 to 200 characters"),
    receipt: {
      id: checkValue("receipt", "id", id, COUNTS),
      rank: checkValue("receipt", "rank", rank, COUNTS),
      name: checkKeptName(name),
      score: checkValue("receipt", "score", score, SAFE_INTEGERS),
      playedAt: checkForm("playedAt", playedAt, /^[\dT:.-]{19,29}Z$/, "a time in ISO 8601"),
      player: checkValue("receipt", "player", player, RANKED_PLAYERS),
      ...(daily !== undefined && { daily: checkDate("daily", daily) }),
    },
    own: checkValue("", "own", own, [true, false]),
    ...(key !== undefined && { key }),
    ...(withdrawn !== undefined &&
      { withdrawn: checkValue<true>("", "withdrawn", withdrawn, [true]) }),
  };
}

/** The known fields of one line. Throws a `CoilError` that says what is allowed. */
export function checkEntry(fields: Fields): BackupEntry {
  if ("receipt" in fields) return checkSent(fields);
  if ("kind" in fields) return checkDocument(fields);
  if (!("setting" in fields)) return checkGame(fields);
  const setting = checkForm("setting", fields.setting, /^.{1,200}$/, "1 to 200 characters");
  if (fields.value === undefined) throw refusal(`setting ${quote(setting)} has no value`);
  return { setting, value: fields.value };
}
