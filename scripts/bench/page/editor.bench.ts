// The frame rate while painting on the largest map, from the whole of it in sight to the closest zoom.

import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { LEVEL_LIMITS } from "../../../web/engine/binding/tiles/level.ts";
import type { Figure } from "../report.ts";
import { median } from "../timing.ts";
import { RUNS } from "./games.ts";
import { emptyPageRate, framesPerSecond, record } from "./recording.ts";
import { slowDown, startSession, type Tab } from "./session.ts";

const SLOWDOWN = Number(Deno.env.get("COIL_BENCH_SLOWDOWN") ?? 6);
const SIDE = LEVEL_LIMITS.mostSide;

/** A spell has several strokes, so the work at the end of each is counted too. */
const STROKES = 4;
const MOVES_A_STROKE = 30;
const MOVE_MS = 16;

/** Presses of Zoom in, from the whole map. */
const ZOOMS = {
  "the whole map": 0,
  "a quarter of its width": 4,
  "the smallest pictures": 9,
  "the closest zoom": 14,
};

/** A third of it is walls, and food lies all over. */
function busyLevel(): string {
  const tileAt = (x: number, y: number): string =>
    x % 6 === 0 || y % 6 === 0 ? "#" : (x + 3 * y) % 11 === 0 ? "*" : ".";
  const row = (y: number): string => Array.from({ length: SIDE }, (_, x) => tileAt(x, y)).join("");
  return `SE${Array.from({ length: SIDE }, (_, y) => row(y)).join("\n").slice(2)}`;
}

function pictureOf(page: Page): Promise<string> {
  return page.locator(".edited-map canvas").evaluate((canvas: HTMLCanvasElement) =>
    canvas.toDataURL()
  );
}

/** Draws loops with real mouse events, which do not wait for the page. Returns frames a second. */
async function paintSpell({ page, cdp }: Tab): Promise<number> {
  const { x, y, width, height } = (await page.locator(".edited-map").boundingBox())!;
  const before = await pictureOf(page);
  const read = await record(page);
  const sent: Promise<unknown>[] = [];
  for (let move = 0; move < STROKES * MOVES_A_STROKE; move++) {
    const phase = move % MOVES_A_STROKE;
    sent.push(cdp.send("Input.dispatchMouseEvent", {
      type: phase === 0
        ? "mousePressed"
        : phase === MOVES_A_STROKE - 1
        ? "mouseReleased"
        : "mouseMoved",
      button: "left",
      clickCount: 1,
      x: x + width * (0.5 + 0.4 * Math.sin(move / 7)),
      y: y + height * (0.5 + 0.4 * Math.sin(move / 11)),
    }));
    await new Promise((resolve) => setTimeout(resolve, MOVE_MS));
  }
  await Promise.all(sent);
  const recording = await read();
  if (await pictureOf(page) === before) throw new Error("the strokes painted nothing");
  for (let stroke = 0; stroke < STROKES; stroke++) await page.keyboard.press("Control+z");
  // The autosave that follows a pause in the drawing is no part of the next spell.
  await page.waitForTimeout(1500);
  return framesPerSecond(recording, recording.framesMs[0], recording.framesMs.at(-1)!);
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  const emptyRate = await emptyPageRate(session, SLOWDOWN);
  await using tab = await session.newTab({ locale: "en-US" });
  const { page } = tab;
  await page.goto(`${session.url}#/editor/drafts`);
  const file = { name: "busy.txt", mimeType: "text/plain", buffer: Buffer.from(busyLevel()) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText("Ready to play").waitFor();
  await slowDown(tab, SLOWDOWN);

  for (const [name, presses] of Object.entries(ZOOMS)) {
    for (const key of `0${"+".repeat(presses)}`) await page.keyboard.press(key);
    const shares: number[] = [];
    for (let run = 0; run < RUNS; run++) shares.push(100 * await paintSpell(tab) / emptyRate);
    yield {
      name: `painting on ${SIDE}² at ${SLOWDOWN}×, ${name}`,
      value: median(shares),
      unit: "% of an empty page's frames",
      atLeast: 90,
      detail: shares.map(Math.round).join(" "),
    };
  }
}
