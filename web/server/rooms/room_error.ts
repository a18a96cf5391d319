import { CoilError } from "../../engine/binding/errors.ts";
import type { RoomRefusal } from "../../rooms/protocol.ts";
import { Refusal } from "../refusal.ts";

/** A refusal over a socket. Its message is meant for the client. */
export class RoomError extends Error {
  constructor(readonly code: RoomRefusal, message: string) {
    super(message);
  }
}

/** The refusal that an error stands for, or nothing if it is a fault of the server's own. */
export function asRoomError(error: unknown): RoomError | undefined {
  if (error instanceof RoomError) return error;
  if (error instanceof CoilError) {
    return new RoomError(error.code === "no-memory" ? "busy" : "bad-game", error.message);
  }
  if (error instanceof Refusal) {
    return new RoomError(error.code === "round-running" ? "bad-message" : "busy", error.message);
  }
}
