import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { readPalette } from "../../../draw/palette.ts";
import { tileColour } from "../../../draw/tiles/mod.ts";
import { levelText } from "../../../engine/binding/tiles/campaign.ts";
import { readLevel } from "../../../engine/binding/tiles/read_level.ts";
import { cellOf, START } from "../../../engine/binding/tiles/symbols.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { paletteChanges } from "../../../ui/media.ts";
import { comesNear, takeTurn } from "../../../ui/when_near.ts";
import { worldOf } from "../levels.ts";
import { sketchOf } from "./sketch.ts";

const LEAST_WIDTH_PX = 200;

function draw(canvas: HTMLCanvasElement, rows: readonly string[][], world: number): void {
  const context = canvas.getContext("2d")!;
  const palette = readPalette(canvas);
  const scale = Math.ceil(LEAST_WIDTH_PX / rows[0].length);
  [canvas.width, canvas.height] = [rows[0].length * scale, rows.length * scale];
  canvas.style.background = tileColour(palette, cellOf("#"), world);
  rows.forEach((row, y) => {
    for (let from = 0, to = 1; from < row.length; from = to++) {
      const symbol = row[from];
      while (row[to] === symbol) to++;
      context.fillStyle = symbol === START
        ? palette.snakeHead
        : tileColour(palette, cellOf(symbol), world);
      context.fillRect(from * scale, y * scale, (to - from) * scale, scale);
    }
  });
}

/** A built-in level from above, drawn once it is near the screen. */
export function Thumbnail({ id }: { id: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLifetime(async (signal) => {
    await comesNear(canvas.current!, signal);
    const text = await levelText(id).catch(console.warn);
    takeTurn(() => {
      if (text && !signal.aborted) {
        draw(canvas.current!, sketchOf(readLevel(text).rows), worldOf(id));
      }
    });
  }, [id, paletteChanges.value]);
  return <canvas ref={canvas} width={1} height={1} aria-hidden="true" />;
}
