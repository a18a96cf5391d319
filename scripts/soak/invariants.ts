import type { SnakeState } from "../../web/engine/binding/snake_state.ts";
import type { Game } from "../../web/engine/game.ts";
import type { CommonState } from "../../web/engine/state.ts";
import type { LanderState } from "../../web/games/lander/spec.ts";
import { tileClaims } from "./tile_invariants.ts";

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

function claimsOf(game: Game, seat: number): Claims {
  const state = game.state(2, seat);
  const scene = game.sceneOf(seat);
  if (!("body" in state)) return { ...commonClaims(state), ...landerClaims(state) };
  if (scene.segments) {
    return { ...commonClaims(state), ...tileClaims(scene, game.mode === "remix") };
  }
  const isAway = game.mode === "party" && state.body.length === 0;
  return { ...commonClaims(state), ...!isAway && snakeClaims(state as SnakeState) };
}

/** What should hold in any state of any game, and does not in this one. */
export function brokenInvariants(game: Game): string[] {
  const claims = Array.from(
    { length: game.seats },
    (_, seat) => Object.entries(claimsOf(game, seat)),
  );
  return claims.flat().filter(([, holds]) => !holds).map(([claim]) => claim);
}
