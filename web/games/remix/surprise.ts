import { type TwistName, TWISTS } from "../../engine/binding/tiles/symbols.ts";

const [FEWEST, MOST] = [2, 3];

/** Two or three twists, none of which is on now. Never calm, which would take a game off the rankings unasked. */
export function surprisingTwists(present: readonly string[]): TwistName[] {
  const ranked = TWISTS.filter((twist) => twist !== "calm");
  const fresh = ranked.filter((twist) => !present.includes(twist));
  const pool = fresh.length >= MOST ? fresh : ranked;
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  const length = FEWEST + below(MOST - FEWEST + 1);
  return Array.from({ length }, () => pool.splice(below(pool.length), 1)[0]);
}
