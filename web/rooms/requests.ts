// What a page asks about a room over HTTP.

import type { Replay } from "../engine/replay/format.ts";
import { checkReplay } from "../engine/replay/read.ts";
import { API_PATHS } from "../scores/api.ts";
import { newRoomCode, type RoomAddress, urlOfRoom } from "./address.ts";
import type { RoomGame, RoomPhase } from "./protocol.ts";

const TIMEOUT_MS = 10_000;
const CODES_TO_TRY = 5;

export type RequestFault = "unreachable" | "no-server" | "no-room" | "taken" | "busy" | "refused";

const FAULT_OF_STATUS: Readonly<Record<number, RequestFault>> = {
  404: "no-room",
  409: "taken",
  429: "busy",
  503: "busy",
};

export class RoomRequestError extends Error {
  constructor(readonly fault: RequestFault, message: string) {
    super(message);
  }
}

/** Whatever has no `field` and is no refusal of Coil's comes from some other server, such as a static host. */
async function ask(url: string, field: string, request?: RequestInit): Promise<unknown> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...request, signal: timeout.signal }).catch(() => null);
    if (!response || [502, 504].includes(response.status)) {
      throw new RoomRequestError("unreachable", `${url} does not answer`);
    }
    const body = await response.json().catch(() => null);
    if (response.ok && body?.[field] !== undefined) return body;
    const message = body?.code && body.error;
    if (typeof message !== "string") throw new RoomRequestError("no-server", `${url} has no rooms`);
    throw new RoomRequestError(FAULT_OF_STATUS[response.status] ?? "refused", message);
  } finally {
    clearTimeout(timer);
  }
}

/** Makes a room with this code, and returns the host's key. */
export async function makeRoom(address: RoomAddress, game: RoomGame): Promise<string> {
  const made = await ask(urlOfRoom(address), "hostKey", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ mode: game.mode, options: game.options, ...game.race }),
  });
  return (made as { hostKey: string }).hostKey;
}

/** Makes a room with a code that is free. */
export async function makeNewRoom(
  page: string,
  game: RoomGame,
): Promise<{ address: RoomAddress; hostKey: string }> {
  for (let tries = 1;; tries++) {
    const address = { page, code: newRoomCode() };
    try {
      return { address, hostKey: await makeRoom(address, game) };
    } catch (error) {
      const isTaken = error instanceof RoomRequestError && error.fault === "taken";
      if (!isTaken || tries === CODES_TO_TRY) throw error;
    }
  }
}

/** Throws unless there is such a room. */
export async function phaseOfRoom(address: RoomAddress): Promise<RoomPhase> {
  return (await ask(urlOfRoom(address), "phase") as { phase: RoomPhase }).phase;
}

/** The last finished round of Party. */
export async function replayOfRoom(address: RoomAddress): Promise<Replay> {
  return checkReplay(await ask(urlOfRoom(address, "/replay"), "inputs"));
}

/** Whether something answers at a page's address that is not Coil's server. */
export async function lacksRooms(page: string): Promise<boolean> {
  // Coil's server refuses this in its own words, and without counting it as a wrong code.
  const asked = ask(new URL(API_PATHS.rooms, page).href, "phase");
  return await asked.then(() => false, ({ fault }) => fault === "no-server");
}
