import { Cell } from "../../core-as/abi/cell.ts";
import { Input } from "../../core-as/abi/input.ts";
import { STEP_X, STEP_Y } from "../engine/binding/board.ts";
import type { Scene } from "../engine/binding/scene.ts";
import type { Game } from "../engine/game.ts";

/** In quarter turns clockwise: straight on, right and left. */
const TURNS = [0, 1, 3];

/**
 * People turn at the last moment, so a guess that they go straight on would often show them dying.
 * This guesses instead that they turn aside.
 */
export class Swerves {
  readonly #scenes: Scene[];
  /** The cells that heads will enter in this step. */
  readonly #wanted = new Set<number>();

  constructor(game: Game, private readonly ownSeat: number) {
    this.#scenes = Array.from({ length: game.seats }, (_, seat) => game.sceneOf(seat));
  }

  /** Adds a turn to the input of each other seat that would die without one. */
  addTo(codes: Uint8Array): void {
    this.#wanted.clear();
    const own = this.#scenes[this.ownSeat];
    const ownTurn = codes[own.seat] & ~Input.Boost;
    const isHeading = ownTurn >= Input.Up && ownTurn <= Input.Left;
    if (own.length > 0) this.#claim(own, isHeading ? ownTurn - Input.Up : own.way, 1);
    for (const scene of this.#scenes) {
      if (scene === own || scene.length === 0) continue;
      const reach = codes[scene.seat] & Input.Boost ? 2 : 1;
      for (const turn of TURNS) {
        const way = (scene.way + turn) % 4;
        if (!this.#claim(scene, way, reach)) continue;
        if (turn > 0) codes[scene.seat] |= Input.Up + way;
        break;
      }
    }
  }

  /** Returns false if one of the cells ahead is in the way or is wanted already. */
  #claim({ headX, headY }: Scene, way: number, reach: number): boolean {
    const { board } = this.#scenes[0];
    for (let ahead = reach; ahead > 0; ahead--) {
      const x = headX + ahead * STEP_X[way];
      const y = headY + ahead * STEP_Y[way];
      const cell = board.contains(x, y) ? board.at(x, y) : Cell.Wall;
      const place = y * board.width + x;
      if (cell === Cell.Wall || cell >= Cell.Body || this.#wanted.has(place)) return false;
      this.#wanted.add(place);
    }
    return true;
  }
}
