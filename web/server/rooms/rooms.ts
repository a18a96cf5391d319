import { RateLimit } from "../http/rate_limit.ts";
import { busy, Refusal } from "../refusal.ts";
import { Budget } from "./budget.ts";
import { chooseGame } from "./chosen_game.ts";
import { newHostKey } from "./hosts.ts";
import type { RoomLimits } from "./limits.ts";
import { Room, type RoomParts } from "./room.ts";
import { RoomError } from "./room_error.ts";
import { Scheduler } from "./scheduler.ts";

/** All the rooms of one server, by their codes. */
export class Rooms implements RoomParts {
  readonly scheduler: Scheduler;
  readonly budget: Budget;
  readonly changes: RateLimit;
  readonly longLevels: RateLimit;
  readonly #wrongCodes: RateLimit;
  readonly #rooms = new Map<string, Room>();
  #isClosed = false;

  constructor(readonly limits: RoomLimits, readonly log: (line: string) => void) {
    this.scheduler = new Scheduler((error) => log(`rooms: internal: ${(error as Error).stack}`));
    this.budget = new Budget(limits);
    this.changes = new RateLimit(limits.changes, "changes to rooms");
    this.longLevels = new RateLimit(limits.longLevels, "long levels");
    this.#wrongCodes = new RateLimit(limits.wrongCodes, "wrong codes");
  }

  /** Returns the host's key. */
  async make(client: string, code: string, given: unknown): Promise<string> {
    const game = await chooseGame(given, this);
    this.#checkPlace(client);
    // Last, so that whoever guesses codes this way makes a room with each wrong guess, and soon has no more.
    if (this.#rooms.has(code)) {
      throw new Refusal("room-taken", `there is a room ${code} already; choose another code`);
    }
    const hostKey = newHostKey();
    const room = new Room(this, client, hostKey, game);
    this.#rooms.set(code, room);
    this.#awaitCheck(code, room);
    return hostKey;
  }

  /**
   * Past its limit of wrong codes a client is refused right ones too, or it could go on guessing.
   * A key of the room still gets in, so that one pupil cannot shut out those who are playing.
   */
  find(
    client: string,
    code: string,
    { hostKey, playerKey }: { hostKey?: string; playerKey?: string } = {},
  ): Room | undefined {
    const room = this.#rooms.get(code);
    if (!room) this.#wrongCodes.take(client);
    else if (!room.hosts.check(hostKey) && !room.roster.withKey(playerKey)) {
      this.#wrongCodes.checkLeft(client);
    }
    return room;
  }

  close(reason: RoomError): void {
    this.#isClosed = true;
    for (const room of this.#rooms.values()) room.close(reason);
    this.#rooms.clear();
  }

  #checkPlace(client: string): void {
    const { rooms, roomsPerClient } = this.limits;
    if (this.#isClosed) throw busy("the server is stopping");
    if (this.#rooms.size >= rooms) throw busy(`the server has its limit of ${rooms} rooms`);
    const own = [...this.#rooms.values()].filter((room) => room.client === client);
    if (own.length >= roomsPerClient) {
      throw busy(`this address has made its limit of ${roomsPerClient} rooms`);
    }
  }

  #awaitCheck(code: string, room: Room): void {
    this.scheduler.after(this.limits.checkMs, () => {
      if (this.#isClosed) return;
      room.check();
      if (!room.isIdle) return this.#awaitCheck(code, room);
      this.#rooms.delete(code);
      room.close(new RoomError("idle", "the room has closed, as nothing happened in it"));
    });
  }
}
