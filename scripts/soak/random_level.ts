import { HEADINGS } from "../../web/engine/binding/inputs.ts";
import { DEFAULT_HEADER, type Level, LEVEL_TWISTS } from "../../web/engine/binding/tiles/level.ts";
import type { Dice } from "../players/random.ts";

const TILES = [..."##**xo%%=|+-^v<>abcABCE"];

/** A small level that is legal, and may or may not be winnable. */
export function randomLevel(dice: Dice): Level {
  const [width, height] = [dice.between(4, 12), dice.between(4, 12)];
  const density = dice.pick([0.08, 0.2, 0.4]);
  const cells: string[] = Array.from(
    { length: width * height },
    () => dice.fraction() < density ? dice.pick(TILES) : ".",
  );
  const places = cells.map((_, place) => [dice.fraction(), place]).sort(([a], [b]) => a - b)
    .map(([, place]) => place);
  // A twin needs plain floor opposite the start.
  const start = places.find((place) => 2 * place !== cells.length - 1)!;
  const others = places.filter((place) => place !== start && place !== cells.length - 1 - start);
  [..."E****", ..."112233".slice(0, 2 * dice.between(0, 3))].forEach((tile, index) =>
    cells[others[index]] = tile
  );
  cells[start] = "S";
  cells[cells.length - 1 - start] = ".";
  return {
    ...DEFAULT_HEADER,
    ms: dice.pick([8, 25, 100]),
    heading: dice.pick(HEADINGS),
    length: dice.between(1, 8),
    growth: dice.between(0, 3),
    limit: dice.pick([3, 120]),
    beat: dice.between(1, 6),
    twists: LEVEL_TWISTS.filter(() => dice.oneIn(5)).join(),
    rows: Array.from(
      { length: height },
      (_, y) => cells.slice(y * width, (y + 1) * width).join(""),
    ),
  };
}
