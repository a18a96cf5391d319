import { RepeatedError } from "../engine/binding/errors.ts";
import type { Mode } from "../engine/catalog.ts";
import { parseSeed, parseSetup, type Setup } from "../engine/setup.ts";
import type { Entry } from "../scores/api.ts";
import type { MatchSettings } from "./game/live.ts";
import { unpackOption, withPackedText } from "./packed_text.ts";
import type { Route } from "./router.ts";

export const HOME_LINK = "#/";
export const LAB_LINK = "#/lab";
export const ROOM_LINK = "#/room";

/** A setup as an address has it, such as `classic?level=6&walls=false`. A text of one's own is packed. */
export function addressOfSetup(setup: Setup): string {
  const { mode, options } = withPackedText(setup);
  const query = Object.entries(options).map((option) => option.join("=")).join("&");
  return query ? `${mode}?${query}` : mode;
}

/** The reverse of `addressOfSetup`, from its two halves. Throws a `CoilError` that says what is allowed. */
export function setupOfAddress(mode: unknown, query: Iterable<[string, string]>): Setup {
  return parseSetup(mode, [...query].map(([name, value]) => [name, unpackOption(value)]));
}

/** Leads to the challenge of the day on which it is followed. */
export const TODAYS_LINK = "#/daily";

export function dailyLink(date: string): string {
  return `#/daily/${date}`;
}

export function playLink(settings: MatchSettings): string {
  if (settings.daily) return dailyLink(settings.daily);
  const link = `#/${settings.watched ? "watch" : "play"}/${addressOfSetup(settings)}`;
  return settings.seed === undefined
    ? link
    : `${link}${link.includes("?") ? "&" : "?"}seed=${settings.seed}`;
}

/** Where the autopilot plays with these options, and on this seed if there is one. */
export function pilotLink({ mode, options, seed }: MatchSettings): string {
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

/** The settings that a play link names. Throws a `CoilError` that says what is allowed. */
export function settingsOf({ subject, query }: Route): MatchSettings {
  const setup = setupOfAddress(
    subject || undefined,
    [...query].filter(([name]) => name !== "seed"),
  );
  const [seed] = query.getAll("seed").map(parseSeed);
  return { ...setup, seed };
}

export function mapLink(mode: Mode): string {
  return `#/map/${mode}`;
}

// An `address` below is where a replay is: what follows `#/replay/` or `#/race/`.

export const OPEN_REPLAY_LINK = "#/replay";

/** A game of several seats opens from `seat`, or else from the first. */
export function replayLink(address: string, seat?: number): string {
  return `#/replay/${address}${seat ? `?seat=${seat}` : ""}`;
}

export function raceLink(address: string): string {
  return `#/race/${address}`;
}

export function addressOfEntry({ id }: Pick<Entry, "id">): string {
  return `entry/${id}`;
}

/** This page's whole address, for others to open, with another hash. */
export function fullLink(hash: string): string {
  return location.origin + location.pathname + hash;
}
