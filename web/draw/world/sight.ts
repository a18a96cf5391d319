import { Cell } from "../../../core-as/abi/cell.ts";
import type { Board } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type Position, wrapped } from "../geometry.ts";

/** A rectangle of cells. It may reach past the board's edges. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

/** A copy of the cells in and just around the view: all that a frame reads of the board. */
export class Sight {
  area: Area = { left: 0, top: 0, columns: 0, rows: 0 };
  /** Row by row. What lies past an edge is wall, or the other side if the board wraps. */
  cells = new Uint8Array();
  /** The places in `cells` that hold part of a snake, and those that hold an item. */
  bodies: number[] = [];
  items: number[] = [];
  /** Changes whenever the cells may have. */
  version = 0;
  readonly board: Board;
  #sceneVersion?: number;

  constructor(readonly scene: Scene) {
    this.board = scene.board;
  }

  forget(): void {
    this.#sceneVersion = undefined;
  }

  /**
   * Takes in an area. Most frames fall between steps, and copy nothing while the area is within
   * `slack` cells of the one that is held.
   */
  read(area: Area, slack = 0): void {
    const { scene, area: held } = this;
    const { left, top, columns, rows } = area;
    const isNear = Math.abs(left - held.left) <= slack && Math.abs(top - held.top) <= slack;
    const isAlike = columns === held.columns && rows === held.rows;
    if (isNear && isAlike && scene.version === this.#sceneVersion) return;
    this.#sceneVersion = scene.version;
    this.version++;
    this.area = area;
    if (!isAlike) this.cells = new Uint8Array(columns * rows);
    scene.reveal(left, top, left + columns, top + rows);
    this.bodies = [];
    this.items = [];
    for (let row = 0; row < rows; row++) this.#readRow(row);
  }

  pointOf(place: number): Position {
    const { left, top, columns } = this.area;
    return { x: left + place % columns, y: top + Math.floor(place / columns) };
  }

  boardX(x: number): number {
    return this.board.wraps ? wrapped(x, this.board.width) : x;
  }

  boardY(y: number): number {
    return this.board.wraps ? wrapped(y, this.board.height) : y;
  }

  #readRow(row: number): void {
    const { board, cells, area: { left, top, columns } } = this;
    const { width, height, wraps } = board;
    const y = this.boardY(top + row);
    const isOnBoard = y >= 0 && y < height;
    let x = this.boardX(left);
    for (let place = row * columns, end = place + columns; place < end; place++, x++) {
      if (wraps && x === width) x = 0;
      const cell = cells[place] = isOnBoard && x >= 0 && x < width ? board.at(x, y) : Cell.Wall;
      if (cell > Cell.Wall) (cell >= Cell.Body ? this.bodies : this.items).push(place);
    }
  }
}
