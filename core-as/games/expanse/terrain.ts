import { Cell } from "../../abi/cell";
import { Region, TerrainKind } from "./abi";
import { cornerWeight, Layer, Noise } from "./noise";
import { Rooms } from "./rooms";

/** Land is rock above this height. Roughness alone, up to 63, never reaches it. */
const ROCK_HEIGHT = 140;
/** Food keeps below this height, clear of the nooks in which a snake could not turn. */
const FOOD_HEIGHT = 50;
/** A site that draws less stays flat: its rock would be a single cell, and easy to overlook. */
const LOWEST_HILL = 165;
const HIGHEST_HILL = 300;
/** Heights are set every half room. */
const SITE_SHIFT = 3;
const ROUGHNESS_SHIFT = 2;
/** One plot of 16 × 16 cells in two has a food. */
const FOOD_PLOT_SHIFT = 4;
const FOOD_DRAWS = 2 << (2 * FOOD_PLOT_SHIFT);
const NARROWEST_CORRIDOR = 5;
const LARGE_REGIONS_FROM_SIZE = 512;

/** What each cell of a world holds at first: a function of the seed and its position alone. */
@final
export class Terrain {
  readonly noise: Noise;
  readonly rooms: Rooms;
  private readonly regionShift: i32;
  /** The last room along a side takes in what is left beyond it, if that is too narrow for a corridor. */
  private readonly lastRoom: i32;

  constructor(
    size: i32,
    private readonly kind: TerrainKind,
  ) {
    const noise = new Noise();
    const rooms = new Rooms(size, kind, noise);
    this.noise = noise;
    this.rooms = rooms;
    this.lastRoom = (size - 1 - NARROWEST_CORRIDOR) >> rooms.shift;
    this.regionShift = size < LARGE_REGIONS_FROM_SIZE ? 6 : 7;
  }

  cellAt(x: i32, y: i32): Cell {
    if (this.kind == TerrainKind.Labyrinth && this.isHedge(x, y)) return Cell.Wall;
    const height = this.kind == TerrainKind.Rocks ? this.heightAt(x, y) : 0;
    if (height < FOOD_HEIGHT) return this.hasFood(x, y) ? Cell.Food : Cell.Free;
    const roughness = this.noise.smooth(Layer.Roughness, x, y, ROUGHNESS_SHIFT) >> 2;
    return height + roughness > ROCK_HEIGHT ? Cell.Wall : Cell.Free;
  }

  /** A chequer with wandering borders, whose black and white squares draw on different kinds. */
  regionAt(x: i32, y: i32): Region {
    const shift = this.regionShift;
    const column = (x + (this.noise.smooth(Layer.WarpX, x, y, shift - 1) >> (8 - shift))) >> shift;
    const row = (y + (this.noise.smooth(Layer.WarpY, x, y, shift - 1) >> (8 - shift))) >> shift;
    const pair = this.noise.at(Layer.Regions, column, row) % (Region.Count / 2);
    return 2 * pair + ((column + row) & 1);
  }

  /** A hedge fills a shut door, from corner to corner, along the first row or column of a room. */
  private isHedge(x: i32, y: i32): bool {
    const rooms = this.rooms;
    const column = this.roomOf(x);
    const row = this.roomOf(y);
    const before = this.roomOf(x - 1);
    const above = this.roomOf(y - 1);
    return (
      (before != column && !(rooms.isOpen(before, row, 0) && rooms.isOpen(before, above, 0))) ||
      (above != row && !(rooms.isOpen(column, above, 1) && rooms.isOpen(before, above, 1)))
    );
  }

  private roomOf(coordinate: i32): i32 {
    return min(coordinate >> this.rooms.shift, this.lastRoom);
  }

  /** Hills stand only on the corners of rooms and on shut doors. So the height is 0 all along a lane. */
  private heightAt(x: i32, y: i32): i32 {
    let sum = 0;
    for (let corner = 0; corner < 4; corner++) {
      // Sites with two odd numbers are the centres of rooms, and those with one are doors.
      const siteX = (x >> SITE_SHIFT) + (corner & 1);
      const siteY = (y >> SITE_SHIFT) + (corner >> 1);
      const isCorner = !((siteX | siteY) & 1);
      if (siteX & siteY & 1) continue;
      if (!isCorner && this.rooms.isOpen((siteX - 1) >> 1, (siteY - 1) >> 1, siteX & 1)) continue;
      const height = this.noise.at(Layer.Heights, siteX, siteY) % HIGHEST_HILL;
      if (height >= LOWEST_HILL) sum += height * cornerWeight(corner, x, y, SITE_SHIFT);
    }
    return sum >> (2 * SITE_SHIFT);
  }

  /** Never on a row through the centres of rooms, which is where the snake starts and beacons stand. */
  private hasFood(x: i32, y: i32): bool {
    const mask = (1 << FOOD_PLOT_SHIFT) - 1;
    const draw = this.noise.at(Layer.Food, x >> FOOD_PLOT_SHIFT, y >> FOOD_PLOT_SHIFT) % FOOD_DRAWS;
    const half = 1 << (this.rooms.shift - 1);
    return draw == (((y & mask) << FOOD_PLOT_SHIFT) | (x & mask)) && y % (2 * half) != half;
  }
}
