import { checkValue } from "../../engine/binding/checks.ts";
import type { MatchSettings } from "../../ui/game/live.ts";
import type { Match } from "../../ui/game/match.ts";
import { pilotLink, settingsOf } from "../../ui/links.ts";
import type { Route } from "../../ui/router.ts";
import { PACES, PilotedMatch } from "./piloted_match.ts";

const SPEED_WORDS = PACES.map((pace) => pace === Infinity ? "max" : String(pace));

/** A watch link is a play link that may also name a `speed`. Throws a `CoilError` as `settingsOf` does. */
export function readWatchLink(route: Route): { settings: MatchSettings; pace: number } {
  const query = new URLSearchParams(route.query);
  const speed = checkValue<string>("", "speed", query.getAll("speed").join() || "1", SPEED_WORDS);
  query.delete("speed");
  return {
    settings: { ...settingsOf({ ...route, query }), watched: true },
    pace: PACES[SPEED_WORDS.indexOf(speed)],
  };
}

/** Where the autopilot plays with other settings, at the speed that it has in this match. */
export function linkLike(match: Match, settings: MatchSettings): string {
  const link = pilotLink(settings);
  const speed = SPEED_WORDS[PACES.indexOf((match as PilotedMatch).pace.value)];
  return speed === "1" ? link : `${link}${link.includes("?") ? "&" : "?"}speed=${speed}`;
}
