import { Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Table } from "../../kernel/memory";
import { NOWHERE } from "../../kernel/point";
import { isKey } from "../../tiles/floor";
import { TileGame } from "../../tiles/tile_game";
import { MinHeap } from "../min_heap";
import { Guide } from "./guide";
import { Novelty, token } from "./novelty";
import { MOST_DEPTH, Rehearsal } from "./rehearsal";

export enum Finding {
  /** The slice is over, and the search is not. */
  NotYet,
  /** The rehearsal stands at a goal, or as far ahead as it can look. The search can go on to another. */
  Goal,
  /** It has used its nodes, or tried everything. */
  End,
}

/** A weight of 1. */
const WEIGHT_UNIT = 16;
const NODE_BITS = 20;
const NODE_MASK = (1 << NODE_BITS) - 1;

/** A state of the game, known by the step that led to it. */
@unmanaged
class Node {
  parent!: i32;
  cost!: i32;
  /** Its cost and its weighted estimate. */
  expectedCost!: i32;
  /** Tokens of what has been picked up, of where crates lie, and of the floor that has crumbled. */
  taken!: u32;
  crates!: u32;
  crumbled!: u32;
  /** What `Novelty` counts it as. */
  situation!: u32;
  depth!: u16;
  way!: u8;
}

const NODE_BYTES = 32;

/**
 * A best-first search of the game's states, a step a node. A snake can come to one cell in countless
 * shapes, so a node is put off when many like it have been tried. It is never ruled out for that.
 */
@final
export class StateSearch {
  nodeCount: i32 = 0;
  /** The cost of the goal last found. */
  cost: i32 = 0;
  private mostNodes: i32 = 0;
  private weight: i32 = 0;
  private repeatPenalty: i32 = 0;
  private costToBeat: i32 = 0;
  /** The node that came nearest to the goal, by its estimate. */
  private nearest: i32 = 0;
  private nearestEstimate: i32 = 0;
  private readonly nodes: Table<u8>;
  private readonly open: MinHeap;
  private readonly novelty: Novelty;
  /** The nodes of the line that is being rehearsed, by depth, and how many of them still are. */
  private readonly line: Table<i32> = new Table<i32>(MOST_DEPTH + 1);
  private lineDepth: i32 = 0;

  constructor(
    private readonly game: TileGame,
    private readonly rehearsal: Rehearsal,
    private readonly guide: Guide,
    private readonly capacity: i32,
  ) {
    this.nodes = new Table<u8>(capacity * NODE_BYTES);
    this.open = new MinHeap(capacity + 1);
    this.novelty = new Novelty(game, capacity);
  }

  /**
   * A greater `weight` trusts the estimate more. `repeatPenalty` is the steps added to a node's cost
   * for each like it that has been tried. Only goals cheaper than `costToBeat` are looked for.
   */
  start(mostNodes: i32, weight: i32, repeatPenalty: i32, costToBeat: i32 = i32.MAX_VALUE): void {
    this.mostNodes = min(mostNodes, this.capacity);
    this.weight = weight;
    this.repeatPenalty = repeatPenalty * this.guide.stepCost;
    this.costToBeat = costToBeat;
    this.novelty.clear(this.mostNodes);
    this.open.clear();
    memory.fill(this.nodes.address, 0, NODE_BYTES);
    this.nodeCount = 1;
    this.nearest = this.lineDepth = 0;
    this.nearestEstimate = i32.MAX_VALUE;
    this.enqueue(0, 0);
  }

  /** Goes on until the rehearsal's effort reaches `mostEffort`. */
  run(mostEffort: i32): Finding {
    const rehearsal = this.rehearsal;
    while (!this.open.isEmpty && this.nodeCount + 3 <= this.mostNodes) {
      if (rehearsal.effort >= mostEffort) return Finding.NotYet;
      const key = this.open.pop();
      const index = NODE_MASK - <i32>(key & NODE_MASK);
      const node = this.nodeAt(index);
      const priority = this.priorityOf(node);
      if (priority > key >> NODE_BITS) {
        this.enqueue(index, priority);
        continue;
      }
      this.goTo(index);
      if (index > 0 && (this.guide.isGoal() || rehearsal.isFull)) {
        this.cost = node.cost;
        return Finding.Goal;
      }
      if (this.game.over || !this.novelty.admit(node.situation, node.taken, node.crumbled))
        continue;
      if (!this.guide.isDoomed()) this.expand(index);
    }
    return Finding.End;
  }

  /** Rehearses the line that came nearest to the goal. */
  goToNearest(): void {
    this.goTo(this.nearest);
  }

  private expand(index: i32): void {
    const heading = this.game.snakes.own.heading;
    const depth = this.rehearsal.depth;
    // Of equals the last is tried first, so the snake goes straight on where it can.
    for (let turn = 1; turn <= 3; turn++) {
      const way = turn == 3 ? heading : (heading + 2 * turn - 1) & 3;
      if (this.rehearsal.allows(way)) this.addChild(index, way);
      this.rehearsal.rewind(depth);
    }
  }

  private addChild(parent: i32, way: Way): void {
    const guide = this.guide;
    const node = this.nodeAt(this.nodeCount);
    memory.copy(changetype<usize>(node), changetype<usize>(this.nodeAt(parent)), NODE_BYTES);
    node.parent = parent;
    node.way = <u8>way;
    node.depth++;
    node.cost += guide.costOf(way);
    this.noteChanges(node, way);
    this.rehearsal.play(way);
    const isGoal = guide.isGoal();
    if (this.game.over && !isGoal) return;
    const estimate = isGoal ? 0 : guide.estimate();
    if (node.cost + estimate >= this.costToBeat) return;
    if (estimate < this.nearestEstimate) {
      this.nearestEstimate = estimate;
      this.nearest = this.nodeCount;
    }
    node.expectedCost =
      node.cost + <i32>min<i64>(1 << 30, (<i64>estimate * this.weight) / WEIGHT_UNIT);
    node.situation = this.novelty.situation(node.taken ^ node.crates, guide.period);
    this.enqueue(this.nodeCount++, this.priorityOf(node));
  }

  /** Notes what a step is about to do to the board. */
  private noteChanges(node: Node, way: Way): void {
    const snakes = this.game.snakes;
    for (let number = 0; number < snakes.count; number++) {
      const target = snakes.targetOf(number, way);
      const tile = this.game.floor.grid.at(target);
      if (tile == Cell.Free || snakes.obstacle(way) != Cause.None) continue;
      const crateTarget = snakes.crateTargetOf(number, way);
      if (crateTarget != NOWHERE) node.crates ^= token(target) ^ token(crateTarget);
      else if (tile == Cell.Crumbling) node.crumbled ^= token(target);
      else if (isPickedUp(tile)) node.taken ^= token(~target);
    }
  }

  /** Takes back the steps that do not lead to a node, and plays those that do. */
  private goTo(index: i32): void {
    const line = this.line;
    const shared = min(this.lineDepth, this.rehearsal.depth);
    const goalDepth = <i32>this.nodeAt(index).depth;
    let depth = goalDepth;
    for (; depth > 0 && (depth > shared || line[depth] != index); depth--) {
      line[depth] = index;
      index = this.nodeAt(index).parent;
    }
    this.rehearsal.rewind(depth);
    while (depth < goalDepth) this.rehearsal.play(this.nodeAt(line[++depth]).way);
    this.lineDepth = goalDepth;
  }

  private priorityOf(node: Node): i64 {
    return (
      <i64>node.expectedCost +
      <i64>this.repeatPenalty * this.novelty.repeats(node.situation, node.taken)
    );
  }

  private enqueue(index: i32, priority: i64): void {
    this.open.push((priority << NODE_BITS) | (NODE_MASK - index));
  }


  @inline private nodeAt(index: i32): Node {
    return changetype<Node>(this.nodes.address + index * NODE_BYTES);
  }
}

function isPickedUp(tile: Cell): bool {
  return tile == Cell.Food || tile == Cell.Pill || isKey(tile);
}
