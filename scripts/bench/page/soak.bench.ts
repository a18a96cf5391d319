// Ten minutes of play and 200 restarts, on a clock that is wound forward a fifth of a second a frame.

import { type Figure, rounded } from "../report.ts";
import { openUntilReady, startSession, type Tab } from "./session.ts";

const FRAME_MS = 200;
const PLAY_MS = 600_000;
const RESTARTS = 200;
/** Compiled code and the engine's own caches move the heap by this much between collections. */
const HEAP_NOISE_KB = 250;

declare global {
  var wasmMemories: WebAssembly.Memory[];
}

/** Runs in the page. */
function trackWasmMemories(): void {
  globalThis.wasmMemories = [];
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const instance = await Reflect.apply(instantiate, self, args);
      wasmMemories.push(instance.exports.memory);
      return instance;
    },
  });
}

async function kilobytesInUse({ page, cdp }: Tab): Promise<{ heap: number; wasm: number }> {
  await cdp.send("HeapProfiler.collectGarbage");
  const { usedSize } = await cdp.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() =>
    wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)
  );
  return { heap: usedSize / 1000, wasm: wasm / 1000 };
}

async function exercise({ page }: Tab, playMs: number, restarts: number): Promise<void> {
  const phase = (): Promise<string | null> => page.locator(".play").getAttribute("data-phase");
  for (let frame = 0; frame < playMs / FRAME_MS; frame++) {
    if (await phase() !== "playing") await page.keyboard.press("Enter");
    await page.clock.fastForward(FRAME_MS);
  }
  for (let restart = 0; restart < restarts; restart++) {
    await page.keyboard.press("KeyR");
    await page.keyboard.press("Enter");
    await page.clock.fastForward(FRAME_MS);
  }
}

async function* growth(browserFlags: string[], condition: string): AsyncIterable<Figure> {
  await using session = await startSession(browserFlags);
  for (const game of ["turbo?level=10", "arena?size=2048&rivals=4095"]) {
    await using tab = await session.newTab({ deviceScaleFactor: 1 });
    await tab.page.addInitScript(trackWasmMemories);
    await tab.page.clock.install();
    await openUntilReady(tab.page, `${session.url}#/play/${game}`);
    await tab.page.clock.pauseAt(Date.now() + 60_000);
    await exercise(tab, PLAY_MS / 4, RESTARTS / 4);
    const before = await kilobytesInUse(tab);
    await exercise(tab, PLAY_MS, RESTARTS);
    const after = await kilobytesInUse(tab);
    for (const [kind, atMost] of [["heap", HEAP_NOISE_KB], ["wasm", 0]] as const) {
      yield {
        name: `${game}, ${condition}: ${kind} growth`,
        value: after[kind] - before[kind],
        unit: "KB",
        atMost,
        detail: `from ${rounded(before[kind])} KB`,
      };
    }
  }
}

export default async function* (): AsyncIterable<Figure> {
  yield* growth([], "as shipped");
  // Compiled code lives on the heap too. Without it, what grows is data.
  yield* growth(["--js-flags=--no-turbofan --no-maglev --no-sparkplug"], "interpreted");
}
