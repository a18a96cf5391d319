import { Cell } from "../../../core-as/abi/cell.ts";
import type { Board } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { wrapped } from "../geometry.ts";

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
  /** Changes whenever the cells may have. */
  version = "";
  readonly board: Board;

  constructor(readonly scene: Scene) {
    this.board = scene.board;
  }

  forget(): void {
    this.version = "";
  }

  /** Most frames fall between steps and within a cell of the last, and copy nothing. */
  read(area: Area): void {
    const { board } = this;
    const { left, top, columns, rows } = this.area = area;
    const version = [left, top, columns, rows, this.scene.version].join();
    if (version === this.version) return;
    this.version = version;
    if (this.cells.length !== columns * rows) this.cells = new Uint8Array(columns * rows);
    this.scene.reveal(left, top, left + columns, top + rows);
    for (let column = 0; column < columns; column++) {
      const x = this.boardX(left + column);
      for (let row = 0; row < rows; row++) {
        const y = this.boardY(top + row);
        this.cells[row * columns + column] = board.contains(x, y) ? board.at(x, y) : Cell.Wall;
      }
    }
  }

  boardX(x: number): number {
    return this.board.wraps ? wrapped(x, this.board.width) : x;
  }

  boardY(y: number): number {
    return this.board.wraps ? wrapped(y, this.board.height) : y;
  }
}
