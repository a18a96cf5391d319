import { TurboFigure } from "../../../core-as/games/turbo/abi.ts";
import { BoardPainter, Trail, TurnedScene } from "../../draw/board/mod.ts";
import { addTail, bendsOf, taperOf } from "../../draw/body.ts";
import { drawFood } from "../../draw/food.ts";
import { type Position, wrapped } from "../../draw/geometry.ts";
import { drawHead, headPose } from "../../draw/head.ts";
import type { Frame, Projection } from "../../draw/painter.ts";
import type { Palette } from "../../draw/palette.ts";
import {
  type Context,
  drawAt,
  fillOval,
  fillPath,
  FULL_TURN,
  strokePath,
} from "../../draw/shapes.ts";
import type { SceneRecord } from "../../engine/binding/scene.ts";

/** In CSS pixels. Cells can be under three, so what the eye must find has a least size. */
const LEAST_HEAD_PX = 13;
const LEAST_RING_RADIUS_PX = 14;
const LEAST_RING_WIDTH_PX = 3;

/** The share of the countdown from which its ring warns. */
const URGENT_SHARE = 0.3;
const LANE_OPACITY = 0.13;
const LINED_UP_OPACITY = 0.3;
const FOOD_LANES_OPACITY = 0.07;
/** Just under a cell, so that lanes side by side stay apart. */
const BODY_WIDTH = 0.9;
/** On smaller cells nobody could tell a round corner from a square one. */
const LEAST_ROUND_CELL_PX = 8;
/** Every level has the same chequer, as every longer side divides by this. */
const CHEQUER_COLUMNS = 8;

/** The rounded tile of a food, a unit across once its outline is stroked. */
const TILE = new Path2D("M-.38 -.38H.38V.38H-.38Z");

/** Draws Turbo in few and plain strokes: its cells are too small for detail, and its frames too dear. */
export class TurboPainter extends BoardPainter {
  protected override headSize(frame: Frame): number {
    return this.atLeast(frame, LEAST_HEAD_PX, 1.9);
  }

  protected override paintField(context: Context, palette: Palette): void {
    super.paintField(
      context,
      palette,
      Math.max(this.board.width, this.board.height) / CHEQUER_COLUMNS,
    );
  }

  protected override backdrop(
    _frame: Frame,
    _projection: Projection,
    ground: HTMLCanvasElement,
  ): HTMLCanvasElement {
    return ground;
  }

  protected override paintPieces(frame: Frame): void {
    const food: SceneRecord | undefined = this.scene.items()[0];
    // A food is placed by its top left cell, which a turn brings to the top right.
    if (food && this.scene instanceof TurnedScene) food.x -= food.value - 1;
    const centre = food && { x: food.x + (food.value - 1) / 2, y: food.y + (food.value - 1) / 2 };
    const trail = new Trail(this.scene, frame.glide);
    this.#paintLanes(frame, food);
    if (centre) this.#paintFood(frame, centre, food.value);
    this.#paintBody(frame, trail);

    const size = this.headSize(frame);
    this.#onEachSide(trail.at(0), size, ({ x, y }) => {
      frame.context.globalAlpha = 0.25;
      fillOval(frame.context, frame.palette.snakeHead, x, y, 0.85 * size);
      frame.context.globalAlpha = 1;
      drawHead(frame, { x, y, size, gaze: centre, ...headPose(frame, this.scene) });
    });
  }

  /** The head's lane, stronger when it leads to the food, and the lanes that do: where to turn. */
  #paintLanes({ context, palette }: Frame, food?: SceneRecord): void {
    const { scene, board: { width, height } } = this;
    const fillLanes = (level: boolean, first: number, count: number): void =>
      level
        ? context.fillRect(-0.5, first - 0.5, width, count)
        : context.fillRect(first - 0.5, -0.5, count, height);
    const level = scene.way % 2 === 1;
    const lane = level ? scene.headY : scene.headX;
    const intoFood = food ? lane - (level ? food.y : food.x) : -1;
    if (food) {
      context.globalAlpha = FOOD_LANES_OPACITY;
      context.fillStyle = palette.food;
      fillLanes(true, food.y, food.value);
      fillLanes(false, food.x, food.value);
    }
    context.globalAlpha = intoFood >= 0 && intoFood < food!.value ? LINED_UP_OPACITY : LANE_OPACITY;
    context.fillStyle = palette.ink;
    fillLanes(level, lane, 1);
    context.globalAlpha = 1;
  }

  /** The square, inside a ring that runs down with its countdown. */
  #paintFood(frame: Frame, centre: Position, side: number): void {
    const { context, palette } = frame;
    const share = this.scene.figure(TurboFigure.FoodStepsLeft) /
      this.scene.figure(TurboFigure.FoodSteps);
    const radius = this.atLeast(frame, LEAST_RING_RADIUS_PX, 0.95 * side);
    const width = this.atLeast(frame, LEAST_RING_WIDTH_PX, 0.45);
    const urgent = share < URGENT_SHARE;
    const strokeArc = ({ x, y }: Position, share: number, colour: string, width: number): void => {
      const ring = new Path2D();
      ring.arc(x, y, radius, -FULL_TURN / 4, (share - 1 / 4) * FULL_TURN);
      strokePath(context, colour, width, ring);
    };
    this.#onEachSide(centre, radius, (at) => {
      context.globalAlpha = 0.18;
      strokeArc(at, 1, palette.ink, width);
      context.globalAlpha = 1;
      strokeArc(at, share, urgent ? palette.danger : palette.ink, urgent ? 1.5 * width : width);
    });
    drawAt(context, centre.x, centre.y, side, () => {
      fillPath(context, palette.food, TILE);
      strokePath(context, palette.food, 0.24, TILE);
      context.scale(0.75, 0.75);
      drawFood({ ...frame, palette: { ...palette, leaf: palette.eye } }, palette.eye);
    });
  }

  #paintBody({ context, palette }: Frame, trail: Trail): void {
    const base = trail.behindHead(trail.length - taperOf(trail.length));
    const bends = bendsOf(trail.points, base, trail.headAt);
    const tail = new Path2D();
    addTail(tail, trail.points, trail.behindHead(trail.length), base, BODY_WIDTH / 2);
    context.fillStyle = palette.snakeBody;
    for (const copy of trail.copies) {
      drawAt(context, copy.x, copy.y, 1, () => {
        context.fill(tail);
        this.#paintTrunk(context, palette.snakeBody, bends, copy);
      });
    }
  }

  /** Rectangles cost a fraction of one long stroke. Those that this copy puts off the board are left out. */
  #paintTrunk(context: Context, colour: string, bends: Position[], copy: Position): void {
    const { width, height } = this.board;
    const half = BODY_WIDTH / 2;
    const isRound = this.cellPx >= LEAST_ROUND_CELL_PX, cap = isRound ? 0 : half;
    bends.forEach((from, index) => {
      const to = bends[index + 1] ?? from;
      const left = Math.min(from.x, to.x), across = Math.abs(from.x - to.x);
      const top = Math.min(from.y, to.y), down = Math.abs(from.y - to.y);
      const x = left + copy.x, y = top + copy.y;
      if (x > width || y > height || x + across < -1 || y + down < -1) return;
      if (isRound) fillOval(context, colour, from.x, from.y, half);
      if (across) context.fillRect(left - cap, top - half, across + 2 * cap, BODY_WIDTH);
      else if (down) context.fillRect(left - half, top - cap, BODY_WIDTH, down + 2 * cap);
    });
  }

  /** Draws at each copy of a place that comes within `reach` of the board, whose edges wrap. */
  #onEachSide({ x, y }: Position, reach: number, draw: (at: Position) => void): void {
    const copies = (value: number, side: number): number[] => {
      const onBoard = wrapped(value, side);
      return [onBoard - side, onBoard, onBoard + side]
        .filter((each) => each > -reach - 1 && each < side + reach);
    };
    for (const copyX of copies(x, this.board.width)) {
      for (const copyY of copies(y, this.board.height)) draw({ x: copyX, y: copyY });
    }
  }
}
