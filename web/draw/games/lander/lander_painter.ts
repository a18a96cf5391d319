import { LanderField, LanderSlot, Parts } from "../../../../core-as/abi/lander.ts";
import { Status } from "../../../../core-as/abi/outcome.ts";
import { Slot } from "../../../../core-as/abi/slot.ts";
import type { Core } from "../../../engine/core.ts";
import { type Frame, type Painter, project, type Projection, type Size } from "../../painter.ts";
import { drawAt } from "../../shapes.ts";
import { CRAFT_X, makeBackdrop } from "./backdrop.ts";
import { drawCraft, drawDust, drawFlame, drawLanded, drawWreck } from "./craft.ts";
import { type Cockpit, Instruments } from "./instruments.ts";

/** The sky goes on beyond the field to fill the room, up to this many times as wide as high. */
const WIDEST = 2;
/** How much of the field's height a menu's picture shows. */
const CLOSE_UP_HEIGHT = 125;
const SETTLING_MS = 800;
const GHOST_OPACITY = 0.4;

/** Between steps, in the field's units. */
function heightOf(core: Core, glide: number): number {
  return (core.own(LanderSlot.Height) - (1 - glide) * core.own(LanderSlot.Speed)) / Parts.Height;
}

export class LanderPainter implements Painter {
  #backdrop?: HTMLCanvasElement;
  /** The time of the last frame in which the craft flew. */
  #flewAtMs = -Infinity;

  constructor(private readonly core: Core, private readonly cockpit: Cockpit) {}

  fit({ width, height }: Size): Size {
    this.#backdrop = undefined;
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
    context.drawImage(this.#backdrop ??= makeBackdrop(frame, projection), 0, 0);

    const flying = core.slot(Slot.Status) === Status.Running;
    const altitude = heightOf(core, frame.glide);
    const guided = flying && !still && core.slot(Slot.Step) > 0 && this.cockpit.guideIsOn();
    const instruments = new Instruments(frame, projection, core, this.cockpit);
    if (guided) instruments.drawForecast(altitude);
    drawAt(
      context,
      projection.left + scale * CRAFT_X,
      projection.top + scale * LanderField.GroundY,
      scale,
      () => flying ? this.#paintFlight(frame, altitude) : this.#paintEnd(frame),
    );
    if (!still) instruments.drawBeside(flying ? altitude : LanderField.CraftHeight / 2, guided);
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

  #paintFlight(frame: Frame, height: number): void {
    const firing = this.core.own(LanderSlot.Firing) === 1;
    this.#flewAtMs = frame.timeMs;
    if (firing) drawDust(frame, height);
    frame.context.translate(0, -height);
    if (firing) drawFlame(frame, height);
    drawCraft(frame);
  }

  #paintEnd(frame: Frame): void {
    const { core } = this;
    const sinceMs = Math.max(0, frame.timeMs - this.#flewAtMs);
    const settled = frame.calm ? 1 : Math.min(1, sinceMs / SETTLING_MS);
    if (core.slot(Slot.Status) === Status.Won) drawLanded(frame, settled);
    else drawWreck(frame, -core.own(LanderSlot.Speed) / Parts.Speed, settled);
  }
}
