import { OtherRulesError } from "../../rooms/confirmed_party.ts";
import type { RoomRefusal } from "../../rooms/protocol.ts";
import { type RequestFault, RoomRequestError } from "../../rooms/requests.ts";

/** Whatever keeps a page out of a room, or keeps a room from doing as it was asked. */
export interface Trouble {
  readonly code: RoomRefusal | RequestFault | "failed";
  /** In English, from the server. */
  readonly detail?: string;
}

export function troubleOf(error: unknown): Trouble {
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof RoomRequestError) return { code: error.fault, detail };
  return { code: error instanceof OtherRulesError ? "version" : "failed", detail };
}
