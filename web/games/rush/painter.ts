import { RushInterval } from "../../../core-as/games/rush/abi.ts";
import { BoardPainter, LIVE_NECK_CELLS } from "../../draw/board/mod.ts";
import type { Frame } from "../../draw/painter.ts";
import type { Palette } from "../../draw/palette.ts";
import { type Context, drawAt, fillOval, fillPath, strokePath } from "../../draw/shapes.ts";
import type { Scene } from "../../engine/binding/scene.ts";

const BOLT = new Path2D("M.08 -.33L-.2 .06H-.02L-.08 .33L.2 -.06H.02Z");
/** Drawn behind a tail that moves right, and stretched with the speed. */
const EXHAUST = new Path2D("M.1 0Q-.2 -.3 -1 -.2L-.6 -.08L-1.5 0L-.6 .08L-1 .2Q-.2 .3 .1 0");

/** How far the step time has fallen, from 0 at the start to 1 at its least. */
export function heatOf(scene: Scene): number {
  const { FirstMs, LeastMs } = RushInterval;
  return (FirstMs - scene.intervalMs) / (FirstMs - LeastMs);
}

/** A racetrack with kerbs, on which the snake burns hotter as it speeds up. */
export class RushPainter extends BoardPainter {
  protected override paintField(context: Context, palette: Palette): void {
    const { board: { width, height }, cellPx, wallPx } = this;
    context.strokeStyle = palette.own("rush-kerb");
    context.lineWidth = 2 * wallPx;
    context.setLineDash([cellPx]);
    context.strokeRect(0, 0, width * cellPx, height * cellPx);
    super.paintField(context, palette);
  }

  protected override paintPieces(frame: Frame): void {
    const foods = this.scene.items();
    for (const { x, y } of foods) this.#paintFood(frame, x, y);
    this.#paintHeat(frame);
    this.paintSnake(frame, foods);
  }

  /** Its row and column are marked, to aim by when there is no time to count cells. */
  #paintFood({ context, palette }: Frame, x: number, y: number): void {
    context.fillStyle = palette.own("rush-lane");
    context.fillRect(-0.5, y - 0.5, this.board.width, 1);
    context.fillRect(x - 0.5, -0.5, 1, this.board.height);
    drawAt(context, x, y, 1, () => {
      fillOval(context, palette.own("rush-food"), 0, 0, 0.47);
      fillPath(context, palette.field, BOLT);
    });
  }

  #paintHeat({ context, palette, timeMs, calm }: Frame): void {
    const heat = heatOf(this.scene);
    if (heat === 0) return;
    const { trail } = this;
    const [tip, before] = [trail.at(trail.length), trail.at(trail.length - 0.5)];
    const colour = palette.own("rush-heat");
    drawAt(context, tip.x, tip.y, 1, () => {
      context.rotate(Math.atan2(before.y - tip.y, before.x - tip.x));
      context.scale((0.5 + 2.5 * heat) * (calm ? 1 : 1 + 0.1 * Math.sin(timeMs / 50)), 1 + heat);
      fillPath(context, colour, EXHAUST);
    });
    context.globalAlpha = 0.15 + 0.6 * heat;
    strokePath(
      context,
      colour,
      1 + 0.2 * heat,
      trail.path(Math.min(trail.length / 2, LIVE_NECK_CELLS * heat)),
    );
    context.globalAlpha = 1;
  }
}
