import { loadLevel } from "#binaries";

export const WORLDS = 5;
export const LEVELS_PER_WORLD = 8;

/** The ids of the built-in levels, from `1-1` on. A released level's text never changes. */
export const LEVEL_IDS: readonly string[] = Array.from(
  { length: WORLDS * LEVELS_PER_WORLD },
  (_, place) => `${Math.floor(place / LEVELS_PER_WORLD) + 1}-${place % LEVELS_PER_WORLD + 1}`,
);

/** The text of a value of the option `level`: a built-in level's is loaded. */
export async function levelText(level: string): Promise<string> {
  return LEVEL_IDS.includes(level) ? await loadLevel(level) : level;
}
