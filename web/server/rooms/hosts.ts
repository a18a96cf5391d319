import { randomBytes } from "node:crypto";
import { digestOf } from "../digests.ts";
import type { Player, Roster } from "./roster.ts";

export function newHostKey(): string {
  return randomBytes(24).toString("base64url");
}

/** Who may run a room. Only digests of keys are kept and compared, so the time that takes tells nothing. */
export class Hosts {
  readonly #firstDigest: string;
  /** The keys of those who were made host. Each lasts as long as its player stays in the room. */
  readonly #madeFor = new Map<Player, string>();
  /** Never, for a room that is run over HTTP alone. */
  #seenAtMs = Infinity;

  constructor(firstKey: string) {
    this.#firstDigest = digestOf(firstKey);
  }

  /** The key's digest, if it is a host's. */
  check(key: string | undefined): string | undefined {
    const digest = key && digestOf(key);
    if (digest === this.#firstDigest) return digest;
    return [...this.#madeFor.values()].find((each) => each === digest);
  }

  hasFirstKey(player: Player): boolean {
    return player.hostKeyDigest === this.#firstDigest;
  }

  noteSeen(): void {
    this.#seenAtMs = performance.now();
  }

  /** Makes the connected player who came first a host too, if the hosts have been away for `awayMs`. */
  replaceIfAway(roster: Roster, awayMs: number): void {
    if (performance.now() - this.#seenAtMs < awayMs) return;
    const [player] = roster.connected;
    if (!player) return;
    const hostKey = newHostKey();
    this.#madeFor.set(player, digestOf(hostKey));
    player.hostKeyDigest = player.connection!.hostKeyDigest = digestOf(hostKey);
    player.connection!.send({ type: "host", hostKey });
    roster.noteChange(player);
    this.noteSeen();
  }

  forget(player: Player): void {
    this.#madeFor.delete(player);
  }

  isValid(digest: string | undefined): boolean {
    return digest === this.#firstDigest || [...this.#madeFor.values()].includes(digest!);
  }
}
