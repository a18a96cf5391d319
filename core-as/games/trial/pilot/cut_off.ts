import { Cell } from "../../../abi/cell";
import { Way } from "../../../abi/input";
import { Twist } from "../../../abi/tiles";
import { Table } from "../../../kernel/memory";
import { NOWHERE, opposite, Point } from "../../../kernel/point";
import { List } from "../../../pilot/list";
import { Trial } from "../trial";
import { Stops } from "./stops";
import { Ground, NO_PLACE, Terrain } from "./terrain";

/** On a larger level a flood would cost more than it saves. */
const MOST_CELLS = 4096;

/** Tells when crumbling floor or a cornered crate has shut off a food, or every exit. */
@final
export class CutOffCheck {
  private readonly reached: Table<bool> = new Table<bool>(MOST_CELLS);
  private readonly queue: List<i32> = new List<i32>(MOST_CELLS);

  constructor(
    private readonly game: Trial,
    private readonly terrain: Terrain,
    private readonly stops: Stops,
  ) {}

  /** It floods only after a step that crumbled floor or cornered a crate, and is otherwise false. */
  isCutOff(): bool {
    const game = this.game;
    if (!this.terrain.canClose || game.floor.grid.cellCount > MOST_CELLS) return false;
    if (game.has(Twist.Flip | Twist.Mirror | Twist.Holes) || !this.stops.leadToExit) return false;
    const own = game.snakes.own;
    const ahead = game.floor.grid.neighbour(own.head, own.heading);
    const hasLeftCrumbling =
      own.length > 1 && game.floor.grid.at(own.pointAt(own.length - 2)) == Cell.Crumbling;
    const hasCrumbled = hasLeftCrumbling || game.floor.grid.at(own.head) == Cell.Crumbling;
    return (hasCrumbled || this.isCornered(ahead)) && !this.reachesAll();
  }

  private reachesAll(): bool {
    const terrain = this.terrain;
    const floor = this.game.floor;
    const queue = this.queue;
    let foodsLeft = this.game.foods.count;
    let hasExit = false;
    memory.fill(this.reached.address, 0, floor.grid.cellCount);
    queue.clear();
    queue.push(floor.placeOf(this.game.snakes.own.head));
    this.reached[queue.get(0)] = true;
    for (let index = 0; index < queue.length; index++) {
      const place = queue.get(index);
      for (let way = Way.Up; way <= Way.Left; way++) {
        const next = terrain.landing(place, terrain.grounds[place], way);
        if (next == NO_PLACE || this.reached[next] || !((terrain.grounds[next] >> (<u8>way)) & 1))
          continue;
        this.reached[next] = true;
        const point = terrain.pointOf(next);
        const tile = floor.grid.at(point);
        if (tile != Cell.Free && this.isLostGround(point, tile)) continue;
        if (tile == Cell.Food) foodsLeft--;
        if (terrain.grounds[next] & Ground.Exit) hasExit = true;
        else queue.push(next);
        if (hasExit && foodsLeft == 0) return true;
      }
    }
    return false;
  }

  private isLostGround(point: Point, tile: Cell): bool {
    if (tile == Cell.Crumbling) return this.game.floor.isCovered(point);
    return tile == Cell.Wall || this.isCornered(point);
  }

  /** Whether a cell holds a crate that can never be pushed again. */
  private isCornered(point: Point): bool {
    if (point == NOWHERE || this.game.floor.grid.at(point) != Cell.Crate) return false;
    return this.isWallOnAxis(point, Way.Up) && this.isWallOnAxis(point, Way.Right);
  }

  private isWallOnAxis(point: Point, way: Way): bool {
    const grid = this.game.floor.grid;
    return (
      grid.at(grid.neighbour(point, way)) == Cell.Wall ||
      grid.at(grid.neighbour(point, opposite(way))) == Cell.Wall
    );
  }
}
