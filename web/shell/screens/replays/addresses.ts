// Where a replay is, as what follows `#/replay/` or `#/race/`.

import type { Replay } from "../../../engine/replay/format.ts";
import { fetchReplay } from "../../../play/leaderboard/client.ts";
import { isPacked, packReplay, unpackReplay } from "../../../play/replays/link.ts";
import { ReplayRefusal } from "../../../play/replays/refusal.ts";
import { replayOf, scoreById } from "../../../play/storage/scores.ts";
import type { Entry } from "../../../scores/api.ts";
import { checkName } from "../../../scores/names.ts";
import type { Route } from "../../router.ts";

export const OPEN_REPLAY_LINK = "#/replay";

export interface FoundReplay {
  readonly replay: Replay;
  readonly address: string;
  /** Empty if unknown. */
  readonly name: string;
  /** Only for a game played on this device. */
  readonly scoreId?: string;
}

/** The last file opened that was too long for a link. It lasts until the page closes. */
let held: { address: string; replay: Replay } | undefined;

export function replayLink(address: string): string {
  return `#/replay/${address}`;
}

export function raceLink(address: string): string {
  return `#/race/${address}`;
}

export function addressOfEntry({ id, name }: Entry): string {
  return `entry/${id}?${new URLSearchParams({ name })}`;
}

/** An address that holds the replay itself, where it fits, so that reloading and Back both work. */
export function addressOfFile(replay: Replay): string {
  return packReplay(replay) ?? (held = { address: `file/${replay.hash}`, replay }).address;
}

/** This page's whole address, for others to open, with another hash. */
export function fullLink(hash: string): string {
  return location.origin + location.pathname + hash;
}

export async function findReplay({ subject, query }: Route): Promise<FoundReplay> {
  if (isPacked(subject)) return { replay: unpackReplay(subject), address: subject, name: "" };
  if (subject === held?.address) return { ...held, name: "" };
  const entryId = /^entry\/(\d{1,15})$/.exec(subject)?.[1];
  if (entryId) {
    const checked = checkName(query.get("name") ?? "");
    const name = "name" in checked ? checked.name : "";
    const address = `${subject}?${new URLSearchParams({ name })}`;
    return { replay: await fetchReplay(Number(entryId)), address, name };
  }
  const [replay, score] = await Promise.all([replayOf(subject), scoreById(subject)]);
  if (!replay) throw new ReplayRefusal("not-kept", "replay: this browser has none of that id");
  return { replay, address: subject, name: score?.name ?? "", scoreId: subject };
}
