import type { Scene } from "../../../engine/binding/scene.ts";
import type { Frame, Projection } from "../../painter.ts";

/** Whether the player has asked to see a game's whole world. Without an entry, its end shows it. */
export const wholeWorldWanted = new WeakMap<Scene, boolean>();

const ZOOM_MS = 800;
/** Time to see what ended the game, before the view draws back. */
const LINGER_MS = 900;

/** Moves between the view around the head and that of the whole world. */
export class Zoom {
  /** From 0, close, to 1, the whole world. */
  level = 0;
  #overForMs = 0;

  /** An infinite `elapsedMs` moves it at once. */
  advance({ fastForwarding, calm }: Frame, scene: Scene, elapsedMs: number): void {
    const wanted = fastForwarding || wholeWorldWanted.get(scene);
    this.#overForMs = scene.status === "running" ? 0 : this.#overForMs + elapsedMs;
    const change = calm ? 1 : elapsedMs / ZOOM_MS;
    const outwards = wanted ?? this.#overForMs > LINGER_MS;
    this.level = Math.max(0, Math.min(1, this.level + (outwards ? change : -change)));
  }

  /** The scale changes by equal ratios, about the one point on which the two views agree. */
  between(close: Projection, whole: Projection): Projection {
    if (this.level === 1) return whole;
    const eased = this.level ** 2 * (3 - 2 * this.level);
    const scale = close.scale * (whole.scale / close.scale) ** eased;
    const gap = whole.scale - close.scale;
    const share = gap ? (scale - close.scale) / gap : eased;
    return {
      scale,
      left: close.left + (whole.left - close.left) * share,
      top: close.top + (whole.top - close.top) * share,
    };
  }
}
