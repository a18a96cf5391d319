import { Way } from "../../abi/input";
import { Game } from "../../kernel/game";
import { Point, xOf, yOf } from "../../kernel/point";
import { hasExit } from "../../pilot/fill/lanes";
import { Forager } from "../../pilot/forage/forager";
import { Spacing, SoloSurroundings } from "../../pilot/forage/surroundings";
import { Pilot } from "../../pilot/pilot";
import { Orbs } from "./orbs";

/** The lanes have no dead end, so all that the head needs is to keep clear of the tail. */
const AMPLE_CELLS = 16;

/**
 * Circles in neighbouring cells collide, so the snake keeps to the odd rows and columns. Those streets
 * are two cells apart, and pass close enough to touch any egg. They are one-way, with their junctions
 * as the cells of `Lanes`.
 */
@final
class OrbsSurroundings extends SoloSurroundings {
  constructor(private readonly game: Orbs) {
    super(game);
    // The head reaches one cell ahead of itself, and the tail one behind.
    this.clearanceSteps = 2;
    this.spacing = Spacing.KeepsClose;
  }

  isMeal(cell: Point, time: i32): bool {
    return this.game.touchesEgg(cell);
  }

  allows(from: Point, way: Way): bool {
    const x = xOf(from);
    const y = yOf(from);
    if (x % 2 == 0) return way == Way.Left || way == Way.Right;
    if (y % 2 == 0) return way == Way.Up || way == Way.Down;

    // The lanes leave out the last corner, but an egg may lie there.
    const last = this.grid.width - 1;
    if (x == last && y == last) return way == Way.Left;
    if (x == last && y == last - 2 && way == Way.Down) return true;
    return hasExit(this.grid.width / 2, this.grid.height / 2, x / 2, y / 2, way);
  }

  ampleCells(): i32 {
    return AMPLE_CELLS;
  }
}

export function orbsPilot(opened: Game): Pilot {
  const game = <Orbs>opened;
  return new Forager(game, new OrbsSurroundings(game));
}
