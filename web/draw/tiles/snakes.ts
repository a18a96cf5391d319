import { TileFigure, TileRule, Twist } from "../../../core-as/abi/tiles.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { Meals } from "../board/meals.ts";
import { BODY_RADIUS } from "../body.ts";
import type { Position } from "../geometry.ts";
import { angleOf, drawHead, ghostPose, headPose } from "../head.ts";
import { type Frame, GHOST_OPACITY } from "../painter.ts";
import { drawAt, strokePath } from "../shapes.ts";
import type { Area } from "../world/sight.ts";
import type { Brush } from "./art/brush.ts";
import { drawDizziness, drawWaiting } from "./art/moods.ts";
import { drawJumpRing } from "./art/pieces.ts";
import { hasTwist, snakesOf } from "./runs.ts";
import { TileSnake } from "./snake.ts";

/** No more of a ghost is drawn, however long it is. */
const GHOST_CELLS = 96;

/** The player's snake and its twin. Contexts have cells for units. */
export class Snakes {
  readonly #meals: Meals;
  #snakes: TileSnake[] = [];

  constructor(private readonly scene: Scene) {
    this.#meals = new Meals(scene);
  }

  get own(): TileSnake {
    return this.#snakes[0];
  }

  /** Called when the game or the area has changed. */
  read(area: Area): void {
    this.#snakes = snakesOf(this.scene)
      .map((segments, number) => new TileSnake(this.scene, segments, number > 0, area));
  }

  draw(brush: Brush, headSize: number, gaze?: Position): void {
    const { scene } = this;
    const { context, colours, glide } = brush;
    // A meal has no place along a body that turns round or jumps as it eats.
    const meals = hasTwist(scene, Twist.Flip | Twist.Portals) ? [] : this.#meals.stepsAt(brush);
    const bulges = meals.map((step) => scene.step - step + glide - 1);
    const frames = this.#snakes.map((_, twin) =>
      twin ? { ...brush, palette: colours.twin } : brush
    );
    this.#snakes.forEach((snake, number) => {
      snake.drawBody(frames[number], bulges);
      for (const { x, y } of snake.openJumps()) drawAt(context, x, y, 1, () => drawJumpRing(brush));
    });

    const dizzySteps = scene.figure(TileFigure.DizzySteps);
    const { way: pressed, dead } = headPose(brush, scene);
    const ownWay = dizzySteps > 0 && pressed !== scene.way ? pressed ^ 2 : pressed;
    const isWaiting = !dead && ownWay === scene.way && scene.figure(TileFigure.Waited) > 0;
    this.#snakes.forEach((snake, number) => {
      const way = ownWay ^ 2 * number;
      const colour = dizzySteps > 0 ? colours.poison : frames[number].palette.snakeHead;
      for (const { x, y, size } of snake.heads(glide)) {
        drawHead(brush, { x, y, way, colour, dead, gaze, size: size * headSize });
        if (dizzySteps === 0 && !isWaiting) continue;
        drawAt(context, x, y, size, () => {
          drawDizziness(brush, dizzySteps / TileRule.DizzySteps);
          context.rotate(angleOf(way));
          if (isWaiting) drawWaiting(brush);
        });
      }
    });
  }
}

/** Another game's snake as a faint line, in a context whose units are cells. */
export function drawGhost(frame: Frame, ghost: Scene, area: Area): void {
  const { context, palette, glide } = frame;
  const snake = new TileSnake(ghost, ghost.segments!, false, area, GHOST_CELLS);
  context.globalAlpha = GHOST_OPACITY;
  strokePath(context, palette.ink, BODY_RADIUS, snake.line(glide));
  for (const head of snake.heads(glide)) drawHead(frame, { ...head, ...ghostPose(frame, ghost) });
}
