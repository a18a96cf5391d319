import { LanderField, LanderSlot, Parts } from "../../../../core-as/abi/lander.ts";
import { Status } from "../../../../core-as/abi/outcome.ts";
import { Slot } from "../../../../core-as/abi/slot.ts";
import type { Core } from "../../../engine/core.ts";
import type { Size } from "../../geometry.ts";
import {
  type Frame,
  GHOST_OPACITY,
  type Painter,
  project,
  type Projection,
} from "../../painter.ts";
import { drawAt } from "../../shapes.ts";
import { offscreen, perLayout } from "../../sprites.ts";
import { CRAFT_X, makeBackdrop } from "./backdrop.ts";
import { drawCraft, drawDust, drawFlame } from "./craft.ts";

/** The sky goes on beyond the field to fill the room, up to this many times as wide as high. */
const WIDEST = 2;
/** How much of the field's height a menu's picture shows. */
const CLOSE_UP_HEIGHT = 125;

/** Between steps, in the field's units. */
function heightOf(core: Core, glide: number): number {
  return (core.own(LanderSlot.Height) - (1 - glide) * core.own(LanderSlot.Speed)) / Parts.Height;
}

/** A picture of the craft, with its feet at the middle of the bottom edge. */
function makeCraft(frame: Frame, scale: number): HTMLCanvasElement {
  const side = 2 * Math.ceil((LanderField.CraftWidth / 2 + 1) * scale);
  const context = offscreen({ width: side, height: side });
  project(context, { scale, left: side / 2, top: side });
  drawCraft({ ...frame, context });
  return context.canvas;
}

/** The parts of the picture that a flight can start without, and which therefore load later. */
export interface Details {
  drawTouchdown(frame: Frame, core: Core, sinceMs: number): void;
  drawInstruments(frame: Frame, projection: Projection, core: Core, height: number): void;
}

export class LanderPainter implements Painter {
  readonly #backdrop = perLayout(makeBackdrop);
  readonly #craft = perLayout(makeCraft);
  #details?: Details;
  /** The time of the last frame in which the craft flew. */
  #flewAtMs = -Infinity;

  constructor(private readonly core: Core, private readonly fetchDetails: () => Promise<Details>) {}

  async loadDetails(): Promise<void> {
    this.#details = await this.fetchDetails();
  }

  fit({ width, height }: Size): Size {
    return { width: Math.min(width, WIDEST * height), height };
  }

  paint(frame: Frame): Projection {
    const { core } = this;
    const { context, width, height, still } = frame;
    const scale = still
      ? height / CLOSE_UP_HEIGHT
      : Math.min(width / LanderField.Width, height / LanderField.Height);
    const projection = {
      scale,
      left: (width - scale * LanderField.Width) / 2,
      top: height - scale * LanderField.Height,
    };
    context.drawImage(this.#backdrop(frame, projection), 0, 0);

    const flying = core.slot(Slot.Status) === Status.Running;
    const altitude = heightOf(core, frame.glide);
    const details = this.#details;
    const groundPx = projection.top + scale * LanderField.GroundY;
    drawAt(context, projection.left + scale * CRAFT_X, groundPx, scale, () => {
      if (flying || !details) this.#paintFlight(frame, altitude, scale);
      else details.drawTouchdown(frame, core, frame.timeMs - this.#flewAtMs);
    });
    if (!still) details?.drawInstruments(frame, projection, core, altitude);
    return projection;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Core): void {
    const { context } = frame;
    const height = heightOf(ghost, frame.glide);
    project(context, projection);
    context.globalAlpha = GHOST_OPACITY;
    context.translate(CRAFT_X, LanderField.GroundY - height);
    if (ghost.own(LanderSlot.Firing) && height > 0) drawFlame(frame, height);
    drawCraft(frame);
  }

  #paintFlight(frame: Frame, height: number, scale: number): void {
    const firing = this.core.own(LanderSlot.Firing) === 1;
    this.#flewAtMs = frame.timeMs;
    if (firing) drawDust(frame, height);
    frame.context.translate(0, -height);
    if (firing) drawFlame(frame, height);
    const craft = this.#craft(frame, scale);
    const { e: xPx, f: feetPx } = frame.context.getTransform();
    frame.context.resetTransform();
    frame.context.drawImage(
      craft,
      Math.round(xPx - craft.width / 2),
      Math.round(feetPx) - craft.height,
    );
  }
}
