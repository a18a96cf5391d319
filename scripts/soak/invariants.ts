import type { SnakeState } from "../../web/engine/binding/snake_state.ts";
import type { CommonState } from "../../web/engine/game.ts";
import type { LanderState } from "../../web/games/lander/spec.ts";

type Claims = Record<string, boolean>;

function commonClaims({ status, cause, score, intervalMs }: CommonState): Claims {
  return {
    "only a lost game has a cause": (status === "lost") === (cause !== null),
    "the score is a whole number": Number.isSafeInteger(score),
    "a step takes time": intervalMs > 0,
  };
}

function snakeClaims({ body, items, width, height }: SnakeState): Claims {
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const taken = new Set(body.map(([x, y]) => y * width + x));
  const gap = (from: number, to: number, side: number): number =>
    Math.min(Math.abs(to - from), side - Math.abs(to - from));
  const strides = body.slice(1).map(([x, y], index) =>
    gap(x, body[index][0], width) + gap(y, body[index][1], height)
  );
  return {
    "the snake is on the board": body.length > 0 && body.every(([x, y]) => isInside(x, y)),
    "no two segments share a cell": taken.size === body.length,
    "segments are evenly spaced": new Set(strides).size <= 1,
    "items are on the board": items.every(({ x, y }) => isInside(x, y)),
    "no item lies under the snake": items.every(({ x, y }) => !taken.has(y * width + x)),
  };
}

function landerClaims({ altitude, fuel, status }: CommonState & LanderState): Claims {
  return {
    "the craft flies until it is down": altitude >= 0 && (altitude > 0) === (status === "running"),
    "fuel is not negative": fuel >= 0,
  };
}

/** What should hold in any state of any game, and does not in this one. */
export function brokenInvariants(state: CommonState & (SnakeState | LanderState)): string[] {
  const own = "body" in state ? snakeClaims(state) : landerClaims(state);
  const claims = Object.entries({ ...commonClaims(state), ...own });
  return claims.filter(([, holds]) => !holds).map(([claim]) => claim);
}
