import { Cell } from "../../abi/cell";
import { EventKind } from "../../abi/event";
import { Input, Way } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Slot } from "../../abi/slot";
import { Grid } from "../../kernel/grid";
import { fold } from "../../kernel/hash";
import { Table } from "../../kernel/memory";
import { option } from "../../kernel/options";
import { Point, pointAt, xOf, yOf } from "../../kernel/point";
import { Stream, streamStart } from "../../kernel/random";
import { publish, publishFigure } from "../../kernel/shared";
import { SECTOR_SHIFT, SECTOR_SIDE } from "../../kernel/sector_counts";
import { Item } from "../../snake/item";
import { SnakeGame } from "../../snake/snake_game";
import { ExpanseFigure, ExpanseOption, ExpanseProbe } from "./abi";
import { Terrain } from "./terrain";

const INTERVAL_MS = 60;
const START_LENGTH = 5;
const STEPS_PER_FOOD = 8;
/** Points and growth, times the beacon's number. */
const BEACON_WORTH = 10;
const BASE_DISTANCE = 32;
const DISTANCE_PER_BEACON = 16;
/** The margin, in per cent, starts at the sum of these. The second halves with each beacon. */
const LEAST_MARGIN = 115;
const FIRST_EXTRA_MARGIN = 135;
/** Places tried for a beacon in one step. The snake may lie on any of them. */
const BEACON_TRIES = 8;


@final
export class Expanse extends SnakeGame {
  private readonly terrain: Terrain = new Terrain(
    option(ExpanseOption.Size),
    option(ExpanseOption.Terrain),
  );
  private readonly madeSectors: Table<bool>;
  readonly beacon: Item = new Item(Cell.Beacon);
  /** That of the newest beacon, or of the start. */
  private room: Point = 0;
  private beaconsReached: i32 = 0;
  private foodsEaten: i32 = 0;
  private extraMargin: i32 = 0;
  private wayCells: i32 = 0;
  private stepsLeft: i32 = 0;
  private stepsAtBeacon: i32 = 0;

  constructor() {
    const grid = new Grid(option(ExpanseOption.Size), option(ExpanseOption.Size), false);
    super(grid);
    this.madeSectors = new Table<bool>(grid.taken.columns * grid.taken.rows);
    this.addItem(this.beacon);
  }

  protected layOut(seed: u32): void {
    const rooms = this.terrain.rooms;
    this.terrain.noise.start = streamStart(seed, Stream.Terrain);
    this.madeSectors.clear();
    this.intervalMs = INTERVAL_MS;
    this.beaconsReached = this.foodsEaten = this.stepsLeft = 0;
    this.extraMargin = FIRST_EXTRA_MARGIN;
    this.room = rooms.start;
    const head = rooms.centreOf(rooms.start);
    this.revealAround(head, START_LENGTH);
    this.snake.spawn(head - (START_LENGTH - 1), Way.Right, START_LENGTH);
    this.lightBeacon();
  }

  protected step(input: Input): void {
    this.revealAround(this.snake.head, 1);
    this.steer(input);
    const point = this.snake.ahead();
    if (this.blocks(point)) return this.lose(this.causeAt(point));
    if (this.beacon.showing) this.stepsLeft--;
    this.eatAndMove(point);
    if (this.coversBoard()) return this.win();
    if (!this.beacon.showing) this.lightBeacon();
    if (this.beacon.showing && this.stepsLeft == 0) this.lose(Cause.Time);
  }

  private eatAndMove(point: Point): void {
    const eaten = this.grid.at(point);
    let worth = 0;
    if (eaten == Cell.Food) {
      worth = 1;
      this.foodsEaten++;
      this.stepsLeft += STEPS_PER_FOOD;
    } else if (eaten == Cell.Beacon) {
      worth = BEACON_WORTH * ++this.beaconsReached;
      this.beacon.hide();
    }
    this.snake.growth += worth;
    this.snake.moveTo(point);
    if (worth > 0) this.reward(eaten == Cell.Food ? EventKind.Ate : EventKind.Goal, worth);
  }

  /** Shows the next beacon and adds its time. If the snake lies on every place tried, the clock waits. */
  private lightBeacon(): void {
    const rooms = this.terrain.rooms;
    const cells = BASE_DISTANCE + DISTANCE_PER_BEACON * (this.beaconsReached + 1);
    for (let tries = 0; tries < BEACON_TRIES; tries++) {
      const room = this.randomRoom(cells >> rooms.shift, tries >> 1);
      const point = rooms.centreOf(room);
      this.revealAround(point, 0);
      if (this.grid.at(point) != Cell.Free) continue;
      this.putItem(Cell.Beacon, point, 0);
      this.wayCells = rooms.wayBetween(this.room, room);
      this.stepsLeft += (this.wayCells * (LEAST_MARGIN + this.extraMargin)) / 100;
      this.stepsAtBeacon = this.stepsLeft;
      this.extraMargin >>= 1;
      this.room = room;
      return fold(this.stepsLeft);
    }
  }

  /** A room this many from the last, or `slack` short of the furthest. It is seldom straight ahead. */
  private randomRoom(distance: i32, slack: i32): Point {
    const last = this.terrain.rooms.count - 1;
    const column = xOf(this.room);
    const row = yOf(this.room);
    const mostAcross = max(column, last - column);
    const mostDown = max(row, last - row);
    distance = min(distance, mostAcross + mostDown - slack);
    const least = (distance + 4) / 5;
    const drawn = this.random.between(least, max(least, distance - least));
    const across = min(mostAcross, max(distance - mostDown, drawn));
    const x = this.eitherSide(column, across, last);
    return pointAt(x, this.eitherSide(row, distance - across, last));
  }

  private eitherSide(from: i32, distance: i32, last: i32): i32 {
    const offset = this.random.below(2) ? distance : -distance;
    return <u32>(from + offset) <= <u32>last ? from + offset : from - offset;
  }

  private revealAround(point: Point, reach: i32): void {
    this.reveal(xOf(point) - reach, yOf(point) - reach, xOf(point) + reach, yOf(point) + reach);
  }

  reveal(left: i32, top: i32, right: i32, bottom: i32): void {
    const last = this.grid.width - 1;
    for (let y = max(0, top) & -SECTOR_SIDE; y <= min(last, bottom); y += SECTOR_SIDE) {
      for (let x = max(0, left) & -SECTOR_SIDE; x <= min(last, right); x += SECTOR_SIDE) {
        const sector = (y >> SECTOR_SHIFT) * this.grid.taken.columns + (x >> SECTOR_SHIFT);
        if (!this.madeSectors[sector]) this.makeSector(x, y);
        this.madeSectors[sector] = true;
      }
    }
  }

  private makeSector(left: i32, top: i32): void {
    for (let place = 0; place < SECTOR_SIDE * SECTOR_SIDE; place++) {
      const x = left + (place & (SECTOR_SIDE - 1));
      const y = top + (place >> SECTOR_SHIFT);
      const cell = this.terrain.cellAt(x, y);
      if (cell != Cell.Free && this.grid.contains(x, y)) this.grid.put(pointAt(x, y), cell);
    }
  }

  probe(question: i32, x: i32, y: i32): i32 {
    const terrain = this.terrain;
    return question == ExpanseProbe.Region ? terrain.regionAt(x, y) : terrain.cellAt(x, y);
  }

  protected publishState(): void {
    super.publishState();
    publish(Slot.StepsLeft, this.stepsLeft);
    publishFigure(ExpanseFigure.BeaconsReached, this.beaconsReached);
    publishFigure(ExpanseFigure.FoodsEaten, this.foodsEaten);
    publishFigure(ExpanseFigure.WayCells, this.wayCells);
    publishFigure(ExpanseFigure.StepsAtBeacon, this.stepsAtBeacon);
  }
}
