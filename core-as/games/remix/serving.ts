import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Way } from "../../abi/input";
import { Twist } from "../../abi/tiles";
import { NOWHERE, Point } from "../../kernel/point";
import { emit } from "../../kernel/shared";
import { Floor } from "../../tiles/floor";
import { Need, Reach } from "./reach";

/** Something that lies on a cell of the grid, or is missing. */
@final
export class Piece {
  point: Point = NOWHERE;
  /** With wings it drifts this way and the next one clockwise, both at once. */
  drift: Way = Way.Up;

  constructor(private readonly floor: Floor) {}

  get isMissing(): bool {
    return this.point == NOWHERE;
  }

  get tile(): Cell {
    return this.floor.grid.at(this.point);
  }

  /** With `NOWHERE`, it is missing. */
  moveTo(point: Point, tile: Cell): void {
    this.remove();
    this.point = point;
    if (point != NOWHERE) this.floor.grid.put(point, tile);
  }

  remove(): void {
    if (!this.isMissing) this.floor.grid.put(this.point, Cell.Free);
    this.point = NOWHERE;
  }
}

/**
 * One food, and what the twists add to it. It is locked, then in a crate, then bare, as far as the
 * twists go; only bare food has a pair and a poisoned twin. Where there is no room for a lock, a
 * crate or what opens them, the food comes without.
 */
@final
export class Serving {
  readonly food: Piece;
  readonly pair: Piece;
  readonly key: Piece;
  readonly mark: Piece;
  readonly poison: Piece;
  /** `LockedFood`, `CratedFood` or `Food`. */
  wrapping: Cell = Cell.Food;
  private isPoisonDue: bool = false;

  constructor(
    floor: Floor,
    private readonly reach: Reach,
    private readonly twists: i32,
  ) {
    this.food = new Piece(floor);
    this.pair = new Piece(floor);
    this.key = new Piece(floor);
    this.mark = new Piece(floor);
    this.poison = new Piece(floor);
  }

  /** Takes everything off the board, and makes the next food due. */
  clear(): void {
    this.food.remove();
    this.pair.remove();
    this.key.remove();
    this.mark.remove();
    this.poison.remove();
    this.wrapping = this.twists & Twist.Locks ? Cell.LockedFood : this.wrappingInsideLock();
    this.isPoisonDue = (this.twists & Twist.Poison) != 0;
  }

  /** Places the food and what opens it, if they are missing. */
  serveFood(): void {
    const reach = this.reach;
    if (this.food.isMissing && this.wrapping != Cell.Food) {
      this.food.moveTo(reach.siteFor(Need.Obstacle), this.wrapping);
      if (this.food.isMissing) this.unwrapTo(Cell.Food);
      else reach.measure();
    }
    if (this.food.isMissing) this.food.moveTo(reach.siteToPickUp(), Cell.Food);
    if (this.wrapping == Cell.LockedFood && this.key.isMissing) {
      this.key.moveTo(reach.siteToPickUp(), Cell.KeyA);
      if (this.key.isMissing) this.unlock();
    }
    if (this.wrapping == Cell.CratedFood && this.mark.isMissing) {
      reach.floodCrate(this.food.point);
      this.mark.moveTo(reach.siteFor(Need.Mark), Cell.Mark);
      if (this.mark.isMissing) this.unwrapTo(Cell.Food);
    }
  }

  /** These come after every food, so that they never take the last room. */
  serveExtras(): void {
    if (this.wrapping != Cell.Food || this.food.isMissing) return;
    if (this.twists & Twist.Portals && this.pair.isMissing) {
      this.pair.moveTo(this.reach.siteFor(Need.Thoroughfare), Cell.Food);
    }
    if (this.isPoisonDue && this.poison.isMissing) {
      this.poison.moveTo(this.reach.siteFor(Need.Poison), Cell.Poison);
    }
  }

  /** Takes away what walls have shut off, and a crate that cannot get to its mark, to be placed again. */
  removeUnreachable(): void {
    const reach = this.reach;
    if (!reach.has(this.key.point)) this.key.remove();
    if (!reach.has(this.pair.point)) this.pair.remove();
    if (!reach.has(this.poison.point)) this.poison.remove();
    if (this.food.isMissing || this.isFoodInReach()) return;
    this.food.remove();
    this.mark.remove();
    reach.measure();
  }

  unlock(): void {
    this.unwrapTo(this.wrappingInsideLock());
  }

  /** The crate has been pushed onto its mark. */
  openCrate(): void {
    const point = this.mark.point;
    this.mark.remove();
    this.food.moveTo(point, Cell.CratedFood);
    this.unwrapTo(Cell.Food);
  }

  takePoison(): void {
    this.poison.remove();
    this.isPoisonDue = false;
  }

  private isFoodInReach(): bool {
    const point = this.food.point;
    if (this.wrapping == Cell.Food) return this.reach.has(point);
    if (this.wrapping == Cell.LockedFood || this.mark.isMissing) return this.reach.touches(point);
    this.reach.floodCrate(point);
    return this.reach.crateCanReach(this.mark.point);
  }

  private wrappingInsideLock(): Cell {
    return this.twists & Twist.Crates ? Cell.CratedFood : Cell.Food;
  }

  private unwrapTo(wrapping: Cell): void {
    this.wrapping = wrapping;
    this.key.remove();
    if (this.food.isMissing) return;
    this.food.moveTo(this.food.point, wrapping);
    emit(EventKind.Changed, this.food.point, wrapping);
    this.reach.measure();
  }
}
