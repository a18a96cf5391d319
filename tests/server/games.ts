import { openGame } from "../../web/engine/open.ts";

/** The replay of a game: `inputs`, each a name or `[name, count]`, and by default none until its end. */
export async function played(mode, options, seed, declarations = {}, inputs = [["none", 1e5]]) {
  const game = await openGame(mode, options, { seed });
  for (const input of inputs) game.run(...Array.isArray(input) ? input : [input, 1]);
  const replay = game.replay({ player: "person", ...declarations });
  game.close();
  return replay;
}

/** A short game of Classic that ends on the wall. At level 1 its score is never negative. */
export function shortGame(seed, declarations) {
  return played("classic", { level: 1, walls: true }, seed, declarations);
}

export const SHORT_LEADERBOARD = "mode=classic&level=1&walls=true";

/** A game of Classic that circles the board, and bites itself on step `steps`. */
export function longGame(steps) {
  return played("classic", { level: 1 }, 1, {}, [["none", steps - 3], "up", "right", "down"]);
}

/** A safe flight of Lander. The seed changes nothing in it. */
export function landing(seed) {
  return played("lander", {}, seed, {}, [["none", 137], ["thrust", 999]]);
}
