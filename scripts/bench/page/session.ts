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

export async function startSession(browserFlags: string[] = []): Promise<Session> {
  const host = startStaticHost();
  const browser = await launchChromium(browserFlags);
  return {
    url: host.url,
    async newTab(options) {
      const context = await browser.newContext({
        ...SMALL_SCREEN,
        serviceWorkers: "block",
        ...options,
      });
      const page = await context.newPage();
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

/** Opens a game, and returns the page's time at the end of the first frame in which it is ready. */
export async function openUntilReady(page: Page, address: string): Promise<number> {
  await page.goto(address, { waitUntil: "commit" });
  const ready = await page.waitForFunction(() =>
    globalThis.coil?.state()?.phase === "ready" && performance.now()
  );
  return await ready.jsonValue() as number;
}
