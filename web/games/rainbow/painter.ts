import { drawRipple, OpenFieldPainter } from "../../draw/board/mod.ts";
import type { Frame } from "../../draw/painter.ts";
import { cssColour, type Palette } from "../../draw/palette.ts";
import { type Context, drawAt, fillPath, starPath, strokePath } from "../../draw/shapes.ts";
import { makeSprite, perLayout } from "../../draw/sprites.ts";
import type { SceneRecord } from "../../engine/binding/scene.ts";

// A pane reaches from −1 to 1.
const LEADING = new Path2D(
  "M-.6 -.9H.6Q.9 -.9 .9 -.6V.6Q.9 .9 .6 .9H-.6Q-.9 .9 -.9 .6V-.6Q-.9 -.9 -.6 -.9",
);
const SHEEN = new Path2D("M-.85 -.85H.85L-.85 .85");
const SPARKLE = starPath(4, 0.36, 0.11);
/** The share of a pane's side that its colour keeps clear of, so that corners stay inside the leading. */
const GLASS_INSET = 0.08;
const ARCH_HUES = [0, 30, 55, 130, 200, 240, 285];

/**
 * Panes of stained glass under a rainbow. A pane may be of any colour, the field's too, so each is set
 * in leading of the ink's colour, which every theme keeps clear of its field.
 */
export class RainbowPainter extends OpenFieldPainter {
  protected override readonly segmentSide = 1;
  readonly #leading = perLayout(({ palette }) =>
    makeSprite(this.cellPx, (context) => {
      fillPath(context, "#ffffff30", SHEEN);
      strokePath(context, palette.ink, 0.2, LEADING);
    })
  );

  protected override paintField(context: Context, palette: Palette): void {
    const { width, height } = this.board;
    super.paintField(context, palette);
    context.scale(this.cellPx, this.cellPx);
    context.rect(0, 0, width, height);
    context.clip();
    context.globalAlpha = Number(palette.own("rainbow-arch-opacity"));
    for (const [band, hue] of ARCH_HUES.entries()) {
      context.strokeStyle = `hsl(${hue} 95% 60%)`;
      context.beginPath();
      context.arc(width / 2, height + 2, Math.min(width, height) - 1 - band, Math.PI, 0);
      context.stroke();
    }
  }

  protected override headSize(): number {
    return 1.15;
  }

  protected override drawSegment(frame: Frame, left: number, top: number, colour: number): void {
    const { context } = frame;
    const leading = this.#leading(frame);
    const insetPx = Math.round(leading.width * GLASS_INSET);
    const glassPx = leading.width - 2 * insetPx;
    context.fillStyle = cssColour(colour);
    context.fillRect(left + insetPx, top + insetPx, glassPx, glassPx);
    context.drawImage(leading, left, top);
  }

  /** A pane with a sparkle in it. */
  protected override drawFood(frame: Frame, { colour }: SceneRecord): void {
    const { context, palette, timeMs, calm } = frame;
    drawRipple(frame, 0.7);
    drawAt(context, 0, 0, 0.5, () => {
      fillPath(context, cssColour(colour), LEADING);
      strokePath(context, palette.ink, 0.24, LEADING);
    });
    context.rotate(calm ? 0 : timeMs / 900);
    strokePath(context, palette.pupil, 0.07, SPARKLE);
    fillPath(context, palette.eye, SPARKLE);
  }
}
