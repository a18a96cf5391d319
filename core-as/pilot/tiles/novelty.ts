import { Table } from "../../kernel/memory";
import { GOLDEN_GAMMA, mix } from "../../kernel/random";
import { TileGame } from "../../tiles/tile_game";

/** Two snakes are taken for the same if their length, their tail and this many segments are. */
const SEGMENTS_COMPARED = 24;
/** Of nodes that share only what they have picked up, 512 count as one repeat. */
const SAME_PICKUPS_SHIFT = 9;
const SLOTS_PER_NODE = 2;

/** A value's hash. A set is hashed as the exclusive or of its values' tokens. */
export function token(value: i32): u32 {
  return <u32>mix(<u64>value + GOLDEN_GAMMA);
}

/** Rounds down to one less than a power of two, so that a node is seldom put back in the queue. */
function roughly(count: i32): i32 {
  return (1 << (31 - clz(count + 1))) - 1;
}

/** Counts what a search has tried. Its tables hold hashes, and a clash only misjudges a node. */
@final
export class Novelty {
  private mask: u32 = 0;
  private readonly counts: Table<i32>;
  private readonly states: Table<u32>;

  /** `capacity` is a power of two. */
  constructor(
    private readonly game: TileGame,
    capacity: i32,
  ) {
    this.counts = new Table<i32>(SLOTS_PER_NODE * capacity);
    this.states = new Table<u32>(SLOTS_PER_NODE * capacity);
  }

  clear(mostNodes: i32): void {
    const slots = SLOTS_PER_NODE << (32 - clz(mostNodes - 1));
    this.mask = slots - 1;
    memory.fill(this.counts.address, 0, slots * sizeof<i32>());
    memory.fill(this.states.address, 0, slots * sizeof<u32>());
  }

  /** A hash of the head, its heading, the gates and `board`. The body's shape and crumbled floor are left out. */
  situation(board: u32, period: i32): u32 {
    const own = this.game.snakes.own;
    const phase = <i32>this.game.steps % period;
    return token(token(own.head) + 4 * phase + own.heading) ^ board;
  }

  /** How many like it have been tried. */
  repeats(situation: u32, taken: u32): i32 {
    const withSamePickups = this.counts[taken & this.mask] >> SAME_PICKUPS_SHIFT;
    return roughly(this.counts[situation & this.mask]) + roughly(withSamePickups);
  }

  /** Counts the game's state as tried. False if that very state was. */
  admit(situation: u32, taken: u32, crumbled: u32): bool {
    const own = this.game.snakes.own;
    let state = mix(((<u64>(situation ^ crumbled)) << 32) | (own.tail + (own.length << 10)));
    state += this.game.snakes.growth;
    for (let index = max(0, own.length - SEGMENTS_COMPARED); index < own.length; index++) {
      state = (state ^ own.pointAt(index)) * GOLDEN_GAMMA;
    }
    state = mix(state);
    const slot = (<u32>state) & this.mask;
    if (this.states[slot] == <u32>(state >> 32)) return false;
    this.states[slot] = <u32>(state >> 32);
    this.counts[situation & this.mask] += 1;
    this.counts[taken & this.mask] += 1;
    return true;
  }
}
