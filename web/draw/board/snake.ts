import type { Scene } from "../../engine/binding/scene.ts";
import { addTail, BODY_RADIUS, taperOf } from "../body.ts";
import type { Position } from "../geometry.ts";
import { drawHead, ghostPose, headPose } from "../head.ts";
import { type Frame, GHOST_OPACITY, type Projection } from "../painter.ts";
import { addCircle, drawAt, strokePath } from "../shapes.ts";
import { perLayout } from "../sprites.ts";
import { Meals } from "./meals.ts";
import { SettledBody } from "./settled_body.ts";
import { drawStretches, type Stretch } from "./stretches.ts";
import { Trail } from "./trail.ts";

const BULGE_RADIUS = 0.47;
const LEAST_SETTLED_LENGTH = 48;
/** In smaller cells, wiping one would nibble at the next. */
const LEAST_SETTLED_CELL_PX = 7;
/** The ends that are drawn in each frame, over whatever a game paints under its snake. */
export const LIVE_NECK_CELLS = 8;
const LIVE_TAIL_CELLS = 6;

function nearest(from: Position, targets: readonly Position[]): Position | undefined {
  const distance = ({ x, y }: Position): number => Math.hypot(x - from.x, y - from.y);
  return targets.reduce((best, each) => distance(each) < distance(best) ? each : best, targets[0]);
}

/** The player's snake on a board that fits the screen. */
export class BoardSnake {
  readonly #meals: Meals;
  readonly #settled = perLayout((_frame, ground: HTMLCanvasElement) =>
    new SettledBody(this.scene.board, ground)
  );
  /** This frame's, which `backdrop` lays. */
  #trail!: Trail;
  /** The part of the body that this frame's backdrop holds. */
  #inBackdrop: Stretch | undefined;

  constructor(private readonly scene: Scene) {
    this.#meals = new Meals(scene);
  }

  get trail(): Trail {
    return this.#trail;
  }

  /** What a frame starts from: the ground, and the middle of a long snake. */
  backdrop(frame: Frame, projection: Projection, ground: HTMLCanvasElement): HTMLCanvasElement {
    const { length } = this.scene;
    const settles = length >= LEAST_SETTLED_LENGTH && projection.scale >= LEAST_SETTLED_CELL_PX;
    this.#inBackdrop = settles ? [LIVE_TAIL_CELLS, length - LIVE_NECK_CELLS] : undefined;
    const trail = this.#trail = new Trail(this.scene, frame.glide);
    if (!this.#inBackdrop) return ground;
    return this.#settled(frame, ground).show(frame, projection, trail, this.#inBackdrop);
  }

  /** Draws the rest, in a context whose units are cells. Its eyes follow the nearest of the `targets`. */
  draw(frame: Frame, headSize: number, targets: readonly Position[]): void {
    const { scene } = this;
    const trail = this.#trail;
    const taper = taperOf(trail.length);
    const limits: Stretch = [trail.behindHead(trail.length - taper), trail.headAt];
    const swellings = new Path2D();
    addTail(swellings, trail.points, trail.behindHead(trail.length), limits[0]);
    // Each meal shows as a bulge until the tail passes it.
    for (const step of this.#meals.stepsAt(frame)) {
      const distance = scene.step - step + frame.glide - 1;
      const fromTip = trail.length - distance;
      if (distance <= 0 || fromTip <= 0) continue;
      const { x, y } = trail.at(distance);
      addCircle(swellings, x, y, BULGE_RADIUS * Math.min(1, fromTip / taper));
    }
    const settled = this.#inBackdrop;
    const stretches: Stretch[] = settled
      ? [[limits[0], settled[0]], [settled[1], limits[1]]]
      : [limits];
    drawStretches(frame, trail, { stretches, limits, swellings, marksGlide: !settled });

    const { width, height } = scene.board;
    const neck = trail.at(0);
    for (const copy of trail.copies) {
      const at = { x: neck.x + copy.x, y: neck.y + copy.y };
      if (at.x < -1 || at.y < -1 || at.x > width || at.y > height) continue;
      drawHead(frame, {
        ...at,
        ...headPose(frame, scene),
        size: headSize,
        gaze: nearest(at, targets),
      });
    }
  }
}

/** Another game's snake as a faint line, in a context whose units are cells. */
export function drawGhostSnake(frame: Frame, ghost: Scene, headSize: number): void {
  const { context, palette } = frame;
  const trail = new Trail(ghost, frame.glide);
  const line = trail.path(trail.length);
  const pose = ghostPose(frame, ghost);
  context.globalAlpha = GHOST_OPACITY;
  for (const { x, y } of trail.copies) {
    drawAt(context, x, y, 1, () => {
      strokePath(context, palette.ink, BODY_RADIUS, line);
      drawHead(frame, { ...trail.at(0), ...pose, size: headSize });
    });
  }
}
