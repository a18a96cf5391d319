import { catalog } from "../../../web/engine/catalog.ts";
import type { Game } from "../../../web/engine/game.ts";
import type { Replay } from "../../../web/engine/replay/format.ts";
import type { RoomAddress } from "../../../web/rooms/address.ts";
import { RoomBot } from "../../../web/rooms/bot.ts";
import {
  type Identity,
  isSameRound,
  RoomClient,
  type RoomEvent,
} from "../../../web/rooms/client.ts";
import { ConfirmedParty } from "../../../web/rooms/confirmed_party.ts";
import type { Dice } from "../../players/random.ts";
import { waitUntil } from "../wait.ts";

/** What stays of someone from one visit to the next. */
export class Person {
  /** Of every state that their own games have been in. The server's copies may have no other. */
  readonly hashes = new Set<string>();
  readonly scores = new Set([0]);

  constructor(readonly identity: Identity, readonly dice: Dice) {}
}

/** A simulated person's open page. It follows Party, and plays at random if they have a name. */
export class Visitor {
  readonly client: RoomClient;
  party: ConfirmedParty | undefined;
  /** The last round that ended while this was connected. */
  sawEndOf = 0;
  /** The server's copies of their tries in races, until they are checked. */
  readonly tries: Replay[] = [];
  readonly #bot: RoomBot;
  #shouldFollow = false;
  #answeredMs = -Infinity;

  constructor(address: RoomAddress, readonly person: Person, readonly faults: string[]) {
    this.client = new RoomClient(address, person.identity);
    this.client.listen((event) => this.#hear(event));
    this.#bot = new RoomBot(this.client, {
      onStep: (game) => this.#play(game),
      onError: (error) => this.fail(String(error)),
    });
  }

  get name(): string {
    return this.person.identity.name ?? "a watcher";
  }

  /** Waits until the server has read all that was sent, and this has heard its answers or been shut out. */
  async settle(): Promise<void> {
    const sentAtMs = performance.now();
    this.client.send({ type: "ping", sentAtMs });
    await waitUntil(
      `${this.name} gets no answer`,
      () => this.#answeredMs >= sentAtMs || this.client.refusal,
    );
  }

  fail(fault: string): void {
    this.faults.push(`${this.name}: ${fault}`);
  }

  close(): void {
    this.#bot.close();
    this.party?.close();
    this.client.close();
  }

  #play(game: Game): void {
    const { hashes, scores, dice } = this.person;
    if (game.mode !== "party") {
      hashes.add(game.hash);
      scores.add(game.score);
    }
    const inputs = catalog[game.mode].inputs.filter((name) => name !== "leave" && name !== "join");
    // The room may have gone on to another game while this one was being opened.
    if (game.mode === this.client.round!.game.mode && dice.oneIn(4)) {
      this.#bot.steer(dice.pick(inputs));
    }
  }

  #hear(event: RoomEvent): void {
    switch (event.type) {
      case "pong":
        this.#answeredMs = event.sentAtMs;
        break;
      case "room":
        if (event.room.phase === "over") this.sawEndOf = event.room.rounds;
        break;
      case "refused":
        // A hello that is lost with the network is late too.
        if (!event.final && event.code !== "idle") this.fail(`refused: ${event.message}`);
        break;
      case "step":
        // The game would mend itself, and so end on the right hash all the same.
        if (this.#shouldFollow && !this.party!.isFollowing) this.fail("a step gave another hash");
        break;
      case "round": {
        const { round } = event;
        this.#shouldFollow = false;
        if (round.game.race && round.played) this.tries.push(round.played);
        if (isSameRound(round, this.party?.round)) break;
        this.party?.close();
        this.party = round.game.race ? undefined : new ConfirmedParty(this.client, round);
        this.party?.listeners.add({
          onJump: () => this.#shouldFollow = true,
          onError: (error) => this.fail(String(error)),
        });
      }
    }
  }
}
