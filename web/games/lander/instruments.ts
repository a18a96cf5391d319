// The figures and cues in the sky. They are drawn in pixels, so that they stay legible on a small field.

import {
  LanderField,
  LanderFigure,
  LanderLimit,
  LanderProbe,
  Parts,
} from "../../../core-as/games/lander/abi.ts";
import type { Frame, Projection } from "../../draw/painter.ts";
import { drawAt, fillPath, strokePath } from "../../draw/shapes.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { CRAFT_X } from "./backdrop.ts";
import { type Cue, Cues } from "./cues.ts";
import { formatFigure } from "./format_figure.ts";
import { guideIsOn } from "./guide_toggle.tsx";
import { type Tag, Tags } from "./tags.ts";
import { landerTexts } from "./texts.ts";

/** One for all flights, so that what it learns of the player lasts. */
const cues = new Cues();

const TAG_GAP = 0.7 * LanderField.CraftWidth;

// In ems.
const COUNTDOWN_END = new Path2D("M0 -.45V.45");
const TICK = new Path2D("M.55 0L.8 .28L1.25 -.3");
const BANG = new Path2D("M.95 -.4V.08M.95 .42V.43");
const UP_ARROW = new Path2D("M0 -.7L.75 .5L0 .15L-.75 .5Z");

const CUE_TAGS: Partial<Record<Cue["word"], Partial<Tag>>> = {
  burn: { colour: "lander-star", pointed: true },
  letGo: { colour: "lander-guide" },
};

const COUNTDOWN_EMS = { length: 3.2, thickness: 0.5, below: 1.25 };

const speedTag = (text: string, safe: boolean): Tag =>
  safe
    ? { text, colour: "lander-safe", sign: TICK }
    : { text, colour: "lander-unsafe", sign: BANG, pointed: true };

/** `height` is the craft's, as it is drawn in this frame. */
export function drawInstruments(
  frame: Frame,
  projection: Projection,
  scene: Scene,
  height: number,
): void {
  const instruments = new Instruments(frame, projection, scene);
  const flying = scene.status === "running";
  const guided = flying && scene.step > 0 && guideIsOn.peek();
  if (guided) instruments.drawForecast(height);
  instruments.drawBeside(
    flying ? height : LanderField.CraftHeight / 2,
    guided ? cues.next(scene) : undefined,
  );
}

/** One frame's instruments. */
class Instruments {
  readonly #emPx: number;
  readonly #tags: Tags;

  constructor(
    private readonly frame: Frame,
    private readonly projection: Projection,
    private readonly scene: Scene,
  ) {
    this.#emPx = Math.max(13 * frame.pixelRatio, 12 * projection.scale);
    this.#tags = new Tags(frame, this.#emPx);
  }

  /** The speed beside the craft, a marker if it is above the view, and the guide's cue. */
  drawBeside(height: number, cue?: Cue): void {
    const { scene, frame: { context, palette } } = this;
    const yPx = Math.max(1.4 * this.#emPx, this.#yPx(height + LanderField.CraftHeight / 2));
    const speed = formatFigure(scene.figure(LanderFigure.Speed), Parts.Speed);
    this.#drawTag(speedTag(speed, scene.figure(LanderFigure.Safe) === 1), 1, yPx);
    if (cue) this.#drawCue(cue, yPx);
    if (this.#yPx(height) > 0) return;
    drawAt(context, this.#xPx(CRAFT_X), yPx, this.#emPx, () => {
      fillPath(context, palette.own("lander-hull"), UP_ARROW);
    });
    const text = formatFigure(scene.figure(LanderFigure.Height), Parts.Height);
    this.#drawTag({ text }, 0, yPx + 1.6 * this.#emPx);
  }

  /** Where a burn from now would stop the craft, or how fast it would meet the ground. */
  drawForecast(height: number): void {
    const { scene, frame: { context, palette, width } } = this;
    if (scene.figure(LanderFigure.Speed) >= 0) return;
    const stopHeight = scene.probe(LanderProbe.StopHeight) / Parts.Height;
    const impact = scene.probe(LanderProbe.ImpactSpeed);
    const safe = impact > -LanderLimit.CrashSpeed;
    const yPx = this.#yPx(stopHeight);
    const dashPx = Math.round(this.#emPx / 2);
    context.fillStyle = palette.own(safe ? "lander-guide" : "lander-unsafe");
    for (let xPx = dashPx / 2; xPx < width; xPx += 2 * dashPx) {
      context.fillRect(Math.round(xPx), Math.round(yPx), dashPx, -Math.ceil(dashPx / 4));
    }
    const { stopsHere, touchesAt } = landerTexts.peek();
    if (stopHeight === 0) {
      const tag = speedTag(touchesAt(formatFigure(impact, Parts.Speed)), safe);
      this.#drawTag(tag, 0, (yPx + this.frame.height) / 2);
    } else if (height - stopHeight > LanderField.CraftHeight && stopHeight > 20) {
      this.#drawTag({ text: stopsHere }, 0, yPx + this.#emPx);
    }
  }

  /** Under the word, a bar in the colour of the coming cue runs out as that cue appears. */
  #drawCue({ word, countdown }: Cue, yPx: number): void {
    const { context, palette } = this.frame;
    this.#drawTag({ text: landerTexts.peek().cues[word], ...CUE_TAGS[word] }, -1, yPx);
    if (countdown === undefined) return;
    const { length, thickness, below } = COUNTDOWN_EMS;
    const endPx = this.#xPx(CRAFT_X - TAG_GAP) - this.#emPx / 2;
    const colour = palette.own(word === "wait" ? "lander-star" : "lander-guide");
    drawAt(context, endPx, yPx + below * this.#emPx, this.#emPx, () => {
      strokePath(context, colour, 0.15, COUNTDOWN_END);
      context.fillStyle = colour;
      context.fillRect(-length * countdown, -thickness / 2, length * countdown, thickness);
      context.globalAlpha = 0.25;
      context.fillRect(-length, -thickness / 2, length, thickness);
    });
  }

  /** `side` is −1 for the left of the craft, 1 for its right and 0 for in line with it. */
  #drawTag(tag: Tag, side: number, yPx: number): void {
    this.#tags.draw(tag, this.#xPx(CRAFT_X + side * TAG_GAP), yPx, side);
  }

  #xPx(x: number): number {
    return this.projection.left + x * this.projection.scale;
  }

  #yPx(height: number): number {
    return this.projection.top + (LanderField.GroundY - height) * this.projection.scale;
  }
}
