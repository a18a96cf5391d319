// Setting text costs as much as the rest of a frame, and these figures change in every one.
// So each tag is drawn once with gaps for its digits, and each digit once, and frames only copy.

import type { Frame } from "../../draw/painter.ts";
import { type Context, fillPath, strokePath } from "../../draw/shapes.ts";
import { offscreen, perLayout } from "../../draw/sprites.ts";

export interface Tag {
  readonly text: string;
  /** A custom property. Without one, the tag is plain text. */
  readonly colour?: string;
  readonly pointed?: boolean;
  /** Stands before the text. In ems, from the middle of the tag's left end. */
  readonly sign?: Path2D;
}

interface Plate {
  readonly canvas: HTMLCanvasElement;
  readonly digitLeftsPx: readonly number[];
}

const HEIGHT_EMS = 1.6;
const BASELINE_EMS = 1.16;
const PADDING_EMS = 0.8;

const platesOf = perLayout(() => new Map<string, Plate>());

export class Tags {
  readonly #plates: Map<string, Plate>;

  constructor(private readonly frame: Frame, private readonly emPx: number) {
    this.#plates = platesOf(frame);
  }

  /** `side` is −1 for a tag that ends at `xPx`, 1 for one that starts there, and 0 to centre it. */
  draw(tag: Tag, xPx: number, yPx: number, side: number): void {
    const { context, palette } = this.frame;
    const ink = palette.own(tag.colour ? "lander-sky" : "lander-guide");
    const { canvas, digitLeftsPx } = this.#cached(
      `tag ${tag.colour} ${tag.text.replace(/\d/g, "0")}`,
      () => this.#makeTag(tag, ink),
    );
    const left = Math.round(xPx + (side - 1) / 2 * canvas.width);
    const top = Math.round(yPx - canvas.height / 2);
    context.drawImage(canvas, left, top);
    tag.text.match(/\d/g)?.forEach((digit, place) => {
      const plate = this.#cached(ink + digit, () => this.#makeDigit(digit, ink));
      context.drawImage(plate.canvas, left + digitLeftsPx[place], top);
    });
  }

  #cached(key: string, make: () => Plate): Plate {
    if (!this.#plates.has(key)) this.#plates.set(key, make());
    return this.#plates.get(key)!;
  }

  #newContext(widthPx: number, ink: string): Context {
    const size = { width: Math.ceil(widthPx), height: Math.ceil(HEIGHT_EMS * this.emPx) };
    const context = offscreen(size);
    context.font = `700 ${this.emPx}px ${this.frame.palette.font}`;
    context.fillStyle = ink;
    return context;
  }

  #makeDigit(digit: string, ink: string): Plate {
    const context = this.#newContext(this.emPx, ink);
    context.textAlign = "center";
    context.fillText(digit, context.measureText("0").width / 2, BASELINE_EMS * this.emPx);
    return { canvas: context.canvas, digitLeftsPx: [] };
  }

  #makeTag({ text, colour, pointed, sign }: Tag, ink: string): Plate {
    const { emPx } = this;
    const ruler = this.#newContext(1, ink);
    const pieces = text.replace(/\d/g, "0").split(/(0)/);
    const leftsPx = [(sign ? 2 : 1) * PADDING_EMS * emPx];
    for (const piece of pieces) leftsPx.push(leftsPx.at(-1)! + ruler.measureText(piece).width);
    const context = this.#newContext(leftsPx.at(-1)! + PADDING_EMS * emPx, ink);

    context.save();
    context.setTransform(emPx, 0, 0, emPx, 0, HEIGHT_EMS / 2 * emPx);
    if (colour) {
      fillPath(
        context,
        this.frame.palette.own(colour),
        outline(context.canvas.width / emPx, pointed),
      );
    }
    if (sign) strokePath(context, ink, 0.2, sign);
    context.restore();

    const digitLeftsPx: number[] = [];
    pieces.forEach((piece, place) => {
      if (piece === "0") digitLeftsPx.push(Math.round(leftsPx[place]));
      else context.fillText(piece, leftsPx[place], BASELINE_EMS * emPx);
    });
    return { canvas: context.canvas, digitLeftsPx };
  }
}

function outline(widthEms: number, pointed = false): Path2D {
  return new Path2D(
    pointed
      ? `M0 0L.6 -.8H${widthEms - 0.6}l.6 .8l-.6 .8H.6Z`
      : `M.8 -.8H${widthEms - 0.8}a.8 .8 0 0 1 0 1.6H.8a.8 .8 0 0 1 0 -1.6`,
  );
}
