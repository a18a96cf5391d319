// Mirror images: of what is drawn, and of the whole map.

import { type Heading, HEADINGS } from "../../../engine/binding/inputs.ts";
import { type Area, codeOf, type Grid, type Size } from "./grid.ts";

/** Whether left and right change places, and top and bottom. */
export interface Flip {
  readonly x?: boolean;
  readonly y?: boolean;
}

/** The images that each symmetry draws. The original is last, so it wins where they meet. */
export const SYMMETRIES = {
  none: [{}],
  leftRight: [{ x: true }, {}],
  topBottom: [{ y: true }, {}],
  fourWays: [{ x: true, y: true }, { x: true }, { y: true }, {}],
  halfTurn: [{ x: true, y: true }, {}],
} satisfies Record<string, Flip[]>;

export type Symmetry = keyof typeof SYMMETRIES;

/** In the order of `HEADINGS`. */
const ARROWS = "^>v<";

function flippedWay(way: number, flip: Flip): number {
  return (way % 2 ? flip.x : flip.y) ? (way + 2) % 4 : way;
}

export function flippedHeading(heading: Heading, flip: Flip): Heading {
  return HEADINGS[flippedWay(HEADINGS.indexOf(heading), flip)];
}

export function flippedSymbol(symbol: string, flip: Flip): string {
  const way = ARROWS.indexOf(symbol);
  return way < 0 ? symbol : ARROWS[flippedWay(way, flip)];
}

export function flippedArea(area: Area, map: Size, flip: Flip): Area {
  const { x, y, width, height } = area;
  return {
    x: flip.x ? map.width - x - width : x,
    y: flip.y ? map.height - y - height : y,
    width,
    height,
  };
}

export function flippedGrid({ width, height, cells }: Grid, flip: Flip): Grid {
  const images = Uint8Array.from(
    { length: 128 },
    (_, code) => codeOf(flippedSymbol(String.fromCharCode(code), flip)),
  );
  const result = new Uint8Array(cells.length);
  for (let y = 0; y < height; y++) {
    const row = width * (flip.y ? height - 1 - y : y);
    for (let x = 0; x < width; x++) {
      result[row + (flip.x ? width - 1 - x : x)] = images[cells[y * width + x]];
    }
  }
  return { width, height, cells: result };
}
