// Arena's movement and collisions in TypeScript, by the core's own method: a byte a cell inside a
// fence, flat typed arrays, and a fast path for heads that find a free cell.
// `bench-as/arena_moves.ts` drives the core in the same way.

import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { Way } from "../../../core-as/abi/input.ts";

// As plain constants, since an enum's member is a property that must be looked up.
const { Free, Wall, Body } = Cell;
const { Head, WayMask } = BodyBits;

const START_LENGTH = 5;
const STEPS_PER_TURN = 16;
const BUCKET_BITS = 12;

const bucketOf = (cell: number): number => Math.imul(cell, 0x9e3779b1) >>> 32 - BUCKET_BITS;

export class Baseline {
  readonly cells: Uint8Array;
  readonly heads: Int32Array;
  readonly tails: Int32Array;
  /** 0 for a dead snake. */
  readonly lengths: Uint16Array;
  readonly segments: Uint8Array;
  readonly #growths: Uint16Array;
  readonly #grew: Uint8Array;
  readonly #strides: Int32Array;
  // The snakes whose heads wait to be judged, and for each snake its target and its verdict.
  readonly #waiting: Int32Array;
  readonly #targets: Int32Array;
  readonly #survives: Uint8Array;
  // The waiting snakes by target. Snake 0 sits out, so 0 ends a chain.
  readonly #buckets = new Int32Array(1 << BUCKET_BITS);
  readonly #chains: Int32Array;

  constructor(readonly size: number, readonly count: number) {
    this.cells = new Uint8Array((size + 2) ** 2).fill(Wall);
    this.heads = new Int32Array(count);
    this.tails = new Int32Array(count);
    this.lengths = new Uint16Array(count);
    this.segments = new Uint8Array(count);
    this.#growths = new Uint16Array(count);
    this.#grew = new Uint8Array(count);
    this.#strides = Int32Array.of(-(size + 2), 1, size + 2, -1);
    this.#waiting = new Int32Array(count);
    this.#targets = new Int32Array(count);
    this.#survives = new Uint8Array(count);
    this.#chains = new Int32Array(count);
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * (this.size + 2) + x + 1;
  }

  moveBlindly(firstStep: number, steps: number): void {
    for (let step = firstStep; step < firstStep + steps; step++) {
      this.#veer(step);
      const waitingCount = this.#move();
      if (waitingCount > 0) this.#settle(waitingCount);
    }
  }

  #veer(step: number): void {
    const { count, lengths, segments } = this;
    for (let snake = 1 + step % STEPS_PER_TURN; snake < count; snake += STEPS_PER_TURN) {
      let luck = Math.imul(step * count + snake, 0x9e3779b1);
      luck = Math.imul(luck ^ luck >>> 15, 0x85ebca6b);
      const segment = segments[snake];
      if (lengths[snake] === 0) this.#revive(snake, luck);
      else segments[snake] = segment & ~WayMask | (segment + 1 + (luck >>> 30 & 2)) & WayMask;
    }
  }

  #revive(snake: number, luck: number): void {
    const { cells, size } = this;
    const tail = this.indexOf((luck >>> 4) % (size - START_LENGTH), (luck >>> 18) % size);
    const head = tail + START_LENGTH - 1;
    for (let cell = tail; cell <= head; cell++) if (cells[cell] !== Free) return;
    const segment = this.segments[snake] = this.segments[snake] & ~WayMask | Way.Right;
    cells.fill(segment, tail, head);
    cells[head] = segment | Head;
    this.heads[snake] = head;
    this.tails[snake] = tail;
    this.lengths[snake] = START_LENGTH;
    this.#growths[snake] = 0;
  }

  /** Returns how many heads must wait. */
  #move(): number {
    const { cells, heads, tails, lengths, segments, count } = this;
    const growths = this.#growths, grew = this.#grew, strides = this.#strides;
    const waiting = this.#waiting, targets = this.#targets;
    let waitingCount = 0;
    for (let snake = 0; snake < count; snake++) {
      if (lengths[snake] === 0) continue;
      if (growths[snake] === 0) {
        const tail = tails[snake];
        tails[snake] = tail + strides[cells[tail] & WayMask];
        cells[tail] = Free;
        grew[snake] = 0;
      } else {
        growths[snake]--;
        lengths[snake]++;
        grew[snake] = 1;
      }
      const head = heads[snake];
      const segment = segments[snake];
      const target = head + strides[segment & WayMask];
      cells[head] = segment;
      if (cells[target] === Free) {
        cells[target] = segment | Head;
        heads[snake] = target;
      } else {
        targets[snake] = target;
        waiting[waitingCount++] = snake;
      }
    }
    return waitingCount;
  }

  #settle(waitingCount: number): void {
    const { cells, heads, segments } = this;
    const waiting = this.#waiting, targets = this.#targets, survives = this.#survives;
    for (let place = 0; place < waitingCount; place++) {
      const target = targets[waiting[place]];
      this.#chains[waiting[place]] = this.#buckets[bucketOf(target)];
      this.#buckets[bucketOf(target)] = waiting[place];
      if (cells[target] < (Body | Head)) continue;
      const firstComer = this.#livingSnakeAt(target);
      if (firstComer < 0) continue;
      cells[target] = Free;
      heads[firstComer] -= this.#strides[segments[firstComer] & WayMask];
      targets[firstComer] = target;
      waiting[waitingCount++] = firstComer;
    }
    for (let place = 0; place < waitingCount; place++) {
      survives[place] = Number(this.#judge(waiting[place]));
    }
    for (let place = 0; place < waitingCount; place++) {
      if (!survives[place]) continue;
      const snake = waiting[place], target = targets[snake];
      if (cells[target] !== Free && cells[target] < Body) this.#growths[snake]++;
      cells[target] = segments[snake] | Head;
      heads[snake] = target;
    }
    for (let place = 0; place < waitingCount; place++) {
      this.#buckets[bucketOf(targets[waiting[place]])] = 0;
      if (!survives[place]) this.#bury(waiting[place]);
    }
  }

  #livingSnakeAt(head: number): number {
    let snake = this.heads.indexOf(head);
    while (snake >= 0 && this.lengths[snake] === 0) snake = this.heads.indexOf(head, snake + 1);
    return snake;
  }

  #judge(snake: number): boolean {
    const { heads, lengths } = this;
    const targets = this.#targets, grew = this.#grew, chains = this.#chains;
    const target = targets[snake], head = heads[snake];
    const length = lengths[snake] - grew[snake];
    for (let other = this.#buckets[bucketOf(target)]; other > 0; other = chains[other]) {
      const meets = other !== snake && targets[other] === target;
      if (meets && lengths[other] - grew[other] >= length) return false;
    }
    if (this.cells[target] !== Wall && this.cells[target] < Body) return true;
    for (let other = this.#buckets[bucketOf(head)]; other > 0; other = chains[other]) {
      const swaps = targets[other] === head && heads[other] === target;
      if (swaps) return length > lengths[other] - grew[other];
    }
    return false;
  }

  #bury(snake: number): void {
    const { cells } = this;
    let cell = this.tails[snake];
    for (let left = this.lengths[snake] - 2; left >= 0 && cells[cell] < (Body | Head); left--) {
      const next = cell + this.#strides[cells[cell] & WayMask];
      cells[cell] = left & 1 ? Free : Cell.Remains;
      cell = next;
    }
    this.lengths[snake] = 0;
  }
}
