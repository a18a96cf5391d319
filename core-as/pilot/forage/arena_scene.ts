import { ArenaCell } from "../../abi/arena";
import { BodyBits, Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { NOWHERE, Point, pointAt, xOf, yOf } from "../../kernel/point";
import { Arena } from "../../snake/arena/arena";
import { blocks, isHead, isPlayers } from "../../snake/arena/cells";
import { opposite } from "../ways";
import { Marks } from "./marks";
import { Scene } from "./scene";

/** About what the screen shows around the head. */
const NODES_IN_SIGHT = 600;
/** A rival further than this from a cell will probably have turned before it gets there. */
const AMBUSH_RANGE = 5;
/** Rivals this near are watched, and each is expected to come this far. */
const WATCH_RANGE = 16;
const RIVAL_REACH = 3;
/** With nothing in sight to eat, it goes this far towards the middle. */
const ROAMING_STEPS = 12;

/** Eats what is nearest, and cuts across any rival that it can beat to a cell. */
@final
export class ArenaScene extends Scene {
  private readonly contested: Marks = new Marks();
  private isWary: bool = true;

  constructor(private readonly game: Arena) {
    super(game.field.grid);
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
    this.watchRivals();
  }

  /** A meal; or else open ground; or else a race for whatever way out is left. */
  aim(attempt: i32): bool {
    this.target = attempt == 0 ? NOWHERE : pointAt(this.grid.width >> 1, this.grid.height >> 1);
    this.isWary = attempt <= 1;
    return attempt <= 2;
  }

  isMeal(cell: Point, time: i32): bool {
    if (this.target != NOWHERE) return time >= ROAMING_STEPS;
    const held = this.grid.at(cell);
    return held == Cell.Food || held == ArenaCell.Remains || this.isAmbush(cell, time);
  }

  isFatal(cell: Point): bool {
    return blocks(this.grid.at(cell)) && (cell != this.tail || this.growth > 0);
  }

  /** A rival's head beside the cell could enter it in the same move. */
  isRisky(cell: Point): bool {
    for (let way = Way.Up; way <= Way.Left; way++) {
      if (isRivalHead(this.grid.at(this.grid.neighbour(cell, way)))) return true;
    }
    return false;
  }

  isContested(cell: Point): bool {
    return this.isWary && this.contested.get(cell) != 0;
  }

  private watchRivals(): void {
    const head = this.head;
    this.contested.clear();
    for (let y = yOf(head) - WATCH_RANGE; y <= yOf(head) + WATCH_RANGE; y++) {
      for (let x = xOf(head) - WATCH_RANGE; x <= xOf(head) + WATCH_RANGE; x++) {
        if (this.grid.contains(x, y) && isRivalHead(this.grid.at(pointAt(x, y))))
          this.contest(x, y);
      }
    }
  }

  /** Marks the cells around a rival's head that it could reach before the player. */
  private contest(x: i32, y: i32): void {
    for (let down = -RIVAL_REACH; down <= RIVAL_REACH; down++) {
      for (let across = abs(down) - RIVAL_REACH; across <= RIVAL_REACH - abs(down); across++) {
        const cell = pointAt(x + across, y + down);
        const isNearer = abs(across) + abs(down) <= this.distance(this.head, cell);
        if (this.grid.contains(x + across, y + down) && isNearer) this.contested.set(cell, 1);
      }
    }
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

function isRivalHead(cell: i32): bool {
  return isHead(cell) && !isPlayers(cell);
}
