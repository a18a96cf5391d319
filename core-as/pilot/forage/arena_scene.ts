import { ArenaCell } from "../../abi/arena";
import { BodyBits, Cell } from "../../abi/cell";
import { Way } from "../../abi/input";
import { Point } from "../../kernel/point";
import { Arena } from "../../snake/arena/arena";
import { blocks, isHead, isPlayers } from "../../snake/arena/cells";
import { opposite } from "../ways";
import { Scene } from "./scene";

/** About what the screen shows around the head. */
const NODES_IN_SIGHT = 600;
/** A rival further than this from a cell will probably have turned before it gets there. */
const AMBUSH_RANGE = 5;

/** Eats what is nearest, and cuts across any rival that it can beat to a cell. */
@final
export class ArenaScene extends Scene {
  constructor(private readonly game: Arena) {
    super(game.field.grid);
    this.nodes = NODES_IN_SIGHT;
    this.trustedSteps = 1;
  }

  look(): void {
    const player = this.game.roster.player;
    this.head = this.game.field.pointOf(player.head);
    this.tail = this.game.field.pointOf(player.tail);
    this.heading = player.heading;
    this.length = player.length;
    this.growth = player.growth;
  }

  aim(attempt: i32): bool {
    return attempt == 0;
  }

  isMeal(cell: Point, time: i32): bool {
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
