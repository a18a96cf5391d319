import { expect, test } from "vitest";
import { Parts } from "../../../core-as/games/lander/abi.ts";
import { formatFigure } from "../../../web/games/lander/format_figure.ts";

test.each([
  [-39, Parts.Speed, "−1.9"],
  [-40, Parts.Speed, "−2.0"],
  [-1, Parts.Speed, "0.0"],
  [39, Parts.Speed, "1.9"],
  [55_659, Parts.Height, "505.9"],
  [1397, Parts.Fuel, "698.5"],
])("%i parts of %i read %s, cut towards zero", (parts, partsPerUnit, text) => {
  expect(formatFigure(parts, partsPerUnit)).toBe(text);
});
