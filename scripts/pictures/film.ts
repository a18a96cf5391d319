// The README's moving picture: the autopilot in a few games, one after another.

import { encode } from "modern-gif";
import type { Browser } from "playwright-core";
import { openWithHeldClock, SETTINGS } from "./game.ts";

const SIZE = { width: 640, height: 440 };
const FRAME_MS = 60;
const BACKGROUND = "#0c1618";

/** An address, the time that passes before the film starts, and the time filmed. */
const SCENES: [string, number, number][] = [
  ["trial?level=1-8", 0, 3600],
  ["party?size=32&players=4&rivals=4&seed=3", 12_000, 2400],
  ["remix?twists=portals,locks,mirror&foods=3&speed=fast&seed=2", 6000, 2400],
];

/** Runs in the page: the board, fitted into a frame, as base64 of its pixels. */
function copyBoard({ width, height, background }: typeof SIZE & { background: string }): string {
  const board = document.querySelector<HTMLCanvasElement>(".board canvas")!;
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  const scale = Math.min(width / board.width, height / board.height);
  const [across, down] = [scale * board.width, scale * board.height];
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.drawImage(board, (width - across) / 2, (height - down) / 2, across, down);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer).toBase64();
}

export async function filmGames(browser: Browser, url: string): Promise<Uint8Array> {
  const frames: { data: Uint8ClampedArray<ArrayBuffer>; delay: number }[] = [];
  for (const [address, skippedMs, filmedMs] of SCENES) {
    const page = await browser.newPage({ ...SETTINGS, viewport: { width: 1100, height: 600 } });
    await openWithHeldClock(page, `${url}#/watch/${address}`);
    await page.keyboard.press("r");
    await page.clock.runFor(skippedMs);
    for (let ms = 0; ms < filmedMs; ms += FRAME_MS) {
      await page.clock.runFor(FRAME_MS);
      const pixels = await page.evaluate(copyBoard, { ...SIZE, background: BACKGROUND });
      frames.push({ data: new Uint8ClampedArray(Uint8Array.fromBase64(pixels)), delay: FRAME_MS });
    }
    await page.close();
  }
  return new Uint8Array(await encode({ ...SIZE, frames }));
}
