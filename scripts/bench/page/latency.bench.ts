// How many frames pass between a key press and the first that shows it, with the CPU slowed six times.

import { setTimeout as sleep } from "node:timers/promises";
import type { Figure } from "../report.ts";
import { openUntilReady, slowDown, startSession } from "./session.ts";

const PRESSES = 12;

/** Runs in the page. Watches the spot that the nose reaches when the head turns right, on the turned board. */
function framesUntilHeadTurns(): Promise<number> {
  const canvas = document.querySelector<HTMLCanvasElement>(".board canvas")!;
  return new Promise((resolve) => {
    addEventListener("keydown", () => {
      const cellPx = canvas.height / 20;
      // The game has had the key, so the cell of the turn is the one behind the head.
      const [x, y] = coil.state()!.body![1];
      const spot = (): string =>
        canvas.getContext("2d")!.getImageData(canvas.width - y * cellPx, (x + 0.5) * cellPx, 1, 1)
          .data.join();
      const before = spot();
      let frames = 0;
      requestAnimationFrame(function onFrame() {
        frames++;
        if (spot() !== before || frames === 30) resolve(frames);
        else requestAnimationFrame(onFrame);
      });
    }, { once: true });
  });
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  await using tab = await session.newTab({ reducedMotion: "reduce" });
  const { page } = tab;
  await openUntilReady(page, `${session.url}#/play/classic?level=1&seed=1`);
  await sleep(1000);
  await slowDown(tab, 6);
  const frames: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press("KeyR");
    await page.keyboard.press("Enter");
    const shown = page.evaluate(framesUntilHeadTurns);
    await sleep(250 + 17 * press);
    await page.keyboard.press("ArrowRight");
    frames.push(await shown);
  }
  yield {
    name: "a key press shows in frame",
    value: Math.max(...frames),
    unit: "after it",
    atMost: 1,
    detail: `the worst of ${PRESSES}`,
  };
}
