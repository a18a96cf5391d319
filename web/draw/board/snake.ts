import { Cause } from "../../../core-as/abi/outcome.ts";
import { Slot } from "../../../core-as/abi/slot.ts";
import { Board } from "../../engine/board.ts";
import type { Core } from "../../engine/core.ts";
import { HEADINGS } from "../../engine/inputs.ts";
import { drawHead, type Head, type Position } from "../head.ts";
import type { Frame } from "../painter.ts";
import { addCircle, drawAt, strokePath } from "../shapes.ts";
import { Trail } from "./trail.ts";

const BODY_RADIUS = 0.37;
const TIP_RADIUS = 0.11;
const BULGE_RADIUS = 0.47;
const TAPER_CELLS = 4;
const TAPER_SPACING = 0.1;
const SHADE_DEPTH = 0.08;
const GHOST_OPACITY = 0.35;

export interface SnakeLook {
  /** Things that the eyes may follow: they take the nearest. */
  readonly targets?: readonly Position[];
  /** The steps on which food was swallowed. Each shows as a bulge until the tail passes it. */
  readonly swallowed?: readonly number[];
  /** In cells. On small cells, a larger head is easier to find. */
  readonly headSize?: number;
}

/** How the player's head faces and fares at this moment. */
export function headPose(frame: Frame, core: Core): Pick<Head, "way" | "dead" | "colour"> {
  return {
    way: frame.nextTurn ? HEADINGS.indexOf(frame.nextTurn) : core.slot(Slot.Heading),
    dead: core.slot(Slot.Cause) !== Cause.None,
    colour: frame.palette.snakeHead,
  };
}

export function nearest(from: Position, targets: readonly Position[] = []): Position | undefined {
  const distance = ({ x, y }: Position): number => Math.hypot(x - from.x, y - from.y);
  return targets.reduce((best, each) => distance(each) < distance(best) ? each : best, targets[0]);
}

/** Draws the player's whole snake, in a context whose units are cells. It costs the snake's length. */
export function drawSnake(frame: Frame, core: Core, look: SnakeLook = {}): void {
  const { context, palette } = frame;
  const trail = new Trail(core, frame.glide);
  const taper = Math.min(TAPER_CELLS, 0.7 * trail.length);
  const trunk = trail.path(trail.length - taper);
  const swellings = swellingsOf(
    trail,
    taper,
    (look.swallowed ?? []).map((step) => core.slot(Slot.Step) - step + frame.glide - 1),
  );

  function drawBody(colour: string, drop: number): void {
    for (const { x, y } of trail.copies) {
      drawAt(context, x, y + drop, 1, () => {
        strokePath(context, colour, 2 * BODY_RADIUS, trunk);
        context.fillStyle = colour;
        context.fill(swellings);
      });
    }
  }
  drawBody(palette.snakeShade, SHADE_DEPTH);
  drawBody(palette.snakeBody, 0);

  const spine = trail.path(Math.max(0, trail.length - taper / 3));
  context.setLineDash([0.16, 0.59]);
  for (const { x, y } of trail.copies) {
    drawAt(context, x, y, 1, () => strokePath(context, palette.snakeMark, 0.17, spine));
  }
  context.setLineDash([]);

  const { width, height } = new Board(core);
  const neck = trail.at(0);
  for (const copy of trail.copies) {
    const at = { x: neck.x + copy.x, y: neck.y + copy.y };
    if (at.x < -1 || at.y < -1 || at.x > width || at.y > height) continue;
    drawHead(frame, {
      ...at,
      ...headPose(frame, core),
      size: look.headSize,
      gaze: nearest(at, look.targets),
    });
  }
}

/** The tapering tail and the bulges, as circles along the trail. */
function swellingsOf(trail: Trail, taper: number, bulgeDistances: number[]): Path2D {
  const path = new Path2D();
  const add = (distance: number, radius: number): void => {
    const { x, y } = trail.at(distance);
    addCircle(path, x, y, radius);
  };
  for (let fromTip = 0; fromTip < taper; fromTip += TAPER_SPACING) {
    const fullness = Math.sin(fromTip / taper * Math.PI / 2);
    add(trail.length - fromTip, TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * fullness);
  }
  for (const distance of bulgeDistances) {
    const fromTip = trail.length - distance;
    if (distance > 0 && fromTip > 0) add(distance, BULGE_RADIUS * Math.min(1, fromTip / taper));
  }
  return path;
}

/** Another game's snake as a faint line, in a context whose units are cells. */
export function drawGhostSnake(frame: Frame, ghost: Core, headSize?: number): void {
  const { context, palette } = frame;
  const trail = new Trail(ghost, frame.glide);
  const line = trail.path(trail.length);
  const pose = { ...headPose({ ...frame, nextTurn: undefined }, ghost), colour: palette.ink };
  context.globalAlpha = GHOST_OPACITY;
  for (const { x, y } of trail.copies) {
    drawAt(context, x, y, 1, () => {
      strokePath(context, palette.ink, BODY_RADIUS, line);
      drawHead(frame, { ...trail.at(0), ...pose, size: headSize });
    });
  }
}
