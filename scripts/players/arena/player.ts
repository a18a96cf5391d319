// Simulated Arena players. Each knows its own snake, but sees the rest of the screen late.

import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { Board, STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";
import { HEADINGS, type InputName } from "../../../web/engine/binding/inputs.ts";
import type { Scene } from "../../../web/engine/binding/scene.ts";
import { Dice } from "../random.ts";
import { SCREEN_RADIUS } from "../screen.ts";

export interface Style {
  readonly lateSteps: number;
  /** How many cells before a rival's head it expects that head to take. */
  readonly foresight: number;
  /** The free cells that it wants behind a turn. */
  readonly room: number;
  /** The chance, in each step, that it presses nothing. */
  readonly lapses: number;
  readonly aim: "food" | "rivals" | "corner";
}

export const STYLES = {
  flawless: { lateSteps: 0, foresight: 1, room: 400, lapses: 0, aim: "food" },
  careful: { lateSteps: 3, foresight: 5, room: 300, lapses: 0, aim: "food" },
  careless: { lateSteps: 4, foresight: 0, room: 1, lapses: 0.1, aim: "food" },
  hunting: { lateSteps: 3, foresight: 4, room: 300, lapses: 0, aim: "rivals" },
  circling: { lateSteps: 0, foresight: 1, room: 20, lapses: 0, aim: "corner" },
} as const satisfies Record<string, Style>;

const SIDE = 2 * SCREEN_RADIUS + 1;
const CENTRE = SCREEN_RADIUS * SIDE + SCREEN_RADIUS;
const STRIDES = [-SIDE, 1, SIDE, -1];

const isRival = (cell: number): boolean =>
  cell >= Cell.Body && (cell >> BodyBits.SkinShift & BodyBits.SkinMask) > 0;
const isRivalHead = (cell: number): boolean => isRival(cell) && (cell & BodyBits.Head) > 0;
const isOpen = (cell: number): boolean => cell < Cell.Body && cell !== Cell.Wall;

/** A rival's head, from the player's. */
export interface Sighting {
  readonly x: number;
  readonly y: number;
  readonly way: number;
}

interface Glance {
  readonly x: number;
  readonly y: number;
  readonly cells: Uint8Array;
}

/** What the player makes of the rivals' heads, for each place on the screen. */
interface Outlook {
  /** As seen, but with walls straight ahead of each head. */
  readonly cells: Uint8Array;
  /** How near a head may have come unseen. */
  readonly worry: Uint8Array;
  /** 1 where it could cut across a head, by getting there first. */
  readonly goals: Uint8Array;
}

const placeOf = (x: number, y: number): number =>
  Math.max(Math.abs(x), Math.abs(y)) <= SCREEN_RADIUS ? CENTRE + y * SIDE + x : -1;

function sightings(cells: Uint8Array): Sighting[] {
  const heads: Sighting[] = [];
  for (let place = 0; place < cells.length; place++) {
    if (!isRivalHead(cells[place])) continue;
    const way = cells[place] & BodyBits.WayMask;
    heads.push({
      x: place % SIDE - SCREEN_RADIUS,
      y: Math.floor(place / SIDE) - SCREEN_RADIUS,
      way,
    });
  }
  return heads;
}

export class ArenaPlayer {
  readonly #board: Board;
  readonly #glances: Glance[] = [];
  readonly #dice: Dice;

  constructor(private readonly scene: Scene, private readonly style: Style, seed: number) {
    this.#board = scene.board;
    this.#dice = new Dice(seed);
  }

  /** The heads that were truly on the screen at the last choice. */
  get rivalsInView(): Sighting[] {
    return sightings(this.#glances.at(-1)!.cells);
  }

  choose(): InputName {
    const heading = this.scene.way;
    const seen = this.#perceive();
    if (this.#dice.fraction() < this.style.lapses) return "none";

    const { cells, worry, goals } = this.#foresee(seen, heading);
    const options = [heading, heading + 1 & 3, heading + 3 & 3].map((way) => {
      const place = CENTRE + STRIDES[way];
      if (!isOpen(seen[place])) return { way, cost: Infinity };
      const { room, toGoal } = this.#explore(cells, goals, place);
      return { way, cost: toGoal + 20 * worry[place] + 2000 * (1 - room / this.style.room) };
    });
    const { way } = options.reduce((best, each) => each.cost < best.cost ? each : best);
    const runway = Array.from(
      { length: this.style.lateSteps + 3 },
      (_, at) => CENTRE + (at + 1) * STRIDES[way],
    );
    const boosts = runway.some((place) => goals[place]) &&
      runway.every((place) => isOpen(cells[place]) && worry[place] === 0);
    return boosts ? `${HEADINGS[way]}+boost` : HEADINGS[way];
  }

  #foresee(seen: Uint8Array, heading: number): Outlook {
    const { foresight, aim, lateSteps } = this.style;
    const cells = seen.slice();
    const worry = new Uint8Array(cells.length);
    const goals = new Uint8Array(cells.length);
    for (const { x, y, way } of sightings(seen)) {
      const ahead = (steps: number): number =>
        placeOf(x + steps * STEP_X[way], y + steps * STEP_Y[way]);
      const range = foresight > 0 ? lateSteps + 1 : 0;
      for (let down = -range; down <= range; down++) {
        for (let right = Math.abs(down) - range; right <= range - Math.abs(down); right++) {
          const nearness = range + 1 - Math.abs(right) - Math.abs(down);
          worry[placeOf(x + right, y + down)] += nearness;
        }
      }
      for (let steps = 1; steps <= foresight; steps++) cells[ahead(steps)] = Cell.Wall;
      for (let steps = foresight + 1; aim === "rivals" && steps < foresight + 8; steps++) {
        const distance = Math.abs(x + steps * STEP_X[way]) + Math.abs(y + steps * STEP_Y[way]);
        if (distance < steps - lateSteps && (way ^ heading) & 1) goals[ahead(steps)] = 1;
      }
    }
    return { cells, worry, goals };
  }

  /** The screen as it is now, but with the rivals where they were some steps ago. */
  #perceive(): Uint8Array {
    const board = this.#board;
    const [x, y] = [this.scene.headX, this.scene.headY];
    const now = new Uint8Array(SIDE * SIDE).fill(Cell.Wall);
    for (let row = 1 - SCREEN_RADIUS; row < SCREEN_RADIUS; row++) {
      for (let column = 1 - SCREEN_RADIUS; column < SCREEN_RADIUS; column++) {
        if (!board.contains(x + column, y + row)) continue;
        now[CENTRE + row * SIDE + column] = board.at(x + column, y + row);
      }
    }
    this.#glances.push({ x, y, cells: now });
    if (this.#glances.length > this.style.lateSteps + 1) this.#glances.shift();
    const old = this.#glances[0];
    const shift = (y - old.y) * SIDE + x - old.x;
    return now.map((cell, place) => {
      if (!isOpen(cell) && !isRival(cell)) return cell;
      const then = old.cells[place + shift] ?? Cell.Free;
      return isRival(then) ? then : isRival(cell) ? Cell.Free : cell;
    });
  }

  /** Spreads out from a cell: the room that it finds, and how far it is to something worth having. */
  #explore(cells: Uint8Array, goals: Uint8Array, start: number): { room: number; toGoal: number } {
    if (!isOpen(cells[start])) return { room: 0, toGoal: 99 };
    const distances = new Uint8Array(cells.length);
    const queue = [start];
    distances[start] = 1;
    let toGoal = this.style.aim === "corner" ? this.#fromCorner(start) : 99;
    for (const place of queue) {
      if (this.style.aim !== "corner" && (goals[place] || cells[place] !== Cell.Free)) {
        const lure = goals[place] || cells[place] === Cell.Remains ? 8 : 0;
        toGoal = Math.min(toGoal, distances[place] - lure);
      }
      if (queue.length >= this.style.room && distances[place] > Math.min(toGoal + 8, 30)) break;
      for (const stride of STRIDES) {
        if (distances[place + stride] || !isOpen(cells[place + stride])) continue;
        distances[place + stride] = distances[place] + 1;
        queue.push(place + stride);
      }
    }
    return { room: Math.min(queue.length, this.style.room), toGoal };
  }

  #fromCorner(place: number): number {
    const { x, y } = this.#glances.at(-1)!;
    return Math.max(x + place % SIDE, y + Math.floor(place / SIDE)) - SCREEN_RADIUS;
  }
}
