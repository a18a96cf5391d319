// A wide board on an upright screen is shown a quarter turn clockwise. The game is turned, not the
// canvas: a painter draws a tall board as it would any other, so pictures stay upright at no cost.

import { Cell } from "../../../core-as/abi/cell.ts";
import { Segment } from "../../../core-as/abi/tiles.ts";
import type { Board } from "../../engine/binding/board.ts";
import { turnDirection } from "../../engine/binding/inputs.ts";
import {
  Scene,
  type SceneRecord,
  segmentWay,
  segmentX,
  segmentY,
} from "../../engine/binding/scene.ts";
import type { Size } from "../geometry.ts";
import type { Frame, Painter, Projection } from "../painter.ts";

function turnWay(way: number): number {
  return way < 0 ? way : (way + 1) % 4;
}

function turnCell(cell: number): number {
  const isArrow = cell >= Cell.OneWayUp && cell <= Cell.OneWayLeft;
  return isArrow ? Cell.OneWayUp + turnWay(cell - Cell.OneWayUp) : cell;
}

/** The same game, in which the cell (x, y) lies at (height − 1 − y, x). */
export class TurnedScene extends Scene {
  readonly #board: Board;
  readonly #lastRow: number;

  constructor(private readonly plain: Scene) {
    super(plain, plain.options, plain.seat);
    const { board } = plain;
    this.#lastRow = board.height - 1;
    // Painters read the snake by `walkSnake`, so the ways that body cells hold are left as they are.
    this.#board = {
      ...board,
      width: board.height,
      height: board.width,
      at: (x, y) => turnCell(board.at(y, this.#lastRow - x)),
    } as Board;
  }

  override get board(): Board {
    return this.#board;
  }

  override get headX(): number {
    return this.#lastRow - this.plain.headY;
  }

  override get headY(): number {
    return this.plain.headX;
  }

  override get tailX(): number {
    return this.#lastRow - this.plain.tailY;
  }

  override get tailY(): number {
    return this.plain.tailX;
  }

  override get way(): number {
    return turnWay(this.plain.way);
  }

  override get tailWay(): number {
    return turnWay(this.plain.tailWay);
  }

  override get segments(): Readonly<Int32Array> | undefined {
    const { segments } = this.plain;
    return segments && this.#turnSegments(segments);
  }

  override segmentsAt(figure: number): Readonly<Int32Array> {
    return this.#turnSegments(this.plain.segmentsAt(figure));
  }

  override probe(question: number, x = 0, y = 0): number {
    return this.plain.probe(question, y, this.#lastRow - x);
  }

  override walkSnake(visit: (x: number, y: number, way: number) => void): void {
    this.plain.walkSnake((x, y, way) => visit(this.#lastRow - y, x, turnWay(way)));
  }

  override items(limit?: number): SceneRecord[] {
    return this.#turn(this.plain.items(limit), this.#board.cellUnits);
  }

  override eventsSince(count: number): SceneRecord[] {
    return this.#turn(this.plain.eventsSince(count), 1);
  }

  #turnSegments(segments: Readonly<Int32Array>): Int32Array {
    return segments.map((each) =>
      each & Segment.Gap | turnWay(segmentWay(each)) << Segment.WayShift | segmentX(each) << 16 |
      this.#lastRow - segmentY(each)
    );
  }

  #turn(records: SceneRecord[], cellUnits: number): SceneRecord[] {
    for (const record of records) {
      const { x, y } = record;
      record.x = this.#lastRow * cellUnits - y;
      record.y = x;
    }
    return records;
  }
}

/** Draws a board that fits the screen, either way up. */
export class TurningPainter implements Painter {
  #turned = false;
  #painter: Painter;

  constructor(private readonly scene: Scene, private readonly create: (scene: Scene) => Painter) {
    this.#painter = create(scene);
  }

  turnToFit(room: Size, leastGain: number): boolean {
    const { width, height } = this.scene.board;
    const gain = Math.min(room.width / height, room.height / width) /
      Math.min(room.width / width, room.height / height);
    const turned = width > height && gain >= leastGain;
    if (turned !== this.#turned) {
      this.#painter = this.create(turned ? new TurnedScene(this.scene) : this.scene);
    }
    return this.#turned = turned;
  }

  fit(room: Size): Size {
    return this.#painter.fit(room);
  }

  paint(frame: Frame): Projection {
    if (!this.#turned) return this.#painter.paint(frame);
    const { nextTurn } = frame;
    const { scale, left, top } = this.#painter.paint(
      nextTurn ? { ...frame, nextTurn: turnDirection(nextTurn, 1) } : frame,
    );
    return { scale, left: left + scale * (this.scene.board.height - 1), top, turned: true };
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    this.#painter.paintGhost(frame, projection, ghost);
  }
}
