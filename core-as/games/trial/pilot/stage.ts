import { Way } from "../../../abi/input";
import { Cause } from "../../../abi/outcome";
import { Table } from "../../../kernel/memory";
import { Twist } from "../../../abi/tiles";
import { List } from "../../../pilot/list";
import { Guide } from "../../../pilot/tiles/guide";
import { Cell } from "../../../abi/cell";
import { Rehearsal } from "../../../pilot/tiles/rehearsal";
import { Trial } from "../trial";
import { Distances, KEY_SETS } from "./distances";
import { CutOffCheck } from "./cut_off";
import { FAR } from "./flood";
import { Prices } from "./prices";
import { WalledInCheck } from "./walled_in";
import { FINISH, NO_STOP, Stops } from "./stops";
import { Terrain } from "./terrain";

export const MOST_MEMBERS = 14;

const ROW = MOST_MEMBERS + 1;
const UNKNOWN = -1;

/**
 * The few stops that one search is to visit, in any order. Its estimate is the cheapest way through
 * those that are left and on to the next stop, from a table of every set of them (Held and Karp).
 */
@final
export class Stage extends Guide {
  readonly members: List<i32> = new List<i32>(MOST_MEMBERS + 1);
  private next: i32 = NO_STOP;
  /** A bit for each member that must be visited. The last stage takes only the keys that help it. */
  private required: i32 = 0;
  private keysAtStart: i32 = 0;
  /** By keys in hand, from each member to each other and to the next stop. */
  private readonly legs: Table<i32> = new Table<i32>(KEY_SETS * ROW * ROW);
  /** By the set that is left, the cost of the rest from each member. */
  private readonly rests: Table<i32> = new Table<i32>(MOST_MEMBERS << MOST_MEMBERS);
  private setsDone: i32 = 0;
  private readonly cutOff: CutOffCheck;
  private readonly walledIn: WalledInCheck;

  constructor(
    private readonly game: Trial,
    private readonly rehearsal: Rehearsal,
    terrain: Terrain,
    private readonly prices: Prices,
    private readonly stops: Stops,
    private readonly distances: Distances,
  ) {
    super();
    this.walledIn = new WalledInCheck(game, rehearsal, terrain);
    this.cutOff = new CutOffCheck(game, terrain, stops);
  }

  get isLast(): bool {
    return this.next == FINISH;
  }

  /** A bit for each member that has yet to be visited. */
  get left(): i32 {
    let left = 0;
    for (let member = 0; member < this.members.length; member++) {
      left |= (<i32>!this.stops.isVisited(this.members.get(member))) << member;
    }
    return left;
  }

  /** Once it has its members. */
  start(next: i32): void {
    this.next = next;
    this.keysAtStart = this.game.floor.keys;
    this.required = this.setsDone = 0;
    for (let member = 0; member < this.members.length; member++) {
      if (!this.isLast || !this.keyOf(member)) this.required |= 1 << member;
    }
    memory.fill(this.legs.address, <u8>UNKNOWN, this.legs.length * sizeof<i32>());
  }

  /** Fills the table until the effort of the distances reaches `mostEffort`. True once it is full. */
  tabulate(mostEffort: i32): bool {
    const count = this.members.length;
    for (; this.setsDone < 1 << count; this.setsDone++) {
      const left = this.setsDone;
      let keys = this.keysAtStart;
      for (let member = 0; member < count; member++) {
        if (((left >> member) & 1) == 0) keys |= this.keyOf(member);
      }
      for (let from = 0; from < count; from++) {
        if ((left >> from) & 1) continue;
        if (this.distances.effort >= mostEffort) return false;
        this.rests[left * MOST_MEMBERS + from] = this.restFrom(from, left, keys);
        this.distances.effort++;
      }
    }
    return true;
  }

  costOf(way: Way): i32 {
    const snakes = this.game.snakes;
    let toll = this.prices.ofTurn(snakes.own.head, snakes.own.heading, way);
    if (toll > 0) toll += this.prices.ofHaste(this.rehearsal.stepsSinceTurn);
    const waits = this.game.has(Twist.Calm) && snakes.obstacle(way) != Cause.None;
    if (waits) return toll + this.prices.ofTile(Cell.Free);
    return toll + this.prices.ofCell(snakes.targetOf(0, way));
  }

  estimate(): i32 {
    const head = this.game.snakes.own.head;
    const keys = this.game.floor.keys;
    const left = this.left;
    let least = FAR;
    if ((left & this.required) == 0) {
      least = this.next == NO_STOP ? 0 : this.distances.between(head, this.next, keys);
    }
    for (let bits = left; bits; bits &= bits - 1) {
      const member = ctz(bits);
      const rest = this.rests[(left ^ (1 << member)) * MOST_MEMBERS + member];
      if (rest < least)
        least = min(least, rest + this.distances.between(head, this.members.get(member), keys));
    }
    return least;
  }

  isGoal(): bool {
    const game = this.game;
    if (game.over) return game.isWon;
    if (!this.isLast) return this.left == 0 && this.walledIn.hasWayOut();
    const unexplored = this.stops.unexplored;
    const isThere = game.snakes.own.head == unexplored || game.snakes.twin.head == unexplored;
    return isThere && (this.left & this.required) == 0;
  }

  isDoomed(): bool {
    // With no member left and no goal reached, it has walled itself in.
    return (!this.isLast && this.left == 0) || this.cutOff.isCutOff();
  }

  private restFrom(from: i32, left: i32, keys: i32): i32 {
    let least = FAR;
    if ((left & this.required) == 0)
      least = this.next == NO_STOP ? 0 : this.leg(from, MOST_MEMBERS, keys);
    for (let bits = left; bits; bits &= bits - 1) {
      const to = ctz(bits);
      const rest = this.rests[(left ^ (1 << to)) * MOST_MEMBERS + to];
      if (rest < least) least = min(least, rest + this.leg(from, to, keys));
    }
    return least;
  }

  /** `MOST_MEMBERS` stands for the next stop. */
  private leg(from: i32, to: i32, keys: i32): i32 {
    const index = (keys * ROW + from) * ROW + to;
    if (this.legs[index] == UNKNOWN) {
      const point = this.stops.points.get(this.members.get(from));
      const stop = to == MOST_MEMBERS ? this.next : this.members.get(to);
      this.legs[index] = this.distances.between(point, stop, keys);
    }
    return this.legs[index];
  }

  private keyOf(member: i32): i32 {
    return this.stops.keys[this.members.get(member)];
  }
}
