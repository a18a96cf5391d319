import { LanderField, LanderFigure, Parts } from "../../../core-as/games/lander/abi.ts";
import type { Size } from "../../draw/geometry.ts";
import {
  type Frame,
  GHOST_OPACITY,
  type Painter,
  project,
  type Projection,
} from "../../draw/painter.ts";
import { drawAt } from "../../draw/shapes.ts";
import { offscreen, perLayout } from "../../draw/sprites.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { CRAFT_X, makeBackdrop } from "./backdrop.ts";
import { drawCraft, drawDust, drawFlame } from "./craft.ts";
import { drawInstruments } from "./instruments.ts";
import { drawTouchdown } from "./touchdown.ts";

/** The sky goes on beyond the field to fill the room, up to this many times as wide as high. */
const WIDEST = 2;
/** How much of the field's height a menu's picture shows. */
const CLOSE_UP_HEIGHT = 125;

/** Between steps, in the field's units. */
function heightOf(scene: Scene, glide: number): number {
  return (scene.figure(LanderFigure.Height) - (1 - glide) * scene.figure(LanderFigure.Speed)) /
    Parts.Height;
}

/** A picture of the craft, with its feet at the middle of the bottom edge. */
function makeCraft(frame: Frame, scale: number): HTMLCanvasElement {
  const side = 2 * Math.ceil((LanderField.CraftWidth / 2 + 1) * scale);
  const context = offscreen({ width: side, height: side });
  project(context, { scale, left: side / 2, top: side });
  drawCraft({ ...frame, context });
  return context.canvas;
}

export class LanderPainter implements Painter {
  readonly #backdrop = perLayout(makeBackdrop);
  readonly #craft = perLayout(makeCraft);
  /** The time of the last frame in which the craft flew. */
  #flewAtMs = -Infinity;

  constructor(private readonly scene: Scene) {}

  fit({ width, height }: Size): Size {
    return { width: Math.min(width, WIDEST * height), height };
  }

  paint(frame: Frame): Projection {
    const { scene } = this;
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

    const flying = scene.status === "running";
    const altitude = heightOf(scene, frame.glide);
    const groundPx = projection.top + scale * LanderField.GroundY;
    drawAt(context, projection.left + scale * CRAFT_X, groundPx, scale, () => {
      if (flying) this.#paintFlight(frame, altitude, scale);
      else drawTouchdown(frame, scene, frame.timeMs - this.#flewAtMs);
    });
    if (!still) drawInstruments(frame, projection, scene, altitude);
    return projection;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    const { context } = frame;
    const height = heightOf(ghost, frame.glide);
    project(context, projection);
    context.globalAlpha = GHOST_OPACITY;
    context.translate(CRAFT_X, LanderField.GroundY - height);
    if (ghost.figure(LanderFigure.Firing) && height > 0) drawFlame(frame, height);
    drawCraft(frame);
  }

  #paintFlight(frame: Frame, height: number, scale: number): void {
    const firing = this.scene.figure(LanderFigure.Firing) === 1;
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
