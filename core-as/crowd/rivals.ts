import { BodyBits, Cell } from "../abi/cell";
import { fold } from "../kernel/hash";
import { Table } from "../kernel/memory";
import { apart, NOWHERE, Point, pointAt, stepX, stepY, xOf, yOf } from "../kernel/point";
import { Character, Pace } from "../abi/crowd";
import { cellAt, clearanceAt, isHead, isPlayers } from "./cells";
import { Contender, START_LENGTH } from "./contender";
import { Field } from "./field";
import { LANE, Lanes } from "./lanes";
import { Roster } from "./roster";
import { isFresh, roomFrom } from "./senses";
import { glanceAround, lookAround } from "./sight";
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

/** Steps between thoughts while chasing or fleeing. */
const ALERT_STEPS = 4;
/** Hunters leave the player alone for this many steps. */
const GRACE_STEPS = 70;
/** After this many steps with no rival near the player, those further off make for it. */
const LONELY_STEPS = 25;

/** Rivals are taken this many at a time: one for each bit of a word. */
const BATCH = 64;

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
  /** For each batch, a bit for each rival that must think in this step. */
  private readonly thinkers: Table<u64>;
  private readonly lanes: Lanes;

  constructor(
    private readonly field: Field,
    private readonly roster: Roster,
  ) {
    const rivals = roster.count - roster.seats;
    this.lanes = new Lanes(roster);
    this.thinkers = new Table<u64>((rivals + BATCH - 1) / BATCH);
  }

  restart(): void {
    this.lastCompanyStep = 0;
  }

  /** Rivals seek out a player who is alone among them. With `NOWHERE`, a seat is a snake like any other. */
  steer(step: i32, playerHead: Point): void {
    if (this.thinkers.length == 0) return;
    this.step = step;
    this.playerHead = playerHead;
    this.lanes.close();
    this.steerEach();
    this.lanes.open();
  }

  /**
   * A thought changes nothing that another rival sees. So the first reading of the board is done
   * in short loops, where the processor can wait for many cells at once.
   */
  private steerEach(): void {
    const firstRival = this.roster.firstRival;
    // Backwards, to begin with the rivals that moved last: their cells are still in the cache.
    for (let batch = this.thinkers.length - 1; batch >= 0; batch--) {
      const size = min(BATCH, this.roster.count - this.roster.seats - batch * BATCH);
      this.thinkers[batch] = findThinkers(firstRival.later(batch * BATCH), size);
    }
    for (let batch = 0; batch < this.thinkers.length; batch++) {
      this.steerBatch(firstRival.later(batch * BATCH), this.thinkers[batch]);
    }
  }

  private steerBatch(first: Contender, thinkers: u64): void {
    const stripBytes = this.field.grid.stripBytes;
    for (let rest = thinkers; rest != 0; rest &= rest - 1) {
      glanceAround(first.later(<i32>ctz(rest)).head, stripBytes);
    }
    for (let rest = thinkers; rest != 0; rest &= rest - 1) {
      this.think(first.later(<i32>ctz(rest)));
    }
  }

  private think(snake: Contender): void {
    this.luck = snake.draw();
    snake.pace = <u8>Pace.Plain;
    snake.wait = 1;
    if (this.overlooks(snake.ahead)) return;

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
    const character = (<i32>snake.number - this.roster.seats + 1) % Character.Count;
    const hunts = this.rollIf(character == Character.Hunter) < HUNTS;
    const headRange = hunts ? HUNTING_RANGE : character == Character.Coward ? FLEEING_RANGE : 0;
    const stalks = near && hunts && this.step > GRACE_STEPS;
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

  /** A roll if one is wanted, or else a number above every chance. A branch would cost more. */
  @inline private rollIf(wanted: bool): i32 {
    const luck = rotr<u64>(this.luck, <u64>wanted * 8);
    this.luck = luck;
    return select<i32>(<u8>luck, 256, wanted);
  }

  /** From 0 to 255. A thought has eight of these. */
  @inline private roll(): i32 {
    const luck = rotr<u64>(this.luck, 8);
    this.luck = luck;
    return <u8>luck;
  }
}

/** Counts down each rival's wait, and returns a bit for each that is due or has its way blocked. */
function findThinkers(first: Contender, count: i32): u64 {
  let thinkers: u64 = 0;
  for (let snake = first.later(count); snake != first;) {
    snake = snake.later(-1);
    thinkers <<= 1;
    if (snake.pace == Pace.Dead) continue;
    const wait = snake.wait - 1;
    snake.wait = wait;
    // Each side is negative when it is a reason to think, so no branch has to wait for the cell.
    thinkers |= <u64>((clearanceAt(snake.ahead) | (<i32>wait - 1)) < 0);
  }
  return thinkers;
}
