import type { MiddlewareHandler } from "hono";
import { busy } from "../refusal.ts";

/** Lets a stop wait for the requests under way. Deno's own shutdown would cut their uploads short. */
export class Door {
  readonly #inside = new Set<Promise<void>>();
  #open = true;

  readonly admit: MiddlewareHandler = async (_context, next) => {
    if (!this.#open) throw busy("the server is stopping");
    const answering = next();
    this.#inside.add(answering);
    await answering.finally(() => this.#inside.delete(answering));
  };

  /** Refuses new requests, and resolves once the others are answered. */
  async close(): Promise<void> {
    this.#open = false;
    await Promise.allSettled(this.#inside);
  }
}
