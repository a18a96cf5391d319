import { newPlayerKey, type RoomAddress } from "../../../web/rooms/address.ts";
import type { RoomPlayer, RoomState, ToServer } from "../../../web/rooms/protocol.ts";
import { makeNewRoom } from "../../../web/rooms/requests.ts";
import { type Relay, startRelay } from "../../browser/relay.ts";
import { Dice } from "../../players/random.ts";
import { randomRoomGame } from "./games.ts";
import { Person, Visitor } from "./visitor.ts";

const POOR_NETWORK = { roundTripMs: 60, jitterMs: 40 };

/** One room, with a host who stays and only watches, and those who come and go. */
export class SoakedRoom {
  readonly faults: string[] = [];
  readonly host: Visitor;
  readonly guests = new Set<Visitor>();
  /** Those who have closed their page, and whom the room must take back. */
  readonly away = new Set<Person>();
  readonly removed = new Set<Person>();
  /** Each player's points, as worked out from the rounds that have been checked. */
  readonly points = new Map<number, number>();
  /** The players at the very end of the last round, until it is checked. */
  results: RoomPlayer[] | undefined;
  #lastEnded = 0;
  #people = 0;

  static async open(page: string, dice: Dice): Promise<SoakedRoom> {
    const relay = await startRelay(page, POOR_NETWORK);
    const { address, hostKey } = await makeNewRoom(page, randomRoomGame(dice));
    const room = new SoakedRoom(address, relay, dice, hostKey);
    await room.host.settle();
    if (!room.host.client.refusal) return room;
    // The machine stalled, and the empty room closed before its host came.
    await room[Symbol.asyncDispose]();
    return SoakedRoom.open(page, dice);
  }

  private constructor(
    readonly address: RoomAddress,
    readonly relay: Relay,
    private readonly dice: Dice,
    hostKey: string,
  ) {
    this.host = new Visitor(address, new Person({ hostKey }, dice), this.faults);
    const { client } = this.host;
    client.listen((event) => {
      if (event.type !== "room" || event.room.phase !== "over") return;
      if (event.room.rounds > this.#lastEnded) this.results = [...client.players.values()];
      this.#lastEnded = event.room.rounds;
    });
  }

  get state(): RoomState {
    return this.host.client.room!;
  }

  newPerson(plays: boolean): Person {
    const identity = plays ? { name: `Player ${++this.#people}`, playerKey: newPlayerKey() } : {};
    // Dice of their own, as how often they draw depends on the timing.
    return new Person(identity, new Dice(this.dice.between(0, 100_000)));
  }

  /** Opens a page, on a good network or the poor one, and checks how the room answers. */
  async visit(person: Person, expected: "welcome" | "locked" | "removed"): Promise<void> {
    const page = this.dice.oneIn(2) ? this.relay.url : this.address.page;
    const guest = new Visitor({ ...this.address, page }, person, this.faults);
    this.guests.add(guest);
    await guest.settle();
    const answer = guest.client.refusal?.code ?? "welcome";
    if (answer !== expected) guest.fail(`the answer is ${answer}, and should be ${expected}`);
    if (answer !== "welcome") this.dismiss(guest);
  }

  dismiss(guest: Visitor): void {
    guest.close();
    this.guests.delete(guest);
  }

  command(message: ToServer): Promise<void> {
    this.host.client.send(message);
    return this.host.settle();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const visitor of [this.host, ...this.guests]) visitor.close();
    await this.relay[Symbol.asyncDispose]();
  }
}
