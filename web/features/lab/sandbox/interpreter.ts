// A bot's code in QuickJS. It is given the language itself and `console`, and nothing of the host.

import release from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
  Scope,
  type VmCallResult,
} from "quickjs-emscripten-core";
import { BOT_LIMITS, type Fault, type Reply, type Request } from "./protocol.ts";

const PAGES_PER_MIB = 16;
/** Low enough for QuickJS to stop a recursion, and name its line, before the browser does. */
const STACK_BYTES = 192 * 1024;
const BOT_FILE = "bot.js";

/** Runs inside, before the bot. It gives the function that calls `move`. */
const PRELUDE = `(print, seed) => {
  const { parse, stringify } = JSON;
  function show(value) {
    if (typeof value === "string") return stringify(value);
    if (typeof value !== "object" || value instanceof Error || value instanceof Promise) {
      return String(value);
    }
    const listed = (_, each) => each instanceof Set || each instanceof Map ? [...each] : each;
    try { return stringify(value, listed); } catch { return String(value); }
  }
  const log = (...values) =>
    print(values.map((each) => typeof each === "string" ? each : show(each)).join(" "));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  Math.random = () => {
    let bits = seed = seed + 0x9e3779b9 | 0;
    bits = Math.imul(bits ^ bits >>> 16, 0x21f0aaad);
    bits = Math.imul(bits ^ bits >>> 15, 0x735a2d97);
    return ((bits ^ bits >>> 15) >>> 0) / 2 ** 32;
  };
  return (state) => show(move(parse(state)));
}`;

function shortened(text: string): string {
  return text.length > BOT_LIMITS.textLength ? `${text.slice(0, BOT_LIMITS.textLength)}…` : text;
}

class Stopped {
  constructor(readonly fault: Fault) {}
}

/** After a fault it is of no more use: QuickJS may have been stopped in the middle of anything. */
export class Interpreter {
  #owned = new Scope();
  #context!: QuickJSContext;
  #callMove!: QuickJSHandle;
  #log: string[] = [];
  #deadlineMs = 0;

  static async open(wasmBinary: ArrayBuffer): Promise<Interpreter> {
    // QuickJS's own limit does not count the sizes of blocks in this build, so the memory has one.
    const pages = BOT_LIMITS.memoryMiB * PAGES_PER_MIB;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const variant = newVariant(release as unknown as QuickJSSyncVariant, {
      wasmBinary,
      wasmMemory,
    });
    return new Interpreter(await newQuickJSWASMModuleFromVariant(variant));
  }

  private constructor(private readonly quickJs: QuickJSWASMModule) {}

  answer(request: Request): Reply {
    const log = this.#log = [];
    this.#deadlineMs = performance.now() + BOT_LIMITS.callMs;
    try {
      if ("state" in request) return { answer: this.#move(request.state), log };
      this.#start(request.code, request.seed);
      return { log };
    } catch (error) {
      if (error instanceof Stopped) return { fault: error.fault, log };
      // The browser's own stack ran out, or QuickJS had no room left to report in.
      const isDepth = /stack|recursion/i.test(String(error));
      return { fault: { kind: isDepth ? "depth" : "memory" }, log };
    }
  }

  get #isLate(): boolean {
    return performance.now() > this.#deadlineMs;
  }

  #start(code: string, seed: number): void {
    this.#owned.dispose();
    const { manage } = this.#owned = new Scope();
    const runtime = manage(this.quickJs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.#isLate);
    const context = this.#context = manage(runtime.newContext());
    const run = (source: string, file: string): QuickJSHandle =>
      manage(this.#valueOf(context.evalCode(source, file, { type: "global" })));
    const print = manage(context.newFunction("print", (text) => this.#print(text)));
    const prelude = run(PRELUDE, "prelude");
    const made = context.callFunction(
      prelude,
      context.null,
      print,
      manage(context.newNumber(seed)),
    );
    this.#callMove = manage(this.#valueOf(made));
    run(code, BOT_FILE);
    if (context.getString(run("typeof move", "check")) !== "function") {
      throw new Stopped({ kind: "no-move" });
    }
  }

  #move(state: string): string {
    const context = this.#context;
    const result = context.newString(state)
      .consume((text) => context.callFunction(this.#callMove, context.null, text));
    return shortened(this.#valueOf(result).consume((answer) => context.getString(answer)));
  }

  #print(text: QuickJSHandle): void {
    const room = BOT_LIMITS.logLinesPerCall - this.#log.length;
    if (room >= 0) this.#log.push(room > 0 ? shortened(this.#context.getString(text)) : "…");
  }

  #valueOf(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (!result.error) return result.value;
    const isLate = this.#isLate;
    const thrown = this.#context.dump(result.error);
    const line = Number(new RegExp(`${BOT_FILE}:(\\d+)`).exec(thrown?.stack)?.[1]) || undefined;
    const detail = thrown?.name ? `${thrown.name}: ${thrown.message}` : JSON.stringify(thrown);
    if (isLate) throw new Stopped({ kind: "time", line });
    if (/^\w+: stack overflow/.test(detail)) throw new Stopped({ kind: "depth", line });
    // With no room even for an error, QuickJS throws null, or has no room to describe it.
    if (
      thrown === null || thrown === "" || /^InternalError: (out of memory|string too)/.test(detail)
    ) {
      throw new Stopped({ kind: "memory", line });
    }
    throw new Stopped({ kind: "error", detail: shortened(String(detail)), line });
  }
}
