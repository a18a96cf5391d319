import { Character, Pace } from "../../abi/arena";
import { BodyBits, Cell } from "../../abi/cell";
import { fold } from "../../kernel/hash";
import { NOWHERE, Point, stepX, stepY, xOf, yOf } from "../../kernel/point";
import { blocks, cellAt, isHead } from "./cells";
import { Contender } from "./contender";
import { Field } from "./field";
import { apart, Roster } from "./roster";
import { isFresh, lookAround, roomFrom } from "./senses";

// Chances, out of 256.
const OVERLOOKS_FRESH_BODY = 128;
const OVERLOOKS_OLD_BODY = 6;
const ROAMS = 110;
const STALKS = 230;
const HURRIES = 90;

// Distances, in cells.
const STALKING_RANGE = 16;
const HUNTING_RANGE = 9;
const FLEEING_RANGE = 6;
/** A hunter aims at least this far before its prey, which leaves a person time to turn. */
const LEAD = 4;
const ROAMING_RANGE = 16;
const SAFE_ROOM = 2;
const AMPLE_ROOM = 8;

/** Steps between thoughts while chasing or fleeing. */
const ALERT_STEPS = 3;

/**
 * Steers the rivals. Each goes straight on until it has finished a leg of its way or finds
 * something in front of it, and thinks only then: most steps cost it one look at one cell.
 */
@final
export class Rivals {
  /** Whether hunters seek the player out. */
  stalking: bool = false;
  private playerHead: Point = NOWHERE;
  /** The bits that the present thought has not yet used. */
  private luck: u64 = 0;

  constructor(
    private readonly field: Field,
    private readonly roster: Roster,
  ) {}

  steer(): void {
    const player = this.roster.player;
    this.playerHead = this.field.pointOf(player.head);
    for (let snake = player.next, end = this.roster.end; snake != end; snake = snake.next) {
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
    this.startLeg(snake, here);
    if (alert) this.stayAlert(snake);
    fold(((<i32>snake.number) << 4) | ((<i32>snake.pace) << 2) | snake.heading);
  }

  /** Rivals err, above all when a snake cuts across them. */
  private overlooks(ahead: usize): bool {
    if (cellAt(ahead) < Cell.Body) return false;
    return this.roll() < (isFresh(ahead) ? OVERLOOKS_FRESH_BODY : OVERLOOKS_OLD_BODY);
  }

  /** Returns true if the goal has to do with another snake. */
  private chooseGoal(snake: Contender, here: Point): bool {
    const character = snake.number % Character.Count;
    const hunts = character == Character.Hunter;
    const grid = this.field.grid;
    let seen = this.playerHead;
    if (!(hunts && this.stalking && apart(here, seen) <= STALKING_RANGE && this.roll() < STALKS)) {
      const headRange = hunts ? HUNTING_RANGE : character == Character.Coward ? FLEEING_RANGE : 0;
      seen = lookAround(grid, here, headRange);
    }
    const cell = seen == NOWHERE ? Cell.Free : cellAt(grid.addressOf(seen));
    if (isHead(cell)) {
      const way = cell & BodyBits.WayMask;
      const lead = LEAD + (apart(here, seen) >> 2);
      if (hunts) this.aim(snake, seen, lead * stepX(way), lead * stepY(way));
      else this.aim(snake, here, 2 * (xOf(here) - xOf(seen)), 2 * (yOf(here) - yOf(seen)));
      return true;
    }
    if (cell == Cell.Free || (cell == Cell.Food && this.roll() < ROAMS)) {
      const across = this.roamingOffset();
      this.aim(snake, here, across, this.roamingOffset());
    } else {
      snake.goal = seen;
    }
    return false;
  }

  private aim(snake: Contender, from: Point, right: i32, down: i32): void {
    const last = this.field.size - 1;
    const x = max(0, min(last, xOf(from) + right));
    snake.goal = (max(0, min(last, yOf(from) + down)) << 16) | x;
  }

  /** Sets off on the next straight part of the way to the goal, or else to where there is room. */
  private startLeg(snake: Contender, here: Point): void {
    const heading = snake.heading;
    const right = xOf(snake.goal) - xOf(here);
    const down = yOf(snake.goal) - yOf(here);
    const forward = right * stepX(heading) + down * stepY(heading);
    const clockwise = down * stepX(heading) - right * stepY(heading);
    const straight = forward > 0;
    const way = straight ? heading : (heading + (clockwise < 0 ? 3 : 1)) & BodyBits.WayMask;
    if (roomFrom(snake.head, way, SAFE_ROOM) < SAFE_ROOM) return this.evade(snake);
    snake.heading = way;
    snake.wait = <u8>max(1, straight ? forward : abs(clockwise));
    if ((straight ? clockwise : forward) == 0) snake.goal = NOWHERE;
  }

  private evade(snake: Contender): void {
    const side = (this.roll() & 2) + 1;
    let way = snake.heading;
    let room = roomFrom(snake.head, way, AMPLE_ROOM);
    for (let turn = 0; turn <= 2; turn += 2) {
      const other = (snake.heading + side + turn) & BodyBits.WayMask;
      const otherRoom = roomFrom(snake.head, other, AMPLE_ROOM);
      if (otherRoom <= room) continue;
      way = other;
      room = otherRoom;
    }
    snake.heading = way;
    snake.wait = <u8>(1 + (room >> 1));
    snake.goal = NOWHERE;
  }

  /** Another snake moves, so a plan about it is soon out of date. */
  private stayAlert(snake: Contender): void {
    snake.goal = NOWHERE;
    snake.wait = min<u8>(snake.wait, <u8>ALERT_STEPS);
    if (snake.wait == 1 || !snake.canBoost || this.roll() >= HURRIES) return;
    snake.pace = <u8>Pace.Boost;
    snake.wait = 1;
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
