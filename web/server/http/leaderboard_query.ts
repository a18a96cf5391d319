import { checkForm, checkValue, valueOfText } from "../../engine/binding/checks.ts";
import { catalog } from "../../engine/catalog.ts";
import { checkMode, parseSetup, type Setup, setupKey } from "../../engine/setup.ts";
import {
  MAX_OWN_IDS,
  PAGE_SIZE,
  type Period,
  PERIODS,
  RANKED_PLAYERS,
  type RankedPlayer,
} from "../../scores/api.ts";
import { challengeOf } from "../daily.ts";
import { nameKeyOf } from "../digests.ts";
import { checkRequest, Refusal } from "../refusal.ts";
import { leaderboardKey } from "../store/leaderboards.ts";
import { CURSOR, type LeaderboardRequest, parseCursor } from "../store/ranking.ts";

const IDS = new RegExp(`^\\d{1,15}(,\\d{1,15}){0,${MAX_OWN_IDS - 1}}$`);

/** The parameters that are not a game's options. */
const PARAMETERS = [
  "mode",
  "daily",
  "revision",
  "player",
  "period",
  "limit",
  "next",
  "own",
  "each",
  "name",
];

/** Longer than any name. */
const NAME = /^.{1,256}$/;

export interface LeaderboardQuery extends LeaderboardRequest {
  /** The leaderboard of all time, or of the day, whose changes include this one's. */
  readonly main: string;
}

type Selection = Omit<LeaderboardRequest, "leaderboard"> & { player: RankedPlayer; period: Period };

export function readEach(query: URLSearchParams): "best" | undefined {
  const each = query.get("each");
  if (each === null) return undefined;
  return checkRequest(() => checkValue<"best">("", "each", each, ["best"]));
}

/** The parameters that do not depend on the game. */
function readSelection(query: URLSearchParams): Selection {
  const { player = "person", period = "all", limit = `${PAGE_SIZE.default}`, next, own, name } =
    Object
      .fromEntries(query);
  if (next !== undefined) checkForm("next", next, CURSOR, "the next of an earlier answer");
  if (own !== undefined) checkForm("own", own, IDS, `1 to ${MAX_OWN_IDS} ids with commas between`);
  if (name !== undefined) checkForm("name", name, NAME, "a name");
  if (name !== undefined && query.has("each")) {
    throw new Refusal("request", "name and each are both given; give one of them");
  }
  return {
    each: readEach(query),
    nameKey: name && nameKeyOf(name),
    player: checkValue("", "player", player, RANKED_PLAYERS),
    period: checkValue("", "period", period, PERIODS),
    limit: checkValue("", "limit", valueOfText(limit), PAGE_SIZE),
    after: parseCursor(next ?? ""),
    ownIds: own?.split(",").map(Number),
  };
}

/** The game asked for. What is left out comes from the day's challenge, or else from the defaults. */
function readSetup(query: URLSearchParams, challenge: Setup | undefined): Setup {
  const mode = checkMode(query.get("mode") ?? challenge?.mode);
  const given = [...query].filter(([name]) => !PARAMETERS.includes(name));
  const implied = Object.entries(mode === challenge?.mode ? challenge.options : {})
    .filter(([name]) => !query.has(name))
    .map(([name, value]) => [name, String(value)] as const);
  return parseSetup(mode, [...given, ...implied]);
}

/** Reads the query of `GET /api/scores`, or throws. */
export function readLeaderboardQuery(query: URLSearchParams, nowMs: number): LeaderboardQuery {
  const twice = PARAMETERS.find((name) => query.getAll(name).length > 1);
  if (twice) throw new Refusal("request", `${twice} is given twice; give it once`);
  const { player, period, ...page } = checkRequest(() => readSelection(query));
  const daily = query.get("daily");
  if (daily !== null && period !== "all") {
    throw new Refusal("request", `daily and period=${period} are both given; give one of them`);
  }
  const setup = readSetup(query, daily === null ? undefined : challengeOf(daily, nowMs));
  const newest = catalog[setup.mode].revision;
  const asked = valueOfText(query.get("revision") ?? `${newest}`);
  const revision = checkValue<number>(setup.mode, "revision", asked, { min: 1, max: newest });
  const contest = { setup: setupKey(setup), revision, player, daily };
  return {
    ...page,
    leaderboard: leaderboardKey(contest, period, nowMs),
    main: leaderboardKey(contest, "all", nowMs),
  };
}
