import { Input } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { currentHash } from "../../kernel/hash";
import { Table } from "../../kernel/memory";
import { Point } from "../../kernel/point";
import { TileGame } from "../../tiles/tile_game";
import { MOST_DEPTH, Rehearsal } from "./rehearsal";

/** Rehearsed steps, taken from the front. */
@final
export class Plan {
  private count: i32 = 0;
  private taken: i32 = 0;
  private readonly inputs: Table<u8> = new Table<u8>(MOST_DEPTH);
  /** The game's hash before each step. Chance that falls otherwise than rehearsed changes it. */
  private readonly hashes: Table<u64> = new Table<u64>(MOST_DEPTH);
  /** For each step, the cell that the head enters and the one where it ends up. */
  private readonly cells: Table<Point> = new Table<Point>(2 * MOST_DEPTH);

  constructor(
    private readonly game: TileGame,
    private readonly rehearsal: Rehearsal,
  ) {}

  /** The steps not yet taken. */
  get length(): i32 {
    return this.count - this.taken;
  }

  /** Whether the game has gone as rehearsed. There must be a step left. */
  get holds(): bool {
    return this.hashes[this.taken] == currentHash();
  }

  /** The address of the cells from the step last taken on. */
  get cellsAddress(): usize {
    return this.cells.address + 2 * max(0, this.taken - 1) * sizeof<Point>();
  }

  inputAt(step: i32): Input {
    return this.inputs[this.taken + step];
  }

  cellAt(step: i32): Point {
    return this.cells[2 * (this.taken + step)];
  }

  take(): Input {
    return this.inputs[this.taken++];
  }

  clear(): void {
    this.count = this.taken = 0;
  }

  /** Becomes the first steps of the line that was last rehearsed. */
  adopt(steps: i32): void {
    const rehearsal = this.rehearsal;
    const snakes = this.game.snakes;
    rehearsal.rewind(0);
    this.taken = 0;
    this.count = steps;
    for (let step = 0; step < steps; step++) {
      const way = <i32>rehearsal.ways[step];
      const isBarred = snakes.obstacle(way) != Cause.None;
      this.inputs[step] = <u8>rehearsal.inputFor(way);
      this.hashes[step] = currentHash();
      this.cells[2 * step] = isBarred ? snakes.own.head : snakes.targetOf(0, way);
      rehearsal.play(way);
      this.cells[2 * step + 1] = snakes.own.head;
    }
  }
}
