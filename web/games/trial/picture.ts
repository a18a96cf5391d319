import type { GamePicture } from "../../ui/game/view.ts";

/** The card has a level of its own, which shows many tiles in a low band. */
const LEVEL = `length: 8
###############
#....#...#..*.#
#.##.#.#.#.##.#
#.#..*.#...#..#
#S....a#.*.#.1#
#####.###A###E#
#1.o....>..*..#
#.#.###.###.#.#
#.#...#...#.#.#
#..*#...#.....#
###############`;

export const PICTURE: GamePicture = {
  options: { level: LEVEL },
  crop: { zoom: 1.05, x: 0.5, y: 0.5 },
  seed: 1,
  inputs: "4.D.R3.",
};
