// Levels that test the pilot.

import { Dice } from "../../../scripts/players/random.ts";

/** A winding lane, ten cells wide, with a food before each bend. */
export function lanes(ms) {
  const rows = Array.from({ length: 56 }, (_, y) => {
    if (y % 11 > 0) return [..."#".padEnd(119, ".") + "#"];
    const gap = y === 0 || y === 55 ? "#".repeat(14) : ".".repeat(14);
    return [...(y % 22 ? "#".repeat(105) + gap + "#" : "#" + gap + "#".repeat(105))];
  });
  for (let lane = 0; lane < 4; lane++) rows[5 + 11 * lane][lane % 2 ? 40 : 80] = "*";
  rows[5][2] = "S";
  for (let y = 45; y < 55; y++) rows[y][118] = "E";
  return `ms: ${ms}\n${rows.map((row) => row.join("")).join("\n")}`;
}

/** Rooms of 32 × 32 in three bands: a door leads to the second, and one-way floor or a portal to the third. */
export function marathon(side, foods) {
  const dice = new Dice(side);
  const rooms = side / 32;
  const [doorY, oneWayY] = [1, 2].map((third) => 32 * Math.round(third * rooms / 3));
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => {
      const isGap = (along) => along % 32 >= 13 && along % 32 < 19;
      if (y % 32 === 0 && y > 0 && isGap(x)) return { [doorY]: "A", [oneWayY]: "v" }[y] ?? ".";
      return (y % 32 === 0) || (x % 32 === 0 && !isGap(y)) ? "#" : ".";
    }));
  const put = (tile, top, bottom) => {
    for (;;) {
      const [x, y] = [dice.between(0, side - 1), dice.between(top, bottom - 1)];
      const isInside = [x, y].every((along) => along % 32 > 2 && along % 32 < 30);
      if (isInside && rows[y][x] === ".") return rows[y][x] = tile;
    }
  };
  for (const tile of "Sa11") put(tile, 0, doorY);
  for (const tile of "E22") put(tile, oneWayY, side);
  for (let food = 0; food < foods; food++) put("*", 0, side);
  return `ms: 40\nlimit: 3600\n${rows.map((row) => row.join("")).join("\n")}`;
}

/** A level of the folder `pilot_levels`. */
export function written(name) {
  return Deno.readTextFileSync(new URL(`./pilot_levels/${name}.txt`, import.meta.url));
}
