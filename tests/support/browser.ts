// Drives the built page in a real Chromium, with real input events. The page's clock is held,
// and moves only when a test says so: a busy machine then changes nothing.

import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchLightChromium } from "../../scripts/browser/chromium.ts";
import { startStaticHost } from "../../scripts/browser/static_host.ts";

export const DESKTOP = { viewport: { width: 1100, height: 640 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Long, because shared machines stall. Shorten it to see a failure sooner. */
export const PATIENCE_MS = Number(Deno.env.get("COIL_TEST_PATIENCE_MS") ?? 60_000);

export const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** One tab of the game. `page` is Playwright's. */
export class Visit {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  state() {
    return this.page.evaluate(() => globalThis.coil?.state());
  }

  /** Lets game time pass. */
  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Polls until `read` passes an assertion: `await visit.eventually(read).toBe(…)`.
   * A millisecond of game time passes for each try, as effects wait for the clock too;
   * more while a game waits to start, where time changes nothing.
   */
  eventually(read) {
    const tick = async () => {
      const waiting = await this.page.locator(".play[data-phase=ready]").count() > 0;
      await (waiting ? this.page.clock.fastForward(250) : this.wait(1));
    };
    return expect.poll(async () => (await tick(), read()), { timeout: PATIENCE_MS, interval: 10 });
  }

  /** Waits until the locator, or the text, is on screen, and returns the locator. */
  async sees(what) {
    const locator = (what.waitFor ? what : this.page.getByText(what)).filter({ visible: true })
      .first();
    await this.eventually(() => locator.isVisible()).toBe(true);
    return locator;
  }

  /** Clicks the button or link of that name. */
  async click(name, within = this.page) {
    const named = (role) => within.getByRole(role, { name, exact: true });
    await (await this.sees(named("button").or(named("link")))).click();
  }

  reaches(phase) {
    return this.eventually(async () => (await this.state())?.phase).toBe(phase);
  }

  /** Goes to an address such as `#/play/classic`, and for a game, waits until it is ready. */
  async go(hash) {
    await this.page.goto(this.url + hash);
    if (hash.startsWith("#/play/")) await this.reaches("ready");
  }

  /** Sends a touch event through the browser's emulation. `points` are the fingers still down. */
  async touch(type, ...points) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.cdp.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }

  /** One finger, through these points. */
  async swipe(start, ...rest) {
    await this.touch("Start", start);
    for (const point of rest) await this.touch("Move", point);
    await this.touch("End");
  }
}

let tabsOpened = 0;

/** Runs in the page. Games that no link gives a seed then differ by tab and by load, but not by run. */
function seedChance(tab) {
  globalThis.name += "+";
  let state = 1000 * tab + globalThis.name.length;
  Math.random = () => (state = state * 48_271 % 0x7fff_ffff) / 0x7fff_ffff;
}

/** Opens a tab in a context. An uncaught error in it fails the test. */
export async function newVisit(context, url) {
  const page = await context.newPage();
  await page.addInitScript(seedChance, ++tabsOpened);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.setDefaultTimeout(PATIENCE_MS);
  onTestFinished(() => expect(errors).toEqual([]));
  return new Visit(page, url);
}

export async function holdClock(context, time = Date.now()) {
  await context.clock.install({ time: time - 60_000 });
  await context.clock.pauseAt(time);
}

/**
 * Starts a browser and a static host for one test file. `open(hash, settings)` gives a `Visit` in a fresh
 * profile. Settings are Playwright's for a context, plus `url` (another server), `init` (a script to run
 * before the page's), `time` (when the held clock starts) and `realTime`.
 */
export function useBrowser(args = []) {
  const suite = {
    async open(hash, { url = suite.host.url, init, time, realTime, ...settings } = {}) {
      const context = await suite.browser.newContext({
        ...DESKTOP,
        locale: "en-US",
        serviceWorkers: "block",
        ...settings,
      });
      onTestFinished(() => context.close());
      if (!realTime) await holdClock(context, time);
      if (init) await context.addInitScript(init);
      const visit = await newVisit(context, url);
      if (hash !== undefined) await visit.go(hash);
      return visit;
    },
  };
  beforeAll(async () => {
    suite.host = startStaticHost();
    suite.browser = await launchLightChromium(args);
  });
  afterAll(async () => {
    await suite.browser?.close();
    await suite.host.stop();
  });
  return suite;
}
