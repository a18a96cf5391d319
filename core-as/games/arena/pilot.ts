import { BodyBits, Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Game } from "../../kernel/game";
import { Point } from "../../kernel/point";
import { Forager } from "../../pilot/forage/forager";
import { Bearing, Surroundings } from "../../pilot/forage/surroundings";
import { Pilot } from "../../pilot/pilot";
import { opposite } from "../../pilot/ways";
import { ArenaMinimap } from "./abi";
import { Arena } from "./arena";
import { blocks } from "./cells";
import { isRivalHead, RivalReach } from "./pilot_rival_reach";

/** About what the screen shows around the head. */
const NODES_IN_SIGHT = 600;
/** A rival further than this from a cell will probably have turned before it gets there. */
const AMBUSH_RANGE = 5;
/** Length wins head-ons and fells rivals, so only what is beyond this is spent on speed. */
const LENGTH_TO_KEEP = 60;

/** Eats what is nearest, and cuts across any rival that it can beat to a cell. */
@final
class ArenaSurroundings extends Surroundings {
  private readonly rivals: RivalReach;

  constructor(private readonly game: Arena) {
    super(game.field.grid);
    this.rivals = new RivalReach(game.field.grid);
    // Beside a wall or a body, one rival is enough to shut the snake in.
    this.bearing = Bearing.Aloof;
    this.horizon = ArenaMinimap.Span / 2 - 1;
    this.nodes = NODES_IN_SIGHT;
    this.trustedSteps = 1;
    // Remains lie in rows, so one meal often brings several.
    this.mealGrowth = 4;
  }

  look(): void {
    const player = this.game.roster.player;
    this.head = this.game.field.pointOf(player.head);
    this.tail = this.game.field.pointOf(player.tail);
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
      if (isRivalHead(this.grid.at(this.grid.neighbour(cell, way)))) return true;
    }
    return false;
  }

  isContested(cell: Point, time: i32): bool {
    return this.rivals.stepsTo(cell) <= time;
  }

  canBoost(way: Way): bool {
    const first = this.cellTowards(way);
    const second = this.grid.neighbour(first, way);
    if (!this.game.roster.player.canBoost || this.isRisky(first)) return false;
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
      const approaches = isRivalHead(held) && (held & BodyBits.WayMask) == opposite(way);
      if (approaches && steps > time) return true;
    }
    return false;
  }
}

export function arenaPilot(opened: Game): Pilot {
  const game = <Arena>opened;
  return new Forager(game, new ArenaSurroundings(game));
}
