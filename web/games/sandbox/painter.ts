import { BoardPainter } from "../../draw/board/mod.ts";
import { drawFood } from "../../draw/food.ts";
import type { Frame } from "../../draw/painter.ts";
import { drawAt } from "../../draw/shapes.ts";
import { makeSprite, perLayout } from "../../draw/sprites.ts";
import type { Marker } from "../../draw/world/mod.ts";
import { LawnLook } from "../../draw/world/lawn_look.ts";

/** In CSS pixels: a lone head must stand out among many foods. */
const LEAST_HEAD_PX = 11;

/** There may be hundreds of foods, so one is drawn and then stamped. */
export class SmallSandboxPainter extends BoardPainter {
  readonly #stamp = perLayout((frame) =>
    makeSprite(
      this.cellPx,
      (context) => drawAt(context, 0, 0, 2, () => drawFood({ ...frame, context })),
    )
  );

  protected override headSize(frame: Frame): number {
    return this.atLeast(frame, LEAST_HEAD_PX, 1);
  }

  protected override paintPieces(frame: Frame): void {
    const foods = this.scene.items();
    const stamp = this.#stamp(frame);
    // Whole pixels are copied, where anything else would be resampled.
    const corner = (cells: number): number => this.wallPx + Math.round(cells * this.cellPx);
    frame.context.save();
    frame.context.resetTransform();
    for (const { x, y } of foods) frame.context.drawImage(stamp, corner(x), corner(y));
    frame.context.restore();
    this.paintSnake(frame, foods.slice(0, 1));
  }
}

export class LargeSandboxLook extends LawnLook {
  override markers({ palette }: Frame): Marker[] {
    return this.scene.items(1).map(({ x, y }) => ({ x, y, colour: palette.food }));
  }
}
