import { drawRipple, OpenFieldPainter } from "../../draw/board/mod.ts";
import type { Frame } from "../../draw/painter.ts";
import { cssColour, type Palette } from "../../draw/palette.ts";
import { type Context, fillOval, fillPath, strokePath, strokeRing } from "../../draw/shapes.ts";
import { makeSprite, perLayout } from "../../draw/sprites.ts";
import type { SceneRecord } from "../../engine/binding/scene.ts";

const EGG = new Path2D(
  "M0 -1.1C.55 -1.1 .92 -.3 .92 .18C.92 .72 .5 1.04 0 1.04S-.92 .72 -.92 .18C-.92 -.3 -.55 -1.1 0 -1.1",
);
const SPECKLES = [[0.4, 0.3, 0.13], [-0.1, 0.62, 0.09], [0.25, -0.35, 0.08], [-0.5, 0.25, 0.07]];
const FACE_SIZE = 1.85;
/** Between the rings raked in the sand, in cells. */
const RING_SPACING = 2.5;

/** A glass bead of radius 1. Its rim tells it from the field, whatever the two colours. */
function drawBead(context: Context, palette: Palette, colour: string): void {
  const light = context.createRadialGradient(-0.3, -0.4, 0, -0.1, -0.15, 1.15);
  light.addColorStop(0, "#fff6");
  light.addColorStop(0.5, "#8880");
  light.addColorStop(1, "#0005");
  fillOval(context, palette.own("orbs-rim"), 0, 0, 1);
  fillOval(context, colour, 0, 0, 0.9);
  context.fillStyle = light;
  context.fill();
  fillOval(context, "#fffb", -0.4, -0.48, 0.2, 0.11, -0.7);
}

/** A string of glass beads on raked sand. Positions are the beads' centres, so 0 is the very edge. */
export class OrbsPainter extends OpenFieldPainter {
  protected override readonly segmentSide = 2;
  protected override readonly originInCell = 0;
  readonly #beads = perLayout(() => new Map<number, HTMLCanvasElement>());

  protected override headSize(): number {
    return FACE_SIZE;
  }

  protected override paintField(context: Context, palette: Palette): void {
    const { width } = this.board;
    const sidePx = Math.round(width * this.cellPx);
    context.fillStyle = palette.field;
    context.rect(0, 0, sidePx, sidePx);
    context.fill();
    context.clip();
    context.translate(sidePx / 2, sidePx / 2);
    for (let radius = RING_SPACING; radius < width * 0.75; radius += RING_SPACING) {
      strokeRing(context, palette.fieldAlt, this.cellPx * RING_SPACING / 2, radius * this.cellPx);
    }
  }

  protected override drawFood(frame: Frame, { value, colour }: SceneRecord): void {
    drawEgg(frame, value / this.board.cellUnits, colour);
  }

  protected override drawSegment(frame: Frame, left: number, top: number, colour: number): void {
    frame.context.drawImage(this.#bead(frame, colour), left, top);
  }

  #bead(frame: Frame, colour: number): HTMLCanvasElement {
    const beads = this.#beads(frame);
    if (!beads.has(colour)) {
      const draw = (context: Context): void => drawBead(context, frame.palette, cssColour(colour));
      beads.set(colour, makeSprite(2 * this.cellPx, draw));
    }
    return beads.get(colour)!;
  }
}

function drawEgg(frame: Frame, radius: number, colour: number): void {
  const { context, palette, timeMs, calm } = frame;
  drawRipple(frame, radius + 0.3);
  context.scale(radius, radius);
  fillOval(context, "#0003", 0.1, 0.9, 0.8, 0.26);
  context.rotate(calm ? 0 : 0.12 * Math.sin(timeMs / 280));
  strokePath(context, palette.own("orbs-rim"), 0.24 / radius, EGG);
  fillPath(context, cssColour(colour), EGG);
  for (const [x, y, size] of SPECKLES) fillOval(context, "#0003", x, y, size);
  fillOval(context, "#fffa", -0.36, -0.4, 0.13, 0.28, 0.45);
}
