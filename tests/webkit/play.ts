// Plays every game with real keys in WebKit, and opens every screen. Run by `deno task test:webkit`.

import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { startStaticHost } from "../../scripts/browser/static_host.ts";
import { MODES } from "../../web/engine/mod.ts";
import { goldenReplays } from "../games/goldens.ts";
import { until, withWebKit } from "./driver.ts";

const [ENTER, ESCAPE, UP] = ["\ue007", "\ue00c", "\ue013"];

/** WebDriver reports no errors of the page, so the page gets a first script that notes them. */
const NOTE_ERRORS = `<script>errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
</script>`;

const linkOf = (mode) =>
  `v1/${deflateRawSync(JSON.stringify(goldenReplays(mode, 1)[0])).toString("base64url")}z`;

/** Addresses, and what shows that each has opened. */
const SCREENS = {
  "": ".picture canvas[width]",
  "scores": ".masthead",
  "scores/classic": ".score-table",
  "settings": ".settings",
  "leaderboard": ".masthead",
  "daily": ".day-chip",
  "watch/classic": ".pilot-bar",
  "replay": ".masthead",
  [`replay/${linkOf("classic")}`]: ".viewer canvas[width]",
  [`race/${linkOf("classic")}`]: ".ghost-chip",
};

const page = Deno.readTextFileSync(new URL("../../dist/page/index.html", import.meta.url))
  .replace("<head>", `<head>${NOTE_ERRORS}`);
const host = startStaticHost(
  undefined,
  (path) =>
    path.endsWith("/")
      ? new Response(page, { headers: { "Content-Type": "text/html" } })
      : undefined,
);

async function playEverything(browser) {
  const sees = (selector) =>
    until(selector, async () => {
      const [found, problem, errors] = await browser.run((selector) => [
        !!document.querySelector(selector),
        document.querySelector(".problem [role=alert], .notice")?.textContent ?? null,
        errors,
      ], selector);
      assert.deepEqual({ problem, errors }, { problem: null, errors: [] });
      return found;
    });
  async function open(address, selector) {
    await browser.go("about:blank");
    await browser.go(`${host.url}#/${address}`);
    await sees(selector);
  }
  /** A busy machine can stall the page, which then pauses. */
  const playUntil = (what, isDone) =>
    until(what, async () => {
      const state = await browser.run(() => coil.state());
      if (
        state.phase === "paused" && !await browser.run(() => !!document.querySelector(".countdown"))
      ) {
        await browser.press(ENTER);
      }
      return isDone(state);
    });

  // Each is left in the middle, while it is being saved: the score of the last game must still be kept.
  for (const mode of MODES) {
    await open(`play/${mode}?seed=1`, ".lobby");
    await browser.press(ENTER);
    await playUntil(`steps of ${mode}`, ({ step }) => step >= 3);
    const colours = await browser.run(() => {
      const canvas = document.querySelector(".board canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 10, `${mode} is drawn in only ${colours} colours`);
    await sees(".readouts");
  }

  await open("play/classic?level=9&walls=true&seed=1", ".lobby");
  await browser.press(UP);
  await playUntil("the wall", ({ phase }) => phase === "over");
  const { cause, body } = await browser.run(() => coil.state());
  assert.deepEqual([cause, body[0]], ["wall", [11, 0]]);
  await sees(".final-score");
  await sees(".score-table");
  for (const place of [1, 2, 3]) {
    await browser.run(
      (place) => document.querySelector(`.toolbar > :nth-child(${place})`).click(),
      place,
    );
    await sees("dialog[open]");
    await browser.press(ESCAPE);
    await until("the sheet to close", () => browser.run(() => !document.querySelector("dialog")));
  }

  for (const [address, selector] of Object.entries(SCREENS)) await open(address, selector);

  await open("lab/classic?walls=true&seed=1", ".lab-controls");
  await until(
    "the editor",
    () => browser.run(() => document.querySelector(".lab-code > div").shadowRoot?.textContent),
  );
  await browser.run(() => document.querySelector(".lab-controls .primary").click());
  await until("the bot's steps", () => browser.run(() => coil.state().step >= 3));

  await open("", SCREENS[""]);
  await until(
    "the copy for offline use",
    () => browser.run(() => !!navigator.serviceWorker.controller),
  );
  await host.stop();
  await open("play/arena", ".lobby");
  console.log(
    `WebKit ${browser.version} played ${MODES.length} games, opened every screen, and ran offline.`,
  );
}

try {
  await withWebKit(playEverything);
} finally {
  await host.stop();
}
