import { Area, Capacity, Field, Progress } from "../../../core-as/abi/buffers.ts";
import { BodyBits } from "../../../core-as/abi/cell.ts";
import { SeatSlot, Slot } from "../../../core-as/abi/slot.ts";
import { Segment } from "../../../core-as/abi/tiles.ts";
import { Board, STEP_X, STEP_Y } from "./board.ts";
import type { Core } from "./core.ts";
import type { Options } from "./options.ts";

// In the order of the core's enums.
const STATUSES = ["running", "lost", "won"] as const;
const CAUSES = [null, "wall", "self", "score", "crash", "time", "rival"] as const;

export type GameStatus = (typeof STATUSES)[number];
export type LossCause = NonNullable<(typeof CAUSES)[number]>;

/** An item or an event, as `Field` lays it out. */
export interface SceneRecord {
  kind: number;
  x: number;
  y: number;
  value: number;
  colour: number;
  /** The seat to which an event happened. */
  seat: number;
}

export const segmentX = (segment: number): number => segment & Segment.CoordinateMask;
export const segmentY = (segment: number): number => (segment >> 16) & Segment.CoordinateMask;
export const segmentWay = (segment: number): number =>
  (segment >> Segment.WayShift) & BodyBits.WayMask;

/**
 * A game as one seat sees it: all that painters and screens may know. It reads the core's memory in
 * place, so it is always current, and nothing in it can change the game.
 */
export class Scene {
  readonly #core: Core;
  #board?: Board;

  /** Made from another scene, it reads the same game. */
  constructor(source: Core | Scene, readonly options: Options, readonly seat: number) {
    this.#core = source instanceof Scene ? source.#core : source;
  }

  /** The same game, as another seat sees it. */
  seenFrom(seat: number): Scene {
    return new Scene(this, this.options, seat);
  }

  get step(): number {
    return this.#core.slot(Slot.Step);
  }

  get intervalMs(): number {
    return this.#core.slot(Slot.IntervalMs);
  }

  /** In games against a clock. */
  get stepsLeft(): number {
    return this.#core.slot(Slot.StepsLeft);
  }

  /** Changes whenever the game does. */
  get version(): number {
    return this.#core.slot(Slot.Hash);
  }

  get score(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.Score);
  }

  get status(): GameStatus {
    return STATUSES[this.#core.seatSlot(this.seat, SeatSlot.Status)];
  }

  get cause(): LossCause | null {
    return CAUSES[this.#core.seatSlot(this.seat, SeatSlot.Cause)];
  }

  /** Of a snake game. */
  get board(): Board {
    return this.#board ??= new Board(this.#core);
  }

  // The seat's snake, in cells. In a game without one, the head is what the player steers.

  get headX(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.HeadX);
  }

  get headY(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.HeadY);
  }

  get tailX(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.TailX);
  }

  get tailY(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.TailY);
  }

  get length(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.Length);
  }

  /** The `Way` in which it heads. */
  get way(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.Heading);
  }

  /** The `Way` in which the tail last moved, or -1 if it stayed. */
  get tailWay(): number {
    return this.#core.seatSlot(this.seat, SeatSlot.TailWay);
  }

  /** The snake's `Segment`s from tail to head, in a game whose grid does not hold it. */
  get segments(): Readonly<Int32Array> | undefined {
    const start = this.#core.seatSlot(this.seat, SeatSlot.Segments) / 4;
    return start ? this.#core.words.subarray(start, start + this.length) : undefined;
  }

  /** The `Segment`s of a second snake of the same length, whose address is this figure. */
  segmentsAt(figure: number): Readonly<Int32Array> {
    return this.list(figure, this.length);
  }

  /** Visits the snake from tail to head, with the `Way` in which each segment points. */
  walkSnake(visit: (x: number, y: number, way: number) => void): void {
    const { board, segments } = this;
    if (segments) {
      return segments.forEach((each) => visit(segmentX(each), segmentY(each), segmentWay(each)));
    }
    let { tailX: x, tailY: y } = this;
    for (let left = this.length; left > 0; left--) {
      const way = board.at(x, y) & BodyBits.WayMask;
      visit(x, y, way);
      x = (x + STEP_X[way] + board.width) % board.width;
      y = (y + STEP_Y[way] + board.height) % board.height;
    }
  }

  /** One of the figures that the game's `abi.ts` names. */
  figure(figure: number): number {
    return this.#core.slot(Slot.Figures + figure);
  }

  /** The 32-bit numbers of a figure that is a list. They are valid until the game changes. */
  list(figure: number, length: number): Readonly<Int32Array> {
    const start = this.figure(figure) / 4;
    return this.#core.words.subarray(start, start + length);
  }

  /** The answer to one of the questions that the game's `abi.ts` names. */
  probe(question: number, x = 0, y = 0): number {
    return this.#core.wasm.probe(question, x, y);
  }

  /** Makes the cells of a lazily made world readable. */
  reveal(left: number, top: number, right: number, bottom: number): void {
    this.#core.wasm.reveal(left, top, right, bottom);
  }

  /** The items on the board, or the `limit` nearest where there are more. */
  items(limit: number = Capacity.Items): SceneRecord[] {
    return this.mapItems(
      limit,
      (kind, x, y, value, colour) => ({ kind, x, y, value, colour, seat: 0 }),
    );
  }

  /** Like `items`, for a reader that makes objects of its own. */
  mapItems<Item>(
    limit: number,
    make: (kind: number, x: number, y: number, value: number, colour: number) => Item,
  ): Item[] {
    const { words, wasm } = this.#core;
    const items = new Array<Item>(wasm.listItems(this.seat, limit));
    const first = wasm.addressOf(Area.Items) / 4;
    for (let place = 0; place < items.length; place++) {
      const at = first + place * Field.Count;
      items[place] = make(
        words[at + Field.Kind],
        words[at + Field.X],
        words[at + Field.Y],
        words[at + Field.Value],
        words[at + Field.Colour],
      );
    }
    return items;
  }

  get eventCount(): number {
    return this.#core.slot(Slot.EventCount);
  }

  /** The events since `eventCount` was `count`, as far back as the ring holds them, and not across a restore. */
  eventsSince(count: number): SceneRecord[] {
    const end = this.eventCount;
    const events: SceneRecord[] = [];
    for (let next = Math.max(count, end - Capacity.Events); next < end; next++) {
      events.push(this.#event(next % Capacity.Events));
    }
    return events;
  }

  /** An `Input` for each step that the autopilot means to play, valid until the game next plays. */
  plannedInputs(limit: number = Capacity.Inputs): Readonly<Uint8Array> {
    const { inputs, wasm } = this.#core;
    return inputs.subarray(0, wasm.plan?.(Math.min(limit, Capacity.Inputs)) ?? 0);
  }

  /**
   * Where a head can jump, two cells for each of those steps, packed as in a `Segment`: the one that
   * the head enters, and the one where the step leaves it.
   */
  plannedCells(limit: number): Readonly<Int32Array> | undefined {
    const { length } = this.plannedInputs(limit);
    const start = (this.#core.wasm.plannedCells?.() ?? 0) / 4;
    return start ? this.#core.words.subarray(start, start + 2 * length) : undefined;
  }

  /** Has the autopilot think for a moment, and returns how far it has come. At 1, its next step and its plan are quick. */
  ponder(): number {
    return (this.#core.wasm.ponder?.() ?? Progress.Done) / Progress.Done;
  }

  #event(place: number): SceneRecord {
    const { words, wasm } = this.#core;
    const at = wasm.addressOf(Area.Events) / 4 + place * Field.Count;
    return {
      kind: words[at + Field.Kind],
      x: words[at + Field.X],
      y: words[at + Field.Y],
      value: words[at + Field.Value],
      colour: words[at + Field.Colour],
      seat: words[at + Field.Seat],
    };
  }
}
