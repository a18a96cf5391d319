import { BodyBits, Cell } from "../../abi/cell";
import { fold } from "../../kernel/hash";
import { apart, NOWHERE, Point, pointAt, stepX, stepY, xOf, yOf } from "../../kernel/point";
import { Character, Pace } from "./abi";
import { beside, blocks, cellAt, isHead, isPlayers } from "./cells";
import { Contender, START_LENGTH } from "./contender";
import { Field } from "./field";
import { Roster } from "./roster";
import { isFresh, lookAround, roomFrom } from "./senses";
import { startLeg } from "./wayfinding";

// Chances, out of 256.
const OVERLOOKS_FRESH_PLAYER = 170;
const OVERLOOKS_FRESH_RIVAL = 40;
const OVERLOOKS_OLD_BODY = 2;
const GRAZER_PASSES_FOOD = 30;
const OTHER_PASSES_FOOD = 130;
const HUNTS = 150;
const DASHES = 70;

// Distances, in cells.
const STALKING_RANGE = 14;
const HUNTING_RANGE = 9;
const FLEEING_RANGE = 6;
const CALLING_RANGE = 72;
const ROAMING_RANGE = 16;
/** Rivals keep out of this many cells before the player's head, which leaves a person time to turn. */
const LANE = 5;

/** Steps between thoughts while chasing or fleeing. */
const ALERT_STEPS = 4;
/** Hunters leave the player alone for this many steps. */
const GRACE_STEPS = 70;
/** After this many steps with no rival near the player, those further off make for it. */
const LONELY_STEPS = 25;

/**
 * Steers the rivals. Each goes straight on until it has finished a leg of its way or finds
 * something in front of it, and thinks only then: most steps cost it one look at one cell.
 */
@final
export class Rivals {
  private step: i32 = 0;
  private lastCompanyStep: i32 = 0;
  private playerHead: Point = NOWHERE;
  /** The bits that the present thought has not yet used. */
  private luck: u64 = 0;

  constructor(
    private readonly field: Field,
    private readonly roster: Roster,
  ) {}

  restart(): void {
    this.lastCompanyStep = 0;
  }

  steer(step: i32): void {
    const player = this.roster.player;
    this.step = step;
    this.playerHead = this.field.pointOf(player.head);
    this.steerAroundLane(player.ahead(), LANE);
  }

  /** Walls the lane off, a cell at a time, for as long as the rivals think. */
  private steerAroundLane(address: usize, cells: i32): void {
    const cell = cellAt(address);
    if (cells == 0 || blocks(cell)) return this.steerEach();
    store<u8>(address, Cell.Wall);
    this.steerAroundLane(beside(address, this.roster.player.heading), cells - 1);
    store<u8>(address, cell);
  }

  private steerEach(): void {
    const end = this.roster.end;
    for (let snake = this.roster.player.next; snake != end; snake = snake.next) {
      if (snake.pace == Pace.Dead) continue;
      if (--snake.wait == 0 || blocks(cellAt(snake.ahead()))) this.think(snake);
    }
  }

  private think(snake: Contender): void {
    this.luck = snake.draw();
    snake.pace = <u8>Pace.Plain;
    snake.wait = 1;
    if (this.overlooks(snake.ahead())) return;

    const here = this.field.pointOf(snake.head);
    const alert = snake.goal == NOWHERE && this.chooseGoal(snake, here);
    startLeg(snake, here, this.roll());
    if (alert) this.stayAlert(snake);
    fold(((<i32>snake.number) << 4) | ((<i32>snake.pace) << 2) | snake.heading);
  }

  /** Rivals err, above all when a snake cuts across them. */
  private overlooks(ahead: usize): bool {
    const cell = cellAt(ahead);
    if (cell < Cell.Body) return false;
    const fresh = isPlayers(cell) ? OVERLOOKS_FRESH_PLAYER : OVERLOOKS_FRESH_RIVAL;
    return this.roll() < (isFresh(ahead) ? fresh : OVERLOOKS_OLD_BODY);
  }

  /** Returns true if the goal has to do with another snake. */
  private chooseGoal(snake: Contender, here: Point): bool {
    const fromPlayer = apart(here, this.playerHead);
    const near = fromPlayer <= STALKING_RANGE;
    if (near) this.lastCompanyStep = this.step;
    if (this.step - this.lastCompanyStep > LONELY_STEPS && fromPlayer <= CALLING_RANGE) {
      snake.goal = this.playerHead;
      return true;
    }

    const grid = this.field.grid;
    const character = snake.number % Character.Count;
    const hunts = character == Character.Hunter && this.roll() < HUNTS;
    const headRange = hunts ? HUNTING_RANGE : character == Character.Coward ? FLEEING_RANGE : 0;
    const stalks = hunts && near && this.step > GRACE_STEPS;
    const seen = stalks ? this.playerHead : lookAround(grid, here, headRange);
    const cell = seen == NOWHERE ? Cell.Free : cellAt(grid.addressOf(seen));
    if (isHead(cell)) {
      const way = cell & BodyBits.WayMask;
      const lead = LANE + (apart(here, seen) >> 1);
      if (hunts) this.aim(snake, seen, lead * stepX(way), lead * stepY(way));
      else this.aim(snake, here, 2 * (xOf(here) - xOf(seen)), 2 * (yOf(here) - yOf(seen)));
      return true;
    }
    const passes = character == Character.Grazer ? GRAZER_PASSES_FOOD : OTHER_PASSES_FOOD;
    snake.goal = seen;
    if (cell == Cell.Free || (cell == Cell.Food && this.roll() < passes)) {
      const right = this.roamingOffset();
      this.aim(snake, here, right, this.roamingOffset());
    }
    return false;
  }

  private aim(snake: Contender, from: Point, right: i32, down: i32): void {
    const last = this.field.size - 1;
    const x = max(0, min(last, xOf(from) + right));
    snake.goal = pointAt(x, max(0, min(last, yOf(from) + down)));
  }

  /** Another snake moves, so a plan about it is soon out of date. */
  private stayAlert(snake: Contender): void {
    snake.goal = NOWHERE;
    snake.wait = min<u8>(snake.wait, <u8>ALERT_STEPS);
    // A dash is paid for at most once, and must not take a snake to the starting length before it ends.
    if (<i32>snake.length <= START_LENGTH + 1 || this.roll() >= DASHES) return;
    const dash = 2 * <i32>snake.wait;
    if (roomFrom(snake.head, snake.heading, dash) == dash) snake.pace = <u8>Pace.Boost;
  }

  private roamingOffset(): i32 {
    return ((this.roll() * (2 * ROAMING_RANGE + 1)) >> 8) - ROAMING_RANGE;
  }

  /** From 0 to 255. A thought has eight of these. */
  @inline private roll(): i32 {
    this.luck = rotr<u64>(this.luck, 8);
    return <u8>this.luck;
  }
}
