import { Cell } from "../../abi/cell";
import { TileRule, Twist } from "../../abi/tiles";
import { Table } from "../../kernel/memory";
import { Point, pointAt, xOf, yOf } from "../../kernel/point";
import { isPortal } from "../../tiles/floor";
import { TileGame } from "../../tiles/tile_game";

/** No cell further than this from a head, along either axis, is lit by it. */
const HEAD_LIGHT_CELLS = 4;

/** What the pilot has seen of a dark board. It takes a cell that it has never seen for floor. */
@final
export class SeenBoard {
  private readonly tiles: Table<u8>;
  /** The look at which each cell was last seen, counted from 1. */
  private readonly seenAt: Table<i32>;
  private readonly portalsSeen: Table<u8> = new Table<u8>(TileRule.Portals);
  /** The look at which each was last found to hold something unexpected. */
  private readonly discoveredAt: Table<i32>;
  private looks: i32 = 0;
  private lastDiscoveryAt: i32 = 0;

  constructor(private readonly game: TileGame) {
    const cells = game.has(Twist.Dark) ? game.floor.grid.cellCount : 0;
    this.tiles = new Table<u8>(cells);
    this.seenAt = new Table<i32>(cells);
    this.discoveredAt = new Table<i32>(cells);
  }

  forget(): void {
    this.tiles.clear();
    this.seenAt.clear();
    this.portalsSeen.clear();
    this.discoveredAt.clear();
    this.looks = this.lastDiscoveryAt = 0;
  }

  /** The tile that it takes a cell to have. A portal leads it nowhere until it has seen both ends. */
  tileAt(point: Point): Cell {
    const tile = <Cell>this.tiles[this.game.floor.placeOf(point)];
    return this.isLonePortal(tile) ? Cell.Free : tile;
  }

  /** Greater for a cell seen later, and 0 for one that has yet to be explored. */
  lastSeen(point: Point): i32 {
    const place = this.game.floor.placeOf(point);
    return this.isLonePortal(this.tiles[place]) ? 0 : this.seenAt[place];
  }

  /** Whether the last look found something on a cell that it had not known of. */
  isDiscovery(point: Point): bool {
    return this.discoveredAt[this.game.floor.placeOf(point)] == this.looks;
  }

  /** Takes in what the heads light, or all that is lit. True if it discovers anything. */
  look(everywhere: bool): bool {
    const grid = this.game.floor.grid;
    const snakes = this.game.snakes;
    if (this.looks++ == 0 || everywhere) this.lookAt(0, 0, grid.width, grid.height);
    const side = 2 * HEAD_LIGHT_CELLS + 1;
    for (let number = 0; number < snakes.count; number++) {
      const head = snakes.at(number).head;
      this.lookAt(xOf(head) - HEAD_LIGHT_CELLS, yOf(head) - HEAD_LIGHT_CELLS, side, side);
    }
    return this.lastDiscoveryAt == this.looks;
  }

  /** In a rehearsal, makes the board what it is taken to be. */
  imagine(): void {
    const grid = this.game.floor.grid;
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) grid.put(pointAt(x, y), this.tileAt(pointAt(x, y)));
    }
  }

  private lookAt(left: i32, top: i32, width: i32, height: i32): void {
    const grid = this.game.floor.grid;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const point = pointAt(
          (x + 2 * grid.width) % grid.width,
          (y + 2 * grid.height) % grid.height,
        );
        if (this.game.isLit(point)) this.see(point);
      }
    }
  }

  private see(point: Point): void {
    const place = this.game.floor.placeOf(point);
    const tile = this.game.floor.grid.at(point);
    if (isPortal(tile) && this.seenAt[place] == 0) this.portalsSeen[tile - Cell.Portal1] += 1;
    if (tile != Cell.Free && tile != this.tiles[place])
      this.discoveredAt[place] = this.lastDiscoveryAt = this.looks;
    this.tiles[place] = <u8>tile;
    this.seenAt[place] = this.looks;
  }

  private isLonePortal(tile: Cell): bool {
    return isPortal(tile) && this.portalsSeen[tile - Cell.Portal1] < 2;
  }
}
