import { Area, Capacity, Field } from "../../abi/buffers";
import { Input, Way } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Slot } from "../../abi/slot";
import { Twist } from "../../abi/tiles";
import { closeJournal, ENTRY_BYTES, openJournal, undoEntries } from "../../kernel/journal";
import { claim, Table } from "../../kernel/memory";
import { opposite } from "../../kernel/point";
import { addressOf, published } from "../../kernel/shared";
import { inputOf } from "../../snake/steering";
import { TileGame } from "../../tiles/tile_game";

/** The most steps that a rehearsal looks ahead. */
export const MOST_DEPTH = 2000;

const RECENT_STEPS = 10;
/** A step that flips and moults two snakes writes fewer than this many times for each segment. */
const WRITES_PER_SEGMENT = 16;
/** Beside those, it writes fewer than this many times. */
const WRITES_PER_STEP = 128;

/** A range of memory, and room for copies of it. */
@final
class Copies {
  private readonly address: usize;

  constructor(
    private readonly start: usize,
    private readonly bytes: usize,
    count: i32,
  ) {
    this.address = claim(bytes * count);
  }

  save(copy: i32): void {
    memory.copy(this.address + this.bytes * copy, this.start, this.bytes);
  }

  restore(copy: i32): void {
    memory.copy(this.start, this.address + this.bytes * copy, this.bytes);
  }
}

function copiesOf(start: Slot, end: Slot, count: i32): Copies {
  return new Copies(<usize>published(start), <usize>(published(end) - published(start)), count);
}

/**
 * Plays steps on the game itself, by its own rules, and takes them back. Objects are copied at each
 * step, and writes to the board are noted in the journal, so a step costs the same on any board.
 */
@final
export class Rehearsal {
  depth: i32 = 0;
  /** The steps played since `begin`, with those taken back. */
  effort: i32 = 0;
  /** Added to every input. */
  boost: Input = Input.None;
  /** The way of the step that was played from each depth. */
  readonly ways: Table<u8> = new Table<u8>(MOST_DEPTH);
  /** A copy for each depth, and then the real one. */
  private readonly objects: Copies = copiesOf(Slot.ObjectsStart, Slot.ObjectsEnd, MOST_DEPTH + 1);
  private readonly tables: Copies = copiesOf(Slot.TablesStart, Slot.TablesEnd, 1);
  private readonly events: Copies = new Copies(
    addressOf(Area.Events),
    Capacity.Events * Field.Count * 4,
    1,
  );
  /** The journal's end at each depth. */
  private readonly journalEnds: Table<usize> = new Table<usize>(MOST_DEPTH + 1);
  private readonly journalStart: usize;
  private readonly journalRoom: usize;

  constructor(private readonly game: TileGame) {
    const mostAtOnce = WRITES_PER_STEP + WRITES_PER_SEGMENT * game.snakes.own.mostLength;
    const room = ENTRY_BYTES * (WRITES_PER_STEP * MOST_DEPTH);
    this.journalRoom = room;
    this.journalStart = claim(room + ENTRY_BYTES * mostAtOnce);
  }

  /** Whether it can look no further ahead. */
  get isFull(): bool {
    const journalBytes = this.journalEnds[this.depth] - this.journalStart;
    return this.depth == MOST_DEPTH || journalBytes > this.journalRoom;
  }

  /** Since the last turn that was rehearsed, or `MOST_DEPTH` if there was none lately. */
  get stepsSinceTurn(): i32 {
    for (let step = this.depth - 1; step > max(0, this.depth - RECENT_STEPS); step--) {
      if (this.ways[step] != this.ways[step - 1]) return this.depth - step;
    }
    return MOST_DEPTH;
  }

  /** Until `end`, the game is the pilot's to change. It is reseeded, so that the pilot cannot foresee the real game's chance. */
  begin(): void {
    this.objects.save(MOST_DEPTH);
    this.tables.save(0);
    this.events.save(0);
    this.game.reseed(0);
    this.game.isRehearsed = true;
    this.depth = this.effort = 0;
    this.journalEnds[0] = this.journalStart;
  }

  /** Leaves the game, its hash and its events as `begin` found them. */
  end(): void {
    this.objects.restore(MOST_DEPTH);
    this.tables.restore(0);
    this.events.restore(0);
  }

  /** Whether the snake would live through a step this way, if only by waiting. */
  allows(way: Way): bool {
    return this.game.has(Twist.Calm) || this.game.snakes.obstacle(way) == Cause.None;
  }

  /** The input that takes the snake this way, poisoned or not. */
  inputFor(way: Way): Input {
    return inputOf(this.game.dizzySteps > 0 ? opposite(way) : way) | this.boost;
  }

  play(way: Way): void {
    this.objects.save(this.depth);
    this.ways[this.depth] = <u8>way;
    openJournal(this.journalEnds[this.depth]);
    this.game.play(this.inputFor(way));
    this.depth++;
    this.journalEnds[this.depth] = closeJournal();
    this.effort++;
  }

  rewind(depth: i32): void {
    if (depth == this.depth) return;
    undoEntries(this.journalEnds[depth], this.journalEnds[this.depth]);
    this.objects.restore(depth);
    this.depth = depth;
  }
}
