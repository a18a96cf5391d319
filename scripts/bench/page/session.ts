import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContextOptions, CDPSession, Page } from "playwright-core";
import { launchChromium } from "../../browser/chromium.ts";
import { startStaticHost } from "../../browser/static_host.ts";

const SMALL_SCREEN = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };

export interface Tab extends AsyncDisposable {
  readonly page: Page;
  readonly cdp: CDPSession;
}

export interface Session extends AsyncDisposable {
  readonly url: string;
  /** A tab in a new profile, so with an empty cache. */
  newTab(options?: BrowserContextOptions): Promise<Tab>;
}

/** What `coil.state()` gives, as far as the benchmarks read it. */
export interface PageState {
  step: number;
  phase: string;
  heading?: string;
  body?: [number, number][];
}

declare global {
  var coil: { state(): PageState | null };
}

const SETTLING = { spellMs: 150, mostCpuSeconds: 0.02, mostSpells: 40 };

/**
 * A new window of a desktop Chromium spends most of a second of CPU on its own address bar. On two cores
 * that would be taken from the page, so it is waited out while the tab is still blank.
 */
async function untilWindowSettles(browser: CDPSession): Promise<void> {
  for (let spell = 0, before = -Infinity; spell < SETTLING.mostSpells; spell++) {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const seconds = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    if (Math.abs(seconds - before) <= SETTLING.mostCpuSeconds) return;
    before = seconds;
    await sleep(SETTLING.spellMs);
  }
}

export async function startSession(browserFlags: string[] = []): Promise<Session> {
  const host = startStaticHost();
  const browser = await launchChromium(browserFlags);
  const browserCdp = await browser.newBrowserCDPSession();
  return {
    url: host.url,
    async newTab(options) {
      const context = await browser.newContext({
        ...SMALL_SCREEN,
        serviceWorkers: "block",
        ...options,
      });
      const page = await context.newPage();
      await untilWindowSettles(browserCdp);
      return {
        page,
        cdp: await context.newCDPSession(page),
        [Symbol.asyncDispose]: () => context.close(),
      };
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      await host.stop();
    },
  };
}

export async function slowDown({ cdp }: Tab, rate: number): Promise<void> {
  await cdp.send("Emulation.setCPUThrottlingRate", { rate });
}

/** Call it before the page loads. */
export async function fixResolution({ page }: Tab, choice: "sharp" | "auto"): Promise<void> {
  await page.addInitScript(`localStorage.setItem("coil.1.resolution", '"${choice}"')`);
}

/** Opens a game, and returns the page's time at the end of the first frame in which it is ready. */
export async function openUntilReady(page: Page, address: string): Promise<number> {
  await page.goto(address, { waitUntil: "commit" });
  const ready = await page.waitForFunction(() =>
    globalThis.coil?.state()?.phase === "ready" && performance.now()
  );
  return await ready.jsonValue() as number;
}
