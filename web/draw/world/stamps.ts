import type { Position, Size } from "../geometry.ts";
import { angleOf } from "../head.ts";
import type { Frame, Projection } from "../painter.ts";
import type { Palette } from "../palette.ts";
import { drawAt, fillOval } from "../shapes.ts";
import { offscreen, type Print, printOf, SMALL_PICTURE } from "../sprites.ts";

/** Something that is painted once and then copied. Its size is in cells. */
export interface Stamp extends Size {
  /** Around the origin, in cells. */
  paint(frame: Frame): void;
}

/** A stamp's print, and what it was made for. */
interface Kept {
  readonly print: Print;
  readonly scale: number;
  readonly palette: Palette;
}

/**
 * Copies stamps to whole pixels: one call, where paths would take dozens.
 * The frame's context has the close view's pixels as its units.
 */
export class Stamps {
  readonly #prints = new WeakMap<Stamp, Kept>();
  /** By colour and radius. */
  readonly #discs = new Map<string, Print[]>();
  #frame!: Frame;
  #projection!: Projection;
  #hasPrinted = false;
  #isShrunk = false;

  /** Called for each frame, before anything is put. */
  prepare(frame: Frame, projection: Projection): void {
    if (frame.palette !== this.#frame?.palette) this.#discs.clear();
    this.#frame = frame;
    this.#projection = projection;
    this.#hasPrinted = this.#isShrunk = false;
  }

  /** This frame shows the close view smaller, and so also what lies beyond its edges. */
  showAll(): void {
    this.#isShrunk = true;
  }

  /** Whether the canvas has any of what lies this near to a pixel. A quarter of a sight lies beyond it. */
  shows(x: number, y: number, reachPx: number): boolean {
    const { width, height } = this.#frame;
    return this.#isShrunk ||
      x > -reachPx && y > -reachPx && x < width + reachPx && y < height + reachPx;
  }

  /** Centres a stamp on a point, which is in cells. */
  put(stamp: Stamp, { x, y }: Position): void {
    const { context, palette, still } = this.#frame;
    const { scale, left, top } = this.#projection;
    const reachPx = Math.max(stamp.width, stamp.height) * scale / 2;
    if (!this.shows(left + x * scale, top + y * scale, reachPx)) return;
    let kept = this.#prints.get(stamp);
    // When the resolution changes, one a frame is painted again, so that a slow device does not stall.
    const canWait = this.#hasPrinted && !still && kept?.scale !== scale;
    if (!kept || (kept.palette !== palette && !canWait)) kept = this.#print(stamp);
    const { print } = kept;
    const width = print.width * scale / kept.scale, height = print.height * scale / kept.scale;
    const atX = Math.round(left + x * scale) - width / 2;
    context.drawImage(print.image, atX, Math.round(top + y * scale) - height / 2, width, height);
  }

  /** A disc of a whole number of pixels. A new one waits for a frame in which nothing else was printed. */
  disc(colour: string, radiusPx: number): Print | undefined {
    const discs = this.#discs.get(colour) ?? [];
    if (!discs[radiusPx] && !this.#hasPrinted) {
      const context = offscreen({ width: 2 * radiusPx, height: 2 * radiusPx }, SMALL_PICTURE);
      fillOval(context, colour, radiusPx, radiusPx, radiusPx);
      discs[radiusPx] = printOf(context.canvas);
      this.#discs.set(colour, discs);
      this.#hasPrinted = true;
    }
    return discs[radiusPx];
  }

  /** For what is drawn from paths, with cells as its units. */
  inCells(draw: () => void): void {
    const { scale, left, top } = this.#projection;
    drawAt(this.#frame.context, left, top, scale, draw);
  }

  #print(stamp: Stamp): Kept {
    const { scale } = this.#projection;
    const evenPx = (cells: number): number => 2 * Math.ceil(cells * scale / 2);
    const size = { width: evenPx(stamp.width), height: evenPx(stamp.height) };
    const context = offscreen(size, SMALL_PICTURE);
    context.setTransform(scale, 0, 0, scale, size.width / 2, size.height / 2);
    stamp.paint({ ...this.#frame, context });
    const kept = { print: printOf(context.canvas), scale, palette: this.#frame.palette };
    this.#prints.set(stamp, kept);
    this.#hasPrinted = true;
    return kept;
  }
}

export function squareStamp(side: number, paint: Stamp["paint"]): Stamp {
  return { width: side, height: side, paint };
}

/** A stamp for each `Way`, of something that is painted facing right. */
export function turnedStamps(side: number, paint: Stamp["paint"]): Stamp[] {
  return [0, 1, 2, 3].map((way) =>
    squareStamp(side, (frame) => {
      frame.context.rotate(angleOf(way));
      paint(frame);
    })
  );
}
