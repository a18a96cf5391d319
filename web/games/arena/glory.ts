import { EventKind } from "../../../core-as/abi/event.ts";
import { Way } from "../../../core-as/abi/input.ts";
import { label } from "../../draw/crowd/labels.ts";
import { easeOut } from "../../draw/effects/pieces.ts";
import type { Position } from "../../draw/geometry.ts";
import type { Frame, Projection } from "../../draw/painter.ts";
import { drawAt, fillPath, starPath } from "../../draw/shapes.ts";
import type { Stamp, Stamps } from "../../draw/world/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { arenaTexts } from "./texts.ts";

const LIFE_MS = 1800;
/** The share of its life in which it opens out. */
const OPENING = 0.2;
/** A rival that falls within this time of the last adds to a run. */
const RUN_MS = 5000;
const RAYS = starPath(12, 6, 2.7);

/** The moment after a rival falls on the player: rays on the floor, and a cheer behind the player. */
export class Glory {
  /** From 0 to 1 while it lasts. */
  #age = 1;
  #startMs = -Infinity;
  #place!: Position;
  /** How far down the screen the words are. */
  #share = 0;
  #lines: Stamp[] = [];
  #run = 0;
  #eventsSeen: number;

  constructor(private readonly scene: Scene) {
    this.#eventsSeen = scene.eventCount;
  }

  get isOn(): boolean {
    return this.#age < 1;
  }

  /** `nameAt` gives the name of the rival whose head was last seen at a place, if one was. */
  update({ timeMs, fastForwarding }: Frame, nameAt: (place: Position) => string | undefined): void {
    const { scene } = this;
    if (scene.eventCount !== this.#eventsSeen && !fastForwarding) {
      for (const event of scene.eventsSince(this.#eventsSeen)) {
        if (event.kind === EventKind.Felled) this.#begin(timeMs, event, nameAt(event));
      }
    }
    this.#eventsSeen = scene.eventCount;
    this.#age = (timeMs - this.#startMs) / LIFE_MS;
  }

  drawRays({ context, palette, calm }: Frame): void {
    const { x, y } = this.#place;
    drawAt(context, x, y, calm ? 1 : easeOut(this.#age / OPENING), () => {
      context.globalAlpha = 0.4 * (1 - this.#age);
      context.rotate(calm ? 0 : this.#age);
      fillPath(context, palette.prize, RAYS);
    });
  }

  drawWords(frame: Frame, stamps: Stamps, { scale, left, top }: Projection): void {
    const x = (frame.width / 2 - left) / scale, y = (this.#share * frame.height - top) / scale;
    const rise = frame.calm ? 1 : easeOut(this.#age / OPENING);
    frame.context.globalAlpha = Math.min(1, 4 * (1 - this.#age));
    this.#lines.forEach((words, line) => stamps.put(words, { x, y: y + 2.3 * line - 2 * rise }));
    frame.context.globalAlpha = 1;
  }

  #begin(timeMs: number, place: Position, name?: string): void {
    const sinceMs = timeMs - this.#startMs;
    const { knockout, fell } = arenaTexts.peek();
    this.#run = sinceMs < RUN_MS ? this.#run + 1 : 1;
    this.#lines = [label(knockout + (this.#run > 1 ? ` ×${this.#run}` : ""), 2.5, "cheer")];
    if (name) this.#lines.push(label(fell(name), 1.2));
    // A quick second fall keeps it open, where starting afresh would flicker.
    if (sinceMs < LIFE_MS / 2) this.#startMs = timeMs - Math.min(sinceMs, OPENING * LIFE_MS);
    else {
      this.#startMs = timeMs;
      this.#place = place;
      this.#share = this.scene.way === Way.Up ? 0.85 : 0.26;
    }
  }
}
