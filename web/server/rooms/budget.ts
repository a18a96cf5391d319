import { busy } from "../refusal.ts";
import { MIB, type RoomLimits } from "./limits.ts";

export interface Cost {
  readonly bytes: number;
  /** In each second. */
  readonly workMs: number;
}

export const FREE: Cost = { bytes: 0, workMs: 0 };

/** A part of the budget that one client holds. */
export interface Share {
  /** Holds `cost` in place of what it held. Throws, and changes nothing, if that does not fit. */
  hold(cost: Cost): void;
}

export function times({ bytes, workMs }: Cost, count: number): Cost {
  return { bytes: bytes * count, workMs: workMs * count };
}

function plus(a: Cost, b: Cost): Cost {
  return { bytes: a.bytes + b.bytes, workMs: a.workMs + b.workMs };
}

/** The memory and the work of all rooms. Whatever is costly holds its share before it begins. */
export class Budget {
  readonly #ofAll: Cost;
  readonly #ofOne: Cost;
  readonly #ofRound: Cost;
  readonly #usedBy = new Map<string, Cost>();
  #used = FREE;

  constructor({ memoryBytes, workMs, clientShare, roundShare }: RoomLimits) {
    this.#ofAll = { bytes: memoryBytes, workMs };
    this.#ofOne = times(this.#ofAll, clientShare);
    this.#ofRound = times(this.#ofAll, roundShare);
  }

  get used(): Cost {
    return this.#used;
  }

  /** How many of these one round could hold on a quiet server. */
  howMany({ bytes, workMs }: Cost): number {
    return Math.floor(Math.min(this.#ofRound.bytes / bytes, this.#ofRound.workMs / workMs));
  }

  shareFor(client: string): Share {
    let held = FREE;
    return {
      hold: (cost) => {
        this.#change(client, plus(cost, times(held, -1)));
        held = cost;
      },
    };
  }

  #change(client: string, change: Cost): void {
    const own = plus(this.#usedBy.get(client) ?? FREE, change);
    const all = plus(this.#used, change);
    const checks = [["this server's", all, this.#ofAll], [
      "this address's",
      own,
      this.#ofOne,
    ]] as const;
    for (const [whose, used, most] of checks) {
      if (change.bytes > 0 && used.bytes > most.bytes) {
        throw busy(`${whose} rooms would need over ${Math.round(most.bytes / MIB)} MiB of memory`);
      }
      if (change.workMs > 0 && used.workMs > most.workMs) {
        throw busy(`${whose} rooms would need over ${most.workMs} ms of work each second`);
      }
    }
    this.#used = all;
    if (own.bytes > 0) this.#usedBy.set(client, own);
    else this.#usedBy.delete(client);
  }
}
