// Every game for one, in every phase, on screens of every kind: nothing covers, clips or blocks anything else.

import { afterAll, beforeAll, expect, test } from "vitest";
import { SOLO_MODES } from "../../../web/engine/catalog.ts";
import { PHONE, useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { cover } from "./design.ts";
import { findFaults } from "./faults.ts";
import { arrange, runOut, settle } from "./stage.ts";

const browser = useBrowser();

// With a leaderboard, the result also has Send.
let server;
beforeAll(async () => void (server = await serve(["--rate-limit", "0"])));
afterAll(() => server.stop());

const FACTORS = {
  size: ["320x568", "360x640", "390x844", "768x1024", "950x1920"]
    .flatMap((size) => [size, size.split("x").reverse().join("x")]).concat("1280x600"),
  touch: ["swipe", "pad", "turns"],
  hand: ["right", "left"],
  language: ["en", "zh-Hans", "zh-Hant"],
  text: ["100%", "150%"],
  timer: [false, true],
};

/** Options with which a game that nobody steers soon ends. */
const QUERIES = { classic: "?walls=true", turbo: "?level=10" };

const tap = (visit, selector) => visit.page.locator(selector).dispatchEvent("click");

async function follow(visit, selector, shows) {
  await (await visit.sees(visit.page.locator(selector))).dispatchEvent("click");
  await visit.sees(visit.page.locator(shows));
}

/** A turn of the board pauses a game. */
async function goOn(visit) {
  if ((await visit.state()).phase === "playing") return;
  await tap(visit, ".prompt .primary");
  await visit.page.clock.fastForward(900);
}

/** In the order of one visit. `keep` brings a phase back after a change of screen. */
const PHASES = {
  "lobby": {},
  "playing": { enter: (visit) => tap(visit, ".prompt .primary"), keep: goOn },
  "paused": { enter: (visit) => visit.press("Escape") },
  "countdown": { enter: (visit) => tap(visit, ".prompt .primary") },
  "restarted": { enter: (visit) => visit.press("KeyR") },
  "result": {
    async enter(visit) {
      // Each frame of a small screen costs less.
      await visit.page.setViewportSize({ width: 360, height: 360 });
      await settle(visit);
      await tap(visit, ".prompt .primary");
      await runOut(visit);
      await visit.sees(visit.page.locator(".result .small-actions"));
    },
  },
  "result away": { enter: (visit) => tap(visit, ".result > .icon-button") },
  "viewer": {
    async enter(visit) {
      await tap(visit, ".prompt > :last-child");
      await follow(visit, ".result a[href^='#/replay']", ".viewer canvas");
    },
  },
  "race": { enter: (visit) => follow(visit, ".about-replay a[href^='#/race']", ".ghost-chip") },
  "watch": { enter: (visit) => follow(visit, ".prompt a", "[data-phase=playing] .pilot-bar") },
};

const { rows, missed } = cover(
  SOLO_MODES.flatMap((mode) => Object.keys(PHASES).map((phase) => ({ mode, phase }))),
  FACTORS,
  Number(Deno.env.get("COIL_SWEEP_DEPTH") ?? 2),
);

test("the sweep has every two values of its factors together", () => {
  expect(missed).toEqual([]);
});

test.for(SOLO_MODES)("nothing covers, clips or blocks anything in %s", async (mode) => {
  const visit = await browser.open(`#/play/${mode}${QUERIES[mode] ?? ""}`, {
    url: server.url,
    viewport: { width: 360, height: 360 },
    hasTouch: SOLO_MODES.indexOf(mode) % 3 > 0,
  });
  const faults = [];
  for (const [phase, { enter, keep }] of Object.entries(PHASES)) {
    await enter?.(visit);
    for (const row of rows.filter((row) => row.mode === mode && row.phase === phase)) {
      await arrange(visit, row);
      if (keep) await keep(visit).then(() => settle(visit));
      const found = await visit.page.evaluate(findFaults, { largeText: row.text !== "100%" });
      if (found.length > 0) faults.push(`${Object.values(row).join(" ")}: ${found.join("; ")}`);
    }
  }
  expect(faults.join("\n")).toBe("");
});

test("the sweep finds each kind of fault", async () => {
  const visit = await browser.open("#/play/lander", PHONE);
  for (
    const [content, fault] of [
      [".readouts { position: fixed; inset: 0 0 auto }", /All games cannot be pressed/],
      [".dock { position: fixed; inset: 30% 0 auto }", /dock overlaps/],
      [".lobby { max-height: 30px }", /700 cannot be pressed/],
      [".toolbar { margin-bottom: -40px }", /leaves the screen/],
      [".prompt a { width: 44px; font-size: 30px }", /"Watch" is clipped/],
      [".guide-lesson { height: 98% }", /hides the player/],
      ["canvas { object-position: bottom !important }", /out of sight/],
    ]
  ) {
    await settle(visit);
    expect(await visit.page.evaluate(findFaults, {})).toEqual([]);
    const style = await visit.page.addStyleTag({ content });
    await settle(visit);
    expect((await visit.page.evaluate(findFaults, {})).join()).toMatch(fault);
    await style.evaluate((element) => element.remove());
  }
});
