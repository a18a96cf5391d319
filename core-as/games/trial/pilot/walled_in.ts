import { Way } from "../../../abi/input";
import { Table } from "../../../kernel/memory";
import { List } from "../../../pilot/list";
import { Rehearsal } from "../../../pilot/tiles/rehearsal";
import { Trial } from "../trial";
import { ROOMY_CELLS } from "./prices";
import { Ground, NO_PLACE, Terrain } from "./terrain";

const CELLS_PER_SEGMENT = 3;
const MOST_CELLS = 8192;
/** Rehearsing a step takes as long as flooding this many cells. */
const CELLS_PER_STEP = 8;

/** Tells whether a long snake has walled itself in. */
@final
export class WalledInCheck {
  private readonly reached: Table<bool>;
  private readonly queue: List<i32> = new List<i32>(MOST_CELLS + 4);

  constructor(
    private readonly game: Trial,
    private readonly rehearsal: Rehearsal,
    private readonly terrain: Terrain,
  ) {
    this.reached = new Table<bool>(game.floor.grid.cellCount);
  }

  /** Whether the head can get to its tail, to an exit, or to more cells than the snake needs. */
  hasWayOut(): bool {
    if (this.reached.length <= ROOMY_CELLS) return true;
    const queue = this.queue;
    const hasWayOut = this.flood();
    this.rehearsal.effort += queue.length / CELLS_PER_STEP;
    while (queue.length > 0) this.reached[queue.pop()] = false;
    return hasWayOut;
  }

  private flood(): bool {
    const terrain = this.terrain;
    const floor = this.game.floor;
    const own = this.game.snakes.own;
    const queue = this.queue;
    queue.push(floor.placeOf(own.head));
    for (let index = 0; index < queue.length; index++) {
      if (queue.length >= min(MOST_CELLS, CELLS_PER_SEGMENT * own.length)) return true;
      const place = queue.get(index);
      for (let way = Way.Up; way <= Way.Left; way++) {
        const next = terrain.landing(place, terrain.grounds[place], way);
        if (next == NO_PLACE || this.reached[next]) continue;
        const point = terrain.pointOf(next);
        const ground = <i32>terrain.grounds[next];
        if (point == own.tail || (ground & Ground.Exit && floor.exitsOpen)) return true;
        if (!((ground >> way) & 1) || floor.hasSolid(point)) continue;
        this.reached[next] = true;
        queue.push(next);
      }
    }
    return false;
  }
}
