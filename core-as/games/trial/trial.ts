import { Capacity } from "../../abi/buffers";
import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Input } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { TileFigure, TileRule } from "../../abi/tiles";
import { optionText } from "../../kernel/options";
import { Point, pointAt } from "../../kernel/point";
import { emit, listItem, publishFigure } from "../../kernel/shared";
import { CellIndex } from "../../snake/cell_index";
import { isKey } from "../../tiles/floor";
import { TileGame } from "../../tiles/tile_game";
import { LevelField, TrialFigure } from "./abi";

const LEAST_WAIT_MS = 4;
/** The nearest exit and the nearest key of each kind are listed after the food. */
const LANDMARKS = 1 + TileRule.Keys;

export function level(field: LevelField): i32 {
  return load<i32>(optionText() + field * 4);
}

/** In milliseconds. */
export function waitAfter(steppedOnto: Cell, isBoosting: bool): i32 {
  const halvings = <i32>(steppedOnto == Cell.Fast) + <i32>isBoosting;
  const waitMs = level(LevelField.IntervalMs) * (steppedOnto == Cell.Slow ? 2 : 1);
  return max(LEAST_WAIT_MS, waitMs >> halvings);
}


@final
export class Trial extends TileGame {
  timeMs: i32 = 0;
  readonly foods!: CellIndex;
  private readonly exits!: CellIndex;
  private readonly keys: StaticArray<CellIndex> = new StaticArray<CellIndex>(TileRule.Keys);
  private lastFoodMs: i32 = 0;
  private pillsTaken: i32 = 0;
  private isAtExit: bool = false;

  constructor() {
    super(
      level(LevelField.Width),
      level(LevelField.Height),
      level(LevelField.Twists),
      level(LevelField.Length) + level(LevelField.Growth) * level(LevelField.Foods),
      level(LevelField.Growth),
    );
    const grid = this.floor.grid;
    const mostListed = min<i32>(level(LevelField.Foods), Capacity.Items - LANDMARKS);
    this.foods = new CellIndex(grid, Cell.Food, mostListed);
    this.exits = new CellIndex(grid, Cell.Exit, 1);
    for (let key = 0; key < TileRule.Keys; key++) {
      this.keys[key] = new CellIndex(grid, Cell.KeyA + key, 1);
    }
  }

  effective(input: Input): Input {
    return super.effective(input & ~Input.Boost) | (input & Input.Boost);
  }

  protected step(input: Input): void {
    this.timeMs += this.intervalMs;
    if (this.timeMs > level(LevelField.LimitMs)) return this.lose(Cause.Time);
    const moved = this.move(this.steer(input & ~Input.Boost));
    if (this.over) return;
    const steppedOnto = moved ? this.floor.grid.at(this.position()) : Cell.Free;
    this.intervalMs = waitAfter(steppedOnto, (input & Input.Boost) != 0);
    this.swallowPills();
    if (this.isAtExit) return this.finish();
    if (this.digest() && this.foods.count == 0) this.openExits();
    this.floor.gatesChanged = <bool>((<i32>this.steps / level(LevelField.Beat)) & 1);
  }

  protected take(point: Point, tile: Cell): void {
    if (tile == Cell.Food) {
      this.foods.remove(point);
      this.lastFoodMs = this.timeMs;
      this.eat(point, 0);
    } else if (tile == Cell.Pill) {
      this.floor.grid.put(point, Cell.Free);
      this.pillsTaken++;
      emit(EventKind.TookPill, point);
    } else if (isKey(tile)) {
      this.keys[tile - Cell.KeyA].remove(point);
      this.floor.keys |= 1 << (tile - Cell.KeyA);
      emit(EventKind.TookKey, point, tile - Cell.KeyA);
    } else if (tile == Cell.Exit) {
      this.isAtExit = true;
    }
  }

  protected moveCrate(from: Point, to: Point): void {
    this.floor.grid.put(from, Cell.Free);
    this.floor.grid.put(to, Cell.Crate);
  }

  private swallowPills(): void {
    this.snakes.shorten(this.pillsTaken * TileRule.PillCells);
    this.pillsTaken = 0;
  }

  private openExits(): void {
    this.floor.exitsOpen = true;
    this.exits.findNearest(this.position(), 1);
    emit(EventKind.Changed, this.exits.found(0), Cell.Exit);
  }

  private finish(): void {
    this.score = level(LevelField.LimitMs) - this.timeMs;
    this.win();
  }

  protected layOut(): void {
    this.timeMs = this.lastFoodMs = this.pillsTaken = 0;
    this.isAtExit = false;
    this.intervalMs = level(LevelField.IntervalMs);
    this.foods.forget();
    this.exits.forget();
    for (let key = 0; key < TileRule.Keys; key++) this.keys[key].forget();
    const grid = this.floor.grid;
    let address = optionText() + LevelField.Count * 4;
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) {
        const tile = <Cell>load<u8>(address++);
        if (tile != Cell.Free) this.lay(pointAt(x, y), tile);
      }
    }
    this.floor.exitsOpen = this.foods.count == 0;
    const start = pointAt(level(LevelField.StartX), level(LevelField.StartY));
    this.snakes.spawn(start, level(LevelField.Heading), level(LevelField.Length));
  }

  private lay(point: Point, tile: Cell): void {
    if (tile == Cell.Food) this.foods.add(point);
    else if (tile == Cell.Exit) this.exits.add(point);
    else if (isKey(tile)) this.keys[tile - Cell.KeyA].add(point);
    else this.floor.lay(point, tile);
  }

  listItems(seat: i32, limit: i32): void {
    this.listNearest(this.foods, limit);
    this.listNearest(this.exits, 1);
    for (let key = 0; key < TileRule.Keys; key++) {
      if (((this.floor.keys >> key) & 1) == 0) this.listNearest(this.keys[key], 1);
    }
  }

  private listNearest(index: CellIndex, limit: i32): void {
    for (let rank = 0, count = index.findNearest(this.position(), limit); rank < count; rank++) {
      const point = index.found(rank);
      if (this.isLit(point)) listItem(this.floor.grid.at(point), point);
    }
  }

  protected publishState(): void {
    const beat = level(LevelField.Beat);
    super.publishState();
    publishFigure(TrialFigure.TimeMs, this.timeMs);
    publishFigure(TrialFigure.LimitMs, level(LevelField.LimitMs));
    publishFigure(TileFigure.FoodLeft, this.foods.count);
    publishFigure(TrialFigure.LastFoodMs, this.lastFoodMs);
    publishFigure(TileFigure.Beat, beat);
    publishFigure(TileFigure.BeatStepsLeft, beat - (<i32>this.steps % beat));
  }
}
