import { Cell } from "../../../abi/cell";
import { Way } from "../../../abi/input";
import { NOWHERE, opposite, Point } from "../../../kernel/point";
import { Floor } from "../../../tiles/floor";
import { LevelField } from "../abi";
import { level, waitAfter } from "../trial";

/** A level of more cells than this has too much room to search. A smaller one may be tight on purpose. */
export const ROOMY_CELLS = 2048;

// What a simulated player pays, in steps: for a turn, for one that is sure to crash, and for a cell
// beside which a mistimed turn is sure to meet a wall.
const TURN_STEPS = 4;
const CRASH_STEPS = 60;
const NARROW_STEPS = 3;
/** Two presses are at least this far apart. */
const FINGER_GAP_MS = 70;
const CERTAIN = 1000;
/** Hardly a press is further off than this many tenths of the usual error. */
const WORST_ERROR_TENTHS = 26;
/** A roomy level is long, so a crash costs this many times more, and rarer errors count. */
const ROOMY_CAUTION = 6;
const ROOMY_WORST_ERROR_TENTHS = 38;

/** Costs in milliseconds. The pilot pays only time; a simulated player also pays for risks. */
@final
export class Prices {
  /** How far a simulated player's presses are off, as a rule. It is 0 for the pilot itself. */
  errorMs: i32 = 0;

  constructor(private readonly floor: Floor) {}

  get isForPlayer(): bool {
    return this.errorMs > 0;
  }

  /** The wait after a step onto a tile. The pilot always boosts. */
  ofTile(tile: Cell): i32 {
    return waitAfter(tile, !this.isForPlayer);
  }

  ofCell(point: Point): i32 {
    const waitMs = this.ofTile(this.floor.grid.at(point));
    if (!this.isForPlayer) return waitMs;
    let risk = 0;
    for (let way = Way.Up; way <= Way.Left; way++) risk += this.riskTowards(point, way, false);
    return waitMs + this.ofRisk(risk, this.caution * NARROW_STEPS);
  }

  /** A turn that comes late goes straight on, and one that comes early or late takes the next lane. */
  ofTurn(head: Point, heading: Way, way: Way): i32 {
    if (!this.isForPlayer || way == heading) return 0;
    const next = this.floor.landing(head, way);
    let risk = this.riskTowards(head, heading, true);
    if (next != NOWHERE) {
      risk =
        max(risk, this.riskTowards(next, heading, true)) +
        this.riskTowards(next, opposite(heading), false);
    }
    return this.ofRisk(CERTAIN, TURN_STEPS) + this.ofRisk(risk, this.caution * CRASH_STEPS);
  }

  /** For a turn this many steps after the last. */
  ofHaste(steps: i32): i32 {
    const lackingMs = FINGER_GAP_MS - steps * level(LevelField.IntervalMs);
    return this.ofRisk((CERTAIN * max(0, lackingMs)) / FINGER_GAP_MS, CRASH_STEPS);
  }

  private get isRoomy(): bool {
    return this.floor.grid.cellCount > ROOMY_CELLS;
  }

  private get caution(): i32 {
    return this.isRoomy ? ROOMY_CAUTION : 1;
  }

  private ofRisk(risk: i32, steps: i32): i32 {
    return (risk * steps * level(LevelField.IntervalMs)) / CERTAIN;
  }

  /** The chance that a press is far enough off to reach the first obstacle that way. */
  private riskTowards(point: Point, way: Way, fearsBody: bool): i32 {
    const floor = this.floor;
    const isRoomy = this.isRoomy;
    // Only a roomy level has stretches of fast or slow floor that are as long as an error.
    const stepMs = this.ofTile(isRoomy ? floor.grid.at(point) : Cell.Free);
    const tenths = isRoomy ? ROOMY_WORST_ERROR_TENTHS : WORST_ERROR_TENTHS;
    const worstMs = (this.errorMs * tenths) / 10;
    for (let spareMs = worstMs - stepMs / 2; spareMs > 0; spareMs -= stepMs) {
      point = floor.grid.neighbour(point, way);
      if (floor.grid.at(point) != Cell.Wall && !(fearsBody && floor.hasSolid(point))) continue;
      // A parabola is near enough to the tail of a normal distribution.
      return (CERTAIN * spareMs * spareMs) / (2 * worstMs * worstMs);
    }
    return 0;
  }
}
