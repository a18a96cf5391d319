import { parseSeed, parseSetup, setupKey } from "../engine/setup.ts";
import { RepeatedError } from "../engine/errors.ts";
import type { Terms } from "../play/terms.ts";
import type { Route } from "./router.ts";

export const HOME_LINK = "#/";

export function playLink(terms: Terms): string {
  if (terms.daily) return `#/daily/${terms.daily}`;
  const link = `#/${terms.watched ? "watch" : "play"}/${setupKey(terms)}`;
  return terms.seed === undefined
    ? link
    : `${link}${link.includes("?") ? "&" : "?"}seed=${terms.seed}`;
}

/** Where the autopilot plays with these options, and on this seed if there is one. */
export function pilotLink({ mode, options, seed }: Terms): string {
  return playLink({ mode, options, seed, watched: true });
}

/** Refuses an address that says two things at once, rather than choose one of them silently. */
export function checkNoRepeats(query: URLSearchParams): void {
  const seen = new Set<string>();
  for (const name of query.keys()) {
    if (seen.has(name)) throw new RepeatedError("", name);
    seen.add(name);
  }
}

/** The terms that a play link names. Throws a `CoilError` that says what is allowed. */
export function termsOf({ subject, query }: Route): Terms {
  const setup = parseSetup(subject || undefined, [...query].filter(([name]) => name !== "seed"));
  const [seed] = query.getAll("seed").map(parseSeed);
  return { ...setup, seed };
}
