import type { InputName } from "../../engine/binding/inputs.ts";
import type { Mode } from "../../engine/catalog.ts";
import { addressOf } from "./files.ts";
import { BOT_LIMITS, type Fault, type Reply, type Request } from "./sandbox/protocol.ts";
import { inputsOf, waitsToReturn } from "./seating.ts";

/** The interpreter cannot look at its clock inside one long operation, such as a huge sort. */
const PATIENCE_MS = 4 * BOT_LIMITS.callMs;

export class BotError extends Error {
  override name = "BotError";

  constructor(readonly fault: Fault) {
    super(`bot: ${fault.kind}`);
  }
}

/**
 * A player's code, in a worker: a state goes in, and an input comes out. It takes one call at a time.
 * Each may throw a `BotError`, after which the bot must be started again.
 */
export class Bot {
  #worker: Worker | undefined;
  #loading!: Promise<unknown>;
  #hear: (reply: Reply) => void = () => {};

  constructor(private readonly onLog: (lines: readonly string[]) => void = () => {}) {}

  /** Loads the interpreter, which can take a second. `start` does so too, where that is left to it. */
  load(): Promise<unknown> {
    if (!this.#worker) {
      const worker = this.#worker = new Worker(addressOf("worker"));
      worker.onmessage = ({ data }) => this.#hear(data);
      worker.onerror = () => this.#hear({ fault: { kind: "not-loaded" }, log: [] });
      this.#loading = this.#nextReply();
    }
    return this.#loading;
  }

  /** Runs the code from its top, with nothing left of an earlier game. */
  async start(code: string, seed: number): Promise<void> {
    await this.load();
    await this.#ask({ code, seed });
  }

  async move(mode: Mode, state: object): Promise<InputName> {
    if (waitsToReturn(state)) return "none";
    const { answer } = await this.#ask({ state: JSON.stringify(state) });
    const input = inputsOf(mode).find((name) => answer === `"${name}"`);
    if (!input) throw new BotError({ kind: "answer", detail: answer });
    return input;
  }

  /** Ends the worker, whatever it is doing. A call that is under way throws. */
  stop(): void {
    this.#hear({ fault: { kind: "time" }, log: [] });
    this.#endWorker();
  }

  #endWorker(): void {
    this.#hear = () => {};
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #ask(request: Request): Promise<Reply> {
    this.#worker!.postMessage(request);
    const timer = setTimeout(() => this.stop(), PATIENCE_MS);
    return await this.#nextReply().finally(() => clearTimeout(timer));
  }

  #nextReply(): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#hear = (reply) => {
        if (reply.log.length > 0) this.onLog(reply.log);
        if (!reply.fault) return resolve(reply);
        this.#endWorker();
        reject(new BotError(reply.fault));
      };
    });
  }
}
