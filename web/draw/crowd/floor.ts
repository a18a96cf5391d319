// The ground of the games of many snakes: paving, a barrier and a crowd. It repeats, so it is painted once and only copied.

import { wrapped } from "../geometry.ts";
import type { Frame } from "../painter.ts";
import { type Context, drawAt, fillOval, fillPath, starPath, strokeRing } from "../shapes.ts";
import { speckle } from "../speckle.ts";
import { offscreen, type Print, printOf } from "../sprites.ts";
import type { Backdrop, Sight } from "../world/mod.ts";
import { colourNameOf } from "./shapes.ts";

/** In cells. Both pictures repeat after this many, which end on a whole pixel. */
const PERIOD = 12;
const SLAB = 4;
const SEAT = 1.5;
const BARRIER = 0.8;

const OCTAGON = new Path2D("M-1.3-1.94H1.3L1.94-1.3V1.3L1.3 1.94H-1.3L-1.94 1.3V-1.3");
const EMBLEM = starPath(8, 1.25, 0.6);

function paintSlab({ context, palette }: Frame, x: number, y: number): void {
  const hasEmblem = x === 1 && y === 1;
  fillPath(context, (x + y) & 1 ? palette.fieldAlt : palette.field, OCTAGON);
  if (!hasEmblem) return;
  strokeRing(context, palette.own("grout"), 0.12, 1.5);
  fillPath(context, palette.own("grout"), EMBLEM);
}

function paintSpectator({ context, palette }: Frame, x: number, y: number): void {
  const luck = speckle(x, y);
  // Dim, so that the eye stays on the floor.
  context.globalAlpha = 0.3;
  fillOval(context, palette.own(colourNameOf(Math.floor(99 * luck))), 0, 0, 0.45 + luck / 5);
  for (const side of [-0.2, 0.2]) fillOval(context, palette.eye, side, luck / 3 - 0.2, 0.13);
}

export class Floor implements Backdrop {
  readonly #paving: Print;
  #crowd?: CanvasPattern;

  constructor(
    private readonly frame: Frame,
    private readonly sight: Sight,
    private readonly cellPx: number,
  ) {
    this.#paving = printOf(this.#picture(frame.palette.own("grout"), SLAB, paintSlab));
  }

  draw(context: Context, leftPx: number, topPx: number): void {
    const { cellPx, frame: { width, height, palette }, sight: { board } } = this;
    const periodPx = PERIOD * cellPx;
    // A picture of the screen's size is copied no faster, and making it would stall a change of resolution.
    for (let y = topPx - wrapped(topPx, periodPx); y < topPx + height; y += periodPx) {
      for (let x = leftPx - wrapped(leftPx, periodPx); x < leftPx + width; x += periodPx) {
        context.drawImage(this.#paving.image, x, y);
      }
    }

    const sidePx = board.width * cellPx;
    if (Math.min(leftPx, topPx, sidePx - leftPx - width, sidePx - topPx - height) >= 0) return;
    const surround = (style: string | CanvasPattern, depthPx: number): void => {
      context.fillStyle = style;
      for (const edge of [-depthPx, sidePx]) {
        context.fillRect(edge, -depthPx, depthPx, sidePx + 2 * depthPx);
        context.fillRect(0, edge, sidePx, depthPx);
      }
    };
    surround(
      this.#crowd ??= context.createPattern(
        this.#picture(palette.own("stands"), SEAT, paintSpectator),
        "repeat",
      )!,
      width + height,
    );
    surround(palette.wall, BARRIER * cellPx);
  }

  /** Squares of `side` cells on a background, each painted around its middle. */
  #picture(background: string, side: number, paint: typeof paintSlab): HTMLCanvasElement {
    const sidePx = PERIOD * this.cellPx;
    const context = offscreen({ width: sidePx, height: sidePx }, { alpha: false });
    context.fillStyle = background;
    context.fillRect(0, 0, sidePx, sidePx);
    const middle = (place: number): number => (place + 0.5) * side * this.cellPx;
    for (let y = 0; y < PERIOD / side; y++) {
      for (let x = 0; x < PERIOD / side; x++) {
        drawAt(
          context,
          middle(x),
          middle(y),
          this.cellPx,
          () => paint({ ...this.frame, context }, x, y),
        );
      }
    }
    return context.canvas;
  }
}
