import type { MiddlewareHandler } from "hono";
import { busy } from "../refusal.ts";

/** Lets a stop wait for the requests under way, while new ones are told to try again later. */
export class ShutdownGate {
  readonly #underWay = new Set<Promise<void>>();
  #open = true;

  readonly admit: MiddlewareHandler = async (_context, next) => {
    if (!this.#open) throw busy("the server is stopping");
    const answering = next();
    this.#underWay.add(answering);
    await answering.finally(() => this.#underWay.delete(answering));
  };

  /** Refuses new requests, and resolves once the others are answered. */
  async close(): Promise<void> {
    this.#open = false;
    await Promise.allSettled(this.#underWay);
  }
}
