// Where a replay is, as what follows `#/replay/` or `#/race/`.

import type { Entry } from "../../../scores/api.ts";

export const OPEN_REPLAY_LINK = "#/replay";

export function replayLink(address: string): string {
  return `#/replay/${address}`;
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
