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

const LEAST_WIDTH_PX = 200;
/** Of a larger level, the part around the start shows. */
const MOST_CELLS = { width: 80, height: 60 };

/** The first of `shown` places in a row of `count`, with `centre` as near their middle as can be. */
function windowStart(centre: number, shown: number, count: number): number {
  return Math.max(0, Math.min(count - shown, centre - (shown >> 1)));
}

function draw(canvas: HTMLCanvasElement, rows: readonly string[], world: number): void {
  const context = canvas.getContext("2d")!;
  const palette = readPalette(canvas);
  const width = Math.min(rows[0].length, MOST_CELLS.width);
  const height = Math.min(rows.length, MOST_CELLS.height);
  const startY = rows.findIndex((row) => row.includes(START));
  const left = windowStart(rows[startY].indexOf(START), width, rows[0].length);
  const top = windowStart(startY, height, rows.length);
  const scale = Math.ceil(LEAST_WIDTH_PX / width);
  [canvas.width, canvas.height] = [width * scale, height * scale];
  canvas.style.background = tileColour(palette, cellOf("#"), world);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const symbol = rows[top + y][left + x];
      context.fillStyle = symbol === START
        ? palette.snakeHead
        : tileColour(palette, cellOf(symbol), world);
      context.fillRect(x * scale, y * scale, scale, scale);
    }
  }
}

/** A built-in level from above, drawn once it is near the screen. */
export function Thumbnail({ id }: { id: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLifetime(async (signal) => {
    await comesNear(canvas.current!, signal);
    const text = await levelText(id).catch(console.warn);
    takeTurn(() => {
      if (text && !signal.aborted) draw(canvas.current!, readLevel(text).rows, worldOf(id));
    });
  }, [id, paletteChanges.value]);
  return <canvas ref={canvas} width={1} height={1} aria-hidden="true" />;
}
