import { BodyBits, Cell } from "../../abi/cell";
import { CrowdMinimap } from "../../abi/crowd";
import { Way } from "../../abi/input";
import { blocks, isHead } from "../../crowd/cells";
import { Contender } from "../../crowd/contender";
import { Field } from "../../crowd/field";
import { opposite, Point } from "../../kernel/point";
import { RivalReach } from "./rival_reach";
import { Spacing, Surroundings } from "./surroundings";

/** About what the screen shows around the head. */
const NODES_IN_SIGHT = 600;
/** A rival further than this from a cell will probably have turned before it gets there. */
const AMBUSH_RANGE = 5;
/** Length wins head-ons and fells rivals, so only what is beyond this is spent on speed. */
const LENGTH_TO_KEEP = 60;

/** Eats what is nearest, and cuts across any rival that it can beat to a cell. */
@final
export class CrowdSurroundings extends Surroundings {
  private readonly rivals: RivalReach;

  constructor(
    private readonly field: Field,
    /** The one that it plays. */
    public snake: Contender,
  ) {
    super(field.grid);
    this.rivals = new RivalReach(field.grid);
    // Beside a wall or a body, one rival is enough to shut the snake in.
    this.spacing = Spacing.KeepsClear;
    this.horizon = CrowdMinimap.Span / 2 - 1;
    this.nodes = NODES_IN_SIGHT;
    this.trustedSteps = 1;
    // Remains lie in rows, so one meal often brings several.
    this.mealGrowth = 4;
  }

  look(): void {
    const player = this.snake;
    this.head = this.field.pointOf(player.head);
    this.tail = this.field.pointOf(player.tail);
    this.heading = player.heading;
    this.length = player.length;
    this.growth = player.growth;
    this.rivals.watch(this.head);
  }

  isMeal(cell: Point, time: i32): bool {
    const held = this.grid.at(cell);
    return held == Cell.Food || held == Cell.Remains || this.isAmbush(cell, time);
  }

  isFatal(cell: Point): bool {
    return blocks(this.grid.at(cell)) && (cell != this.tail || this.growth > 0);
  }

  isRisky(cell: Point): bool {
    for (let way = Way.Up; way <= Way.Left; way++) {
      if (this.isRivalHead(this.grid.neighbour(cell, way))) return true;
    }
    return false;
  }

  isContested(cell: Point, time: i32): bool {
    return this.rivals.stepsTo(cell) <= time;
  }

  canBoost(way: Way): bool {
    const first = this.cellTowards(way);
    const second = this.grid.neighbour(first, way);
    if (!this.snake.canBoost || this.isRisky(first)) return false;
    // A rival may boost too.
    return !blocks(this.grid.at(second)) && !this.isContested(second, 2);
  }

  wantsBoost(): bool {
    return this.length > LENGTH_TO_KEEP;
  }

  /** Whether a rival is heading straight for the cell, and would come after `time`. */
  private isAmbush(cell: Point, time: i32): bool {
    if (time >= AMBUSH_RANGE) return false;
    for (let way = Way.Up; way <= Way.Left; way++) {
      let seen = this.grid.neighbour(cell, way);
      let steps = 1;
      for (; steps < AMBUSH_RANGE && !blocks(this.grid.at(seen)); steps++) {
        seen = this.grid.neighbour(seen, way);
      }
      const held = this.grid.at(seen);
      const approaches = this.isRivalHead(seen) && (held & BodyBits.WayMask) == opposite(way);
      if (approaches && steps > time) return true;
    }
    return false;
  }

  private isRivalHead(cell: Point): bool {
    return cell != this.head && isHead(this.grid.at(cell));
  }
}
