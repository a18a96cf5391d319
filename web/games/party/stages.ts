// The three ways in which a board is shown. Each keeps its own pictures, which are of one scale.

import { CrowdQuestion } from "../../../core-as/abi/crowd.ts";
import { seatColour } from "../../draw/crowd/seats.ts";
import type { Position } from "../../draw/geometry.ts";
import { type Audience, type Frame, project, type Projection } from "../../draw/painter.ts";
import { type Context, fillOval } from "../../draw/shapes.ts";
import { offscreen, perLayout, printOf } from "../../draw/sprites.ts";
import { Camera, PIXEL_PARTS } from "../../draw/world/camera.ts";
import { closeScale, lookAt } from "../../draw/world/framing.ts";
import { Minimap } from "../../draw/world/maps/minimap.ts";
import { Overview } from "../../draw/world/maps/overview.ts";
import { drawMarkers } from "../../draw/world/markers.ts";
import type { Backdrop } from "../../draw/world/mod.ts";
import { Sight } from "../../draw/world/sight.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { PartyLook } from "./look.ts";
import { everySeat, soleLeader } from "./seats.ts";
import { Signs } from "./signs.ts";
import { Snakes } from "./snakes.ts";

/** The cells of barrier that show on each side of a whole board. */
const BORDER_CELLS = 0.4;
const ARROW_CSS_PX = 11;
const DOT_CSS_PX = 5;

/** A cell's side in pixels, with the whole of a board on the canvas. */
export function wholeScale({ width, height }: Frame, side: number): number {
  const exactPx = Math.min(width, height) / (side + 2 * BORDER_CELLS);
  return Math.floor(exactPx * PIXEL_PARTS) / PIXEL_PARTS;
}

function drawFloor(context: Context, floor: Backdrop, { scale, left, top }: Projection): void {
  project(context, { scale: 1, left: left - scale / 2, top: top - scale / 2 });
  floor.draw(context, scale / 2 - left, scale / 2 - top);
  context.resetTransform();
}

export abstract class Stage {
  protected readonly look: PartyLook;
  protected readonly seats: readonly Scene[];
  protected readonly signs: Signs;
  #lead?: { version: number; leader?: Scene };

  constructor(protected readonly scene: Scene, protected readonly audience: Audience) {
    this.look = new PartyLook(scene);
    this.seats = everySeat(scene);
    this.signs = new Signs(this.seats, this.look.stamps, audience);
  }

  protected get leader(): Scene | undefined {
    const { version } = this.scene;
    if (this.#lead?.version !== version) this.#lead = { version, leader: soleLeader(this.seats) };
    return this.#lead.leader;
  }

  abstract paint(frame: Frame): Projection;
}

/** Shows cells large enough to draw each snake and food. */
abstract class DetailedStage extends Stage {
  protected readonly sight = new Sight(this.scene);
  readonly #snakes = new Snakes(this.sight, this.look.stamps, this.audience);

  /** Covers the canvas, and leaves the context's units as pixels. */
  protected abstract paintFloor(frame: Frame, projection: Projection): void;

  protected paintCells(frame: Frame, projection: Projection): void {
    this.look.stamps.prepare(frame, projection);
    frame.context.imageSmoothingEnabled = false;
    this.paintFloor(frame, projection);
    this.look.paintUnderSnakes(frame, this.sight);
    this.#snakes.draw(frame, projection);
    this.signs.draw(frame, projection, this.#snakes.heads, this.leader?.seat);
  }
}

export class WholeStage extends DetailedStage {
  /** It never moves, so with its barrier and stands it is one picture. */
  readonly #floor = perLayout((frame, projection: Projection) => {
    const context = offscreen(frame, { alpha: false });
    drawFloor(context, this.look.createBackdrop(frame, this.sight, projection.scale), projection);
    return printOf(context.canvas);
  });

  protected paintFloor(frame: Frame, projection: Projection): void {
    frame.context.drawImage(this.#floor(frame, projection).image, 0, 0);
  }

  paint(frame: Frame): Projection {
    const side = this.scene.board.width, middle = (side - 1) / 2;
    const projection = lookAt(this.sight, frame, wholeScale(frame, side), middle, middle);
    this.paintCells(frame, projection);
    return projection;
  }
}

/** Follows one seat, with a minimap and an arrow to the leader. It stays where a snake died until that returns. */
export class FollowingStage extends DetailedStage {
  readonly #camera = new Camera(this.scene.board);
  readonly #minimap = new Minimap(this.look);
  readonly #floor = perLayout((frame, scale: number) =>
    this.look.createBackdrop(frame, this.sight, scale)
  );
  #lastMs = -Infinity;

  protected paintFloor(frame: Frame, projection: Projection): void {
    drawFloor(frame.context, this.#floor(frame, projection.scale), projection);
  }

  paint(frame: Frame): Projection {
    const followed = this.seats[this.audience.followed ?? this.scene.seat];
    const { way, length, seat, intervalMs } = followed;
    const behind = followed.probe(CrowdQuestion.PaceOf, seat) * (1 - frame.glide);
    const head = {
      x: followed.headX - STEP_X[way] * behind,
      y: followed.headY - STEP_Y[way] * behind,
    };
    const camera = this.#camera;
    const elapsedMs = Math.max(0, frame.timeMs - this.#lastMs);
    camera.follow(head, frame.calm || length === 0 ? undefined : way, elapsedMs, intervalMs);
    this.#lastMs = frame.timeMs;
    const projection = lookAt(
      this.sight,
      frame,
      closeScale(frame),
      camera.x.centre,
      camera.y.centre,
    );
    this.paintCells(frame, projection);
    if (!frame.still) this.#paintAids(frame, projection, head, seat);
    return projection;
  }

  #paintAids(frame: Frame, projection: Projection, head: Position, seat: number): void {
    const { leader } = this, { width, height, palette, pixelRatio } = frame;
    const markers = leader?.length && leader.seat !== seat
      ? [{ x: leader.headX, y: leader.headY, colour: palette.prize }]
      : [];
    this.#minimap.draw(frame, head, markers);
    const box = { x: 0, y: 0, width, height };
    drawMarkers(frame, { projection, box, size: ARROW_CSS_PX * pixelRatio }, head, markers);
  }
}

/** A map of a board whose cells are too small to draw, with a named dot for each person. */
export class MapStage extends Stage {
  readonly #overview = perLayout(() => new Overview(this.look));

  paint(frame: Frame): Projection {
    const { context, palette, pixelRatio } = frame;
    const overview = this.#overview(frame), projection = overview.projection(frame);
    const radius = DOT_CSS_PX * pixelRatio / projection.scale;
    const heads = new Map<number, Position>();
    overview.draw(frame, projection);
    project(context, projection);
    for (const { seat, length, headX: x, headY: y } of this.seats) {
      if (length === 0) continue;
      fillOval(
        context,
        seat === this.leader?.seat ? palette.prize : palette.eye,
        x,
        y,
        1.3 * radius,
      );
      fillOval(context, seatColour(palette, seat), x, y, radius);
      heads.set(seat, { x, y: y - radius });
    }
    context.resetTransform();
    this.look.stamps.prepare(frame, projection);
    this.signs.draw(frame, projection, heads);
    return projection;
  }
}
