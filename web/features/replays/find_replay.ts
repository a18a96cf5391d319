import type { Replay } from "../../engine/replay/format.ts";
import { checkReplay } from "../../engine/replay/read.ts";
import { API_PATHS } from "../../scores/api.ts";
import { addressOfEntry } from "../../ui/links.ts";
import { packReplay } from "../../ui/packed_replay.ts";
import type { Route } from "../../ui/router.ts";
import { ask, fetchEntry, readOutbox, withBearerKey } from "../leaderboard/mod.ts";
import { replayOf, scoreById } from "../scores/mod.ts";
import { isPacked, NotKeptError, unpackReplay } from "./link.ts";

export interface FoundReplay {
  readonly replay: Replay;
  readonly address: string;
  /** Empty if unknown. */
  readonly name: string;
  /** This device keeps the game, or sent it. */
  readonly isOwn?: boolean;
  /** By seat, if whoever opened it gave them. */
  readonly seatNames?: readonly (string | undefined)[];
}

/** The last file opened that was too long for a link. It lasts until the page closes. */
let held: { address: string; replay: Replay } | undefined;

/** Those of the last replay that was opened with names. They too last until the page closes. */
let named: { hash: string; seatNames: FoundReplay["seatNames"] } | undefined;

/** An address that holds the replay itself, where it fits, so that reloading and Back both work. */
export function addressOfFile(replay: Replay, seatNames?: FoundReplay["seatNames"]): string {
  if (seatNames) named = { hash: replay.hash, seatNames };
  const packed = packReplay(replay);
  if (packed) return packed;
  held = { address: `file/${replay.hash}`, replay };
  return held.address;
}

function foundInAddress(replay: Replay, address: string): FoundReplay {
  const seatNames = named?.hash === replay.hash ? named.seatNames : undefined;
  return { replay, address, name: "", seatNames };
}

async function fetchReplay(entryId: number, key?: string): Promise<Replay> {
  return checkReplay(
    await ask(`${API_PATHS.replays}/${entryId}`, (body) => "inputs" in body, withBearerKey(key)),
  );
}

/** Throws if the address leads to no replay. Anyone can write an address, so it names no player. */
export async function findReplay({ subject }: Route): Promise<FoundReplay> {
  if (isPacked(subject)) return foundInAddress(unpackReplay(subject), subject);
  if (subject === held?.address) return foundInAddress(held.replay, subject);
  const entryId = /^entry\/(\d{1,15})$/.exec(subject)?.[1];
  if (entryId) {
    const id = Number(entryId);
    const [{ name, playedAt }, { sent }] = await Promise.all([fetchEntry(id), readOutbox()]);
    const own = sent.find(({ own, receipt }) =>
      own && receipt.id === id && receipt.playedAt === playedAt
    );
    const replay = await fetchReplay(id, own?.key);
    return { replay, address: addressOfEntry({ id }), name, isOwn: !!own };
  }
  const [replay, score] = await Promise.all([replayOf(subject), scoreById(subject)]);
  if (!replay) throw new NotKeptError();
  return { replay, address: subject, name: score?.name ?? "", isOwn: true };
}
