import { checkValue } from "../../../engine/setup.ts";
import type { Terms } from "../../../play/terms.ts";
import type { Match } from "../../../play/match.ts";
import { PACES, PilotedMatch } from "../../../play/pilot/piloted_match.ts";
import { pilotLink, playLink, termsOf } from "../../links.ts";
import type { Route } from "../../router.ts";

const SPEED_WORDS = PACES.map((pace) => pace === Infinity ? "max" : String(pace));

/** A watch link is a play link that may also name a `speed`. Throws a `CoilError` as `termsOf` does. */
export function readWatchLink(route: Route): { terms: Terms; pace: number } {
  const query = new URLSearchParams(route.query);
  const speed = checkValue<string>("", "speed", query.getAll("speed").join() || "1", SPEED_WORDS);
  query.delete("speed");
  return {
    terms: { ...termsOf({ ...route, query }), watched: true },
    pace: PACES[SPEED_WORDS.indexOf(speed)],
  };
}

/** Where other terms are played as this match is: by the player, or by the autopilot at its present speed. */
export function linkLike(match: Match, terms: Terms): string {
  if (!(match instanceof PilotedMatch)) return playLink(terms);
  const link = pilotLink(terms);
  const speed = SPEED_WORDS[PACES.indexOf(match.pace.value)];
  return speed === "1" ? link : `${link}${link.includes("?") ? "&" : "?"}speed=${speed}`;
}
