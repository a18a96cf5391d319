import type { ApiError } from "../../scores/api.ts";
import { busy, Refusal } from "../refusal.ts";
import type { ProvedGame } from "../store/entering.ts";
import { Thread } from "../threads.ts";
import { FairQueue } from "./fair_queue.ts";

export interface CheckRequest {
  body: Uint8Array;
  nowMs: number;
}

export type CheckReply = ProvedGame | ApiError;

type CheckThread = Thread<CheckRequest, CheckReply>;

export const CHECK_LIMITS = {
  /** One core is left for reading. */
  threads: Math.max(1, Math.min(4, navigator.hardwareConcurrency - 1)),
  waiting: 256,
  /** A whole class finishing together fits. */
  waitingPerClient: 64,
  waitMs: 30_000,
  checkMs: 20_000,
};

/** Checks submissions in worker threads, behind a bounded queue. */
export class CheckPool {
  readonly #limits: typeof CHECK_LIMITS;
  readonly #threads: CheckThread[];
  readonly #idle: CheckThread[];
  readonly #waiting = new FairQueue<PromiseWithResolvers<CheckThread> & { sinceMs: number }>();
  #closed: Refusal | undefined;

  constructor(limits: Partial<typeof CHECK_LIMITS> = {}) {
    this.#limits = { ...CHECK_LIMITS, ...limits };
    this.#threads = Array.from({ length: this.#limits.threads }, () => new Thread("check_worker"));
    this.#idle = [...this.#threads];
  }

  async check(client: string, request: CheckRequest): Promise<ProvedGame> {
    const thread = await this.#take(client);
    const { checkMs } = this.#limits;
    const timer = setTimeout(
      () => thread.stop(busy(`checking the replay took over ${checkMs / 1000} s`)),
      checkMs,
    );
    try {
      const reply = await thread.call(request);
      if ("code" in reply) throw new Refusal(reply.code, reply.error);
      return reply;
    } finally {
      clearTimeout(timer);
      this.#handOn(thread);
    }
  }

  /** Refuses every check that is running, waiting or yet to come. */
  close(): void {
    this.#closed = busy("the server is stopping");
    while (this.#waiting.size > 0) this.#waiting.shift()!.reject(this.#closed);
    for (const thread of this.#threads) thread.stop(this.#closed);
  }

  #take(client: string): CheckThread | Promise<CheckThread> {
    if (this.#closed) throw this.#closed;
    if (this.#idle.length > 0) return this.#idle.pop()!;
    const { waiting, waitingPerClient } = this.#limits;
    if (this.#waiting.size >= waiting || this.#waiting.sizeFor(client) >= waitingPerClient) {
      throw busy("too many replays are waiting to be checked");
    }
    const turn = { ...Promise.withResolvers<CheckThread>(), sinceMs: performance.now() };
    this.#waiting.push(client, turn);
    return turn.promise;
  }

  #handOn(thread: CheckThread): void {
    for (let turn; (turn = this.#waiting.shift());) {
      if (performance.now() - turn.sinceMs <= this.#limits.waitMs) return turn.resolve(thread);
      turn.reject(busy("the replay waited too long for its check"));
    }
    this.#idle.push(thread);
  }
}
