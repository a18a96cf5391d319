import * as v from "valibot";
import { catalog } from "../../engine/catalog.ts";
import { quote } from "../../engine/errors.ts";
import { valueOfText } from "../../engine/options.ts";
import { checkMode, checkValue, parseSetup, type Setup, setupKey } from "../../engine/setup.ts";
import { MAX_OWN_IDS, PAGE_SIZE, PERIODS, RANKED_PLAYERS } from "../../scores/api.ts";
import { challengeOf } from "../daily.ts";
import { Refusal } from "../refusal.ts";
import { boardKey } from "../store/boards.ts";
import { type BoardRequest, parseCursor } from "../store/ranking.ts";

const LIMITS = `${PAGE_SIZE.min} to ${PAGE_SIZE.max}`;
const IDS = new RegExp(`^\\d{1,15}(,\\d{1,15}){0,${MAX_OWN_IDS - 1}}$`);

/** The parameters that are not a game's options. Each message says what is allowed. */
const Parameters = v.object({
  mode: v.optional(v.string()),
  daily: v.optional(v.string()),
  revision: v.optional(v.pipe(v.string(), v.transform(valueOfText))),
  player: v.optional(v.picklist(RANKED_PLAYERS, RANKED_PLAYERS.join(" or ")), "person"),
  period: v.optional(v.picklist(PERIODS, PERIODS.join(" or ")), "all"),
  limit: v.optional(
    v.message(
      v.pipe(
        v.string(),
        v.digits(),
        v.transform(Number),
        v.minValue(PAGE_SIZE.min),
        v.maxValue(PAGE_SIZE.max),
      ),
      LIMITS,
    ),
    String(PAGE_SIZE.default),
  ),
  next: v.optional(v.pipe(
    v.string(),
    v.transform(parseCursor),
    v.check((cursor) => cursor !== undefined, "the next of an earlier answer"),
  )),
  own: v.optional(v.pipe(
    v.string(),
    v.regex(IDS, `1 to ${MAX_OWN_IDS} ids with commas between`),
    v.transform((ids) => ids.split(",").map(Number)),
  )),
});

function readParameters(query: URLSearchParams): v.InferOutput<typeof Parameters> {
  const twice = Object.keys(Parameters.entries).find((name) => query.getAll(name).length > 1);
  if (twice) throw new Refusal("request", `${twice} is given twice; give it once`);
  const parsed = v.safeParse(Parameters, Object.fromEntries(query));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const name = v.getDotPath(issue)!;
  throw new Refusal("request", `${name} is ${quote(query.get(name))}; it must be ${issue.message}`);
}

/** The game asked for. What is left out comes from the day's challenge, or else from the defaults. */
function readSetup(query: URLSearchParams, challenge: Setup | undefined): Setup {
  const mode = checkMode(query.get("mode") ?? challenge?.mode);
  const given = [...query].filter(([name]) => !Object.hasOwn(Parameters.entries, name));
  const implied = Object.entries(mode === challenge?.mode ? challenge.options : {})
    .filter(([name]) => !query.has(name))
    .map(([name, value]) => [name, String(value)] as const);
  return parseSetup(mode, [...given, ...implied]);
}

/** Reads the query of `GET /api/scores`, or throws. */
export function readBoardQuery(query: URLSearchParams, nowMs: number): BoardRequest {
  const { daily = null, revision, player, period, limit, next, own } = readParameters(query);
  if (daily !== null && period !== "all") {
    throw new Refusal("request", `daily and period=${period} are both given; give one of them`);
  }
  const setup = readSetup(query, daily === null ? undefined : challengeOf(daily, nowMs));
  const newest = catalog[setup.mode].revision;
  const contest = {
    setup: setupKey(setup),
    revision: checkValue<number>(setup.mode, "revision", revision ?? newest, {
      min: 1,
      max: newest,
    }),
    player,
    daily,
  };
  return { board: boardKey(contest, period, nowMs), limit, after: next, ownIds: own };
}
