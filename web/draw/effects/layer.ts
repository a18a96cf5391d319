import type { Board } from "../../engine/binding/board.ts";
import { nearestCopy } from "../geometry.ts";
import { type Frame, type Layer, pixelOf, type Projection } from "../painter.ts";
import type { Palette } from "../palette.ts";
import type { Effects } from "./effects.ts";
import { drawBurst, drawConfetti, drawRing } from "./pieces.ts";
import type { Effect } from "./pool.ts";
import type { EffectSpec } from "./specs.ts";
import { drawBadge, drawPoints, setWords } from "./words.ts";

export interface Wording {
  /** With its sign. */
  points(change: number): string;
  newBest(): string;
}

type Extent = Pick<Board, "width" | "height" | "wraps">;

/** The shares of an effect's life for which its ring and its burst last. */
const RING_SHARE = 0.55;
const BURST_SHARE = 0.75;
const LEAST_RING_DETAIL = 0.5;
const BADGE_SIZE = 0.85;

/** A cell's side, within bounds that keep effects legible on tiny cells and modest on huge ones. */
function unitPxOf({ width, height, pixelRatio }: Frame, { scale }: Projection): number {
  const leastPx = Math.max(18 * pixelRatio, Math.min(width, height) / 28);
  return Math.min(40 * pixelRatio, Math.max(leastPx, scale));
}

/** Draws the effects over a board, and moves them on. */
export function effectsLayer(effects: Effects, board: Extent, wording: Wording): Layer {
  const kept = new Map<Effect, { key: string; palette: Palette; words: HTMLCanvasElement }>();

  function wordsOf(
    { palette }: Frame,
    effect: Effect,
    sizePx: number,
    isBadge: boolean,
  ): HTMLCanvasElement {
    const key = `${effect.seed} ${effect.points} ${Math.round(sizePx)}`;
    const last = kept.get(effect);
    if (last?.key === key && last.palette === palette) return last.words;
    const text = isBadge ? wording.newBest() : wording.points(effect.points);
    const words = setWords(palette, text, sizePx, isBadge);
    kept.set(effect, { key, palette, words });
    return words;
  }

  function draw(frame: Frame, projection: Projection, effect: Effect, spec: EffectSpec): void {
    const { context, width, height, calm } = frame;
    const age = (frame.timeMs - effect.startMs) / spec.lifeMs;
    const unitPx = unitPxOf(frame, projection);
    // Only a board that shows whole is turned, and there an event has no nearer copy.
    const wrapScale = board.wraps && !projection.turned ? projection.scale : 0;
    const pixel = pixelOf(projection, effect.x, effect.y);
    const x = nearestCopy(pixel.x, board.width * wrapScale, width / 2);
    const y = nearestCopy(pixel.y, board.height * wrapScale, height / 2);

    context.setTransform(unitPx, 0, 0, unitPx, x, y);
    // On a device that struggles, points alone tell of an event that has them.
    const hasRing = effect.detail >= LEAST_RING_DETAIL || !spec.pointsSize;
    if (spec.ring && hasRing) drawRing(frame, effect, spec.ring, age / RING_SHARE);
    if (spec.burst && !calm) drawBurst(frame, effect, spec.burst, age / BURST_SHARE);
    context.resetTransform();
    if (spec.confetti && !calm) drawConfetti(frame, effect, unitPx, age);
    const sizePx = (spec.pointsSize ?? BADGE_SIZE) * unitPx;
    if (spec.badge) drawBadge(frame, wordsOf(frame, effect, sizePx, true), sizePx, age);
    const inSight = x > -unitPx && x < width + unitPx;
    if (spec.pointsSize && effect.points !== 0 && inSight) {
      drawPoints(frame, wordsOf(frame, effect, sizePx, false), { x, y }, sizePx, age);
    }
  }

  let shownShakePx = 0;
  return (frame, projection) => {
    effects.advanceTo(frame.timeMs);
    for (const effect of effects.pool.effects) {
      if (effect.spec && frame.timeMs >= effect.startMs) {
        draw(frame, projection, effect, effect.spec);
      }
    }
    // Moving the element costs no drawing, and leaves the projection true.
    const shakePx = frame.calm ? 0 : effects.shakePx;
    if (shakePx === shownShakePx) return;
    shownShakePx = shakePx;
    frame.context.canvas.style.transform = shakePx
      ? `translate(${shakePx}px, ${Math.round(shakePx / 2)}px)`
      : "";
  };
}
