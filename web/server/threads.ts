/** The files beside this one that run as threads. Each is also an entry of the package's bundle. */
type WorkerName = "check_worker" | "sqlite_worker";

type Outcome<Reply> = { reply: Reply } | { failure: string };

const EXTENSION = import.meta.url.endsWith(".ts") ? "ts" : "js";

/** A worker thread that answers one call at a time. It starts when needed, also after a stop. */
export class Thread<Request, Reply> {
  #worker: Worker | undefined;
  #pending: PromiseWithResolvers<Reply> | undefined;

  constructor(readonly name: WorkerName) {}

  call(request: Request): Promise<Reply> {
    this.#pending = Promise.withResolvers();
    (this.#worker ??= this.#start()).postMessage(request);
    return this.#pending.promise;
  }

  /** Ends the thread, even in the middle of a call, which then fails with `reason`. */
  stop(reason: Error = new Error(`${this.name} was stopped`)): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#pending?.reject(reason);
  }

  #start(): Worker {
    const url = new URL(import.meta.url.replace(/[^/]*$/, `${this.name}.${EXTENSION}`));
    const worker = new Worker(url, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Outcome<Reply>>) => {
      if ("reply" in data) this.#pending?.resolve(data.reply);
      else this.#pending?.reject(new Error(data.failure));
    };
    worker.onerror = (event) => {
      // Left alone, a thread's crash would end the whole process.
      event.preventDefault();
      if (worker === this.#worker) this.stop(new Error(`${this.name} crashed: ${event.message}`));
    };
    return worker;
  }
}

/** The worker's side of a `Thread`. */
export function answerCalls<Request, Reply>(
  answer: (request: Request) => Reply | Promise<Reply>,
): void {
  const send = (outcome: Outcome<Reply>): void => postMessage(outcome);
  globalThis.onmessage = async ({ data }: MessageEvent<Request>) => {
    try {
      send({ reply: await answer(data) });
    } catch (error) {
      send({ failure: (error as Error).message });
    }
  };
}
