// Party's step and `observe` in typed-array TypeScript, as someone who cared for speed would write them.
// It is spared the search for where food and snakes appear: it is told what the core chose.

import { CELL_CODES } from "../../../web/engine/mod.ts";

const { free, wall, food, ownHead, ownBody, otherHead, otherBody } = CELL_CODES;
const START_LENGTH = 5;

/** What chance brought in one step. Cells are places in the baseline's grid. */
export interface Arrivals {
  readonly foods: number[];
  readonly snakes: [seat: number, tail: number, way: number][];
}

export class BaselineParty {
  /** In the codes that `observe` gives, with a wall around it as thick as the radius. */
  readonly cells: Uint8Array;
  readonly stride: number;
  readonly scores: Float64Array;
  readonly lengths: Int32Array;
  readonly #strides: Int32Array;
  /** For a cell of a body, the way to the next, and its seat. */
  readonly #ways: Uint8Array;
  readonly #owners: Uint16Array;
  /** For a cell that a head wants in this step: one more than the seat of the longest, and whether it is tied. */
  readonly #claims: Uint16Array;
  readonly #tied: Uint8Array;
  readonly #heads: Int32Array;
  readonly #tails: Int32Array;
  readonly #targets: Int32Array;
  readonly #headings: Uint8Array;
  readonly #growths: Int32Array;
  readonly #dies: Uint8Array;
  readonly #kept: Uint8Array;
  readonly #observed: Uint8Array;

  constructor(size: number, readonly seats: number, readonly radius: number) {
    const stride = this.stride = size + 2 * radius;
    this.#strides = Int32Array.of(-stride, 1, stride, -1);
    this.cells = new Uint8Array(stride * stride).fill(wall);
    for (let y = 0; y < size; y++) this.cells.fill(free, this.placeOf(0, y), this.placeOf(size, y));
    // Filled, so that no step pays for touching a page first.
    this.#ways = new Uint8Array(stride * stride).fill(0);
    this.#owners = new Uint16Array(stride * stride).fill(0);
    this.#claims = new Uint16Array(stride * stride).fill(0);
    [this.#heads, this.#tails, this.#targets, this.#growths, this.lengths] = Array.from({
      length: 5,
    }, () => new Int32Array(seats));
    [this.#headings, this.#dies, this.#tied, this.#kept] = Array.from(
      { length: 4 },
      () => new Uint8Array(seats),
    );
    this.scores = new Float64Array(seats);
    this.#observed = new Uint8Array(seats * (2 * radius + 1) ** 2);
  }

  placeOf(x: number, y: number): number {
    return (y + this.radius) * this.stride + x + this.radius;
  }

  admit({ foods, snakes }: Arrivals): void {
    for (const [seat, tail, way] of snakes) {
      this.#tails[seat] = this.#heads[seat] = tail;
      this.#headings[seat] = way;
      this.#growths[seat] = 0;
      this.lengths[seat] = START_LENGTH;
      for (let cell = 0; cell < START_LENGTH; cell++) {
        const place = this.#heads[seat] = tail + cell * this.#strides[way];
        this.cells[place] = cell === START_LENGTH - 1 ? otherHead : otherBody;
        this.#ways[place] = way;
        this.#owners[place] = seat;
      }
    }
    for (const place of foods) this.cells[place] = food;
  }

  /** Takes the codes of `none` and the four directions. */
  step(inputs: Uint8Array): void {
    const { seats, lengths } = this;
    for (let seat = 0; seat < seats; seat++) {
      if (lengths[seat] > 0) this.#setOff(seat, inputs[seat]);
    }
    for (let seat = 0; seat < seats; seat++) {
      this.#dies[seat] = +(lengths[seat] > 0 && !this.#lives(seat));
    }
    for (let seat = 0; seat < seats; seat++) if (this.#dies[seat]) this.#payVictor(seat);
    for (let seat = 0; seat < seats; seat++) if (lengths[seat] > 0) this.#arrive(seat);
    for (let seat = 0; seat < seats; seat++) if (this.#dies[seat]) this.#bury(seat);
  }

  observe(): Uint8Array {
    const { cells, seats, radius, stride } = this;
    const [observed, owners, side] = [this.#observed, this.#owners, 2 * radius + 1];
    for (let seat = 0, at = 0; seat < seats; seat++) {
      let row = this.#heads[seat] - radius * stride - radius;
      for (let rows = side; rows > 0; rows--, row += stride) {
        for (let place = row; place < row + side; place++) {
          const cell = cells[place];
          const isOwn = cell >= otherHead && owners[place] === seat;
          observed[at++] = isOwn ? (cell === otherHead ? ownHead : ownBody) : cell;
        }
      }
    }
    return observed;
  }

  #setOff(seat: number, input: number): void {
    if (input > 0 && ((input - 1) ^ this.#headings[seat]) & 1) this.#headings[seat] = input - 1;
    const head = this.#heads[seat];
    this.#ways[head] = this.#headings[seat];
    this.cells[head] = otherBody;
    const target = this.#targets[seat] = head + this.#strides[this.#headings[seat]];
    if ((this.#kept[seat] = +(this.#growths[seat] > 0))) this.#growths[seat]--;
    else {
      this.cells[this.#tails[seat]] = free;
      this.#tails[seat] += this.#strides[this.#ways[this.#tails[seat]]];
    }
    const claimant = this.#claims[target] - 1;
    this.#tied[seat] = 0;
    if (claimant < 0 || this.lengths[seat] > this.lengths[claimant]) {
      this.#claims[target] = seat + 1;
    } else if (this.lengths[seat] === this.lengths[claimant]) this.#tied[claimant] = 1;
  }

  #lives(seat: number): boolean {
    const target = this.#targets[seat];
    if (this.#claims[target] !== seat + 1 || this.#tied[seat] || this.cells[target] === wall) {
      return false;
    }
    if (this.cells[target] !== otherBody) return true;
    const other = this.#owners[target];
    const swaps = this.#heads[other] === target && this.#targets[other] === this.#heads[seat];
    return swaps && this.lengths[seat] > this.lengths[other];
  }

  #payVictor(seat: number): void {
    const target = this.#targets[seat];
    if (this.cells[target] === wall) return;
    const victor = this.cells[target] === otherBody
      ? this.#owners[target]
      : this.#claims[target] - 1;
    if (!this.#dies[victor]) this.scores[victor] += 10;
  }

  #arrive(seat: number): void {
    const target = this.#targets[seat];
    this.#claims[target] = 0;
    this.lengths[seat] += this.#kept[seat];
    if (this.#dies[seat]) return;
    if (this.cells[target] === food) {
      this.#growths[seat]++;
      this.scores[seat]++;
    }
    this.cells[target] = otherHead;
    this.#owners[target] = seat;
    this.#heads[seat] = target;
  }

  #bury(seat: number): void {
    let place = this.#tails[seat];
    for (
      let fromHead = this.lengths[seat] - 2;
      fromHead >= 0 && this.cells[place] !== otherHead;
      fromHead--
    ) {
      this.cells[place] = fromHead & 1 ? free : food;
      place += this.#strides[this.#ways[place]];
    }
    this.lengths[seat] = 0;
  }
}
