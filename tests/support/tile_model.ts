// The moves of Trials and Remix, written as plainly as the rules read: tiles are characters, and a snake
// is an array from its head. It draws no random numbers, so whoever uses it lays what chance places.

import { expect } from "vitest";
import { tileRows } from "../../scripts/soak/tile_invariants.ts";
import { MOVES } from "./players.ts";
import { samePlace, turned } from "./reference.ts";

const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" };
const ARROWS = { "^": "up", "v": "down", "<": "left", ">": "right" };

export class TileModel {
  steps = 0;
  meals = 0;
  dizzySteps = 0;
  cause = null;
  keys = "";
  /** By cell, the number of the moult that left a wall there. */
  moulted = new Map();
  moults = 0;
  /** What has decided something, so that a test can tell that it met every rule. */
  seen = new Set();

  constructor({ rows, twists, start, heading, length, growth = 1, beat = Infinity }) {
    Object.assign(this, { twists, growthPerFood: growth, beat, growth: length - 1 });
    this.tiles = rows.map((row) => [...row.replace("S", ".")]);
    this.snakes = [[{ cell: start, came: heading, isGap: false }]];
    if (this.has("mirror")) {
      this.snakes.push([{ cell: this.opposite(start), came: OPPOSITE[heading], isGap: false }]);
    }
    this.heading = heading;
  }

  has(twist) {
    return this.twists.includes(twist);
  }

  get cells() {
    return this.tiles.flatMap((row, y) => row.map((_, x) => [x, y]));
  }

  opposite([x, y]) {
    return [this.tiles[0].length - 1 - x, this.tiles.length - 1 - y];
  }

  beside([x, y], way) {
    const [width, height] = [this.tiles[0].length, this.tiles.length];
    const [toX, toY] = [x + MOVES[way][0], y + MOVES[way][1]];
    return this.has("wrap") ? [(toX + width) % width, (toY + height) % height] : [toX, toY];
  }

  laid([x, y]) {
    return this.tiles[y]?.[x] ?? "#";
  }

  lay([x, y], tile) {
    this.tiles[y][x] = tile;
  }

  segmentsOn(cell) {
    return this.snakes.flat().filter((segment) => samePlace(segment.cell, cell));
  }

  /** As it acts now, with `m` for a moult's wall. */
  tileAt(cell, beatsAhead = 0) {
    const tile = this.laid(cell);
    if (this.moulted.has(String(cell))) return "m";
    if ("ABC".includes(tile) && this.keys.includes(tile.toLowerCase())) return ".";
    if (!"=|".includes(tile)) return tile;
    const isChanged = (Math.floor(this.steps / this.beat) + beatsAhead) % 2 === 1;
    return (tile === "=") !== isChanged && this.segmentsOn(cell).length === 0 ? "=" : "|";
  }

  /** Returns the tile that the player's head came onto, if it moved. */
  move(input) {
    const pressed = turned(this.heading, input);
    const way = this.dizzySteps > 0 && pressed !== this.heading ? OPPOSITE[pressed] : pressed;
    this.dizzySteps = Math.max(0, this.dizzySteps - 1);
    const { cause, plans } = this.#plan(way);
    const isShutIn = () =>
      Object.keys(MOVES).filter((each) => each !== OPPOSITE[this.heading])
        .every((each) => this.#plan(each).cause && this.#plan(each, 1).cause);
    if (cause) {
      this.seen.add(this.has("calm") ? "waited" : cause);
      if (!this.has("calm") || isShutIn()) this.cause = cause;
      this.steps++;
      return undefined;
    }
    this.heading = way;
    const tiles = plans.map((plan, number) => this.#advance(this.snakes[number], plan));
    if (this.growth > 0) this.growth--;
    else this.shorten(1);
    this.shorten(3 * tiles.filter((tile) => tile === "x").length);
    this.steps++;
    return tiles;
  }

  shorten(cells) {
    for (const snake of this.snakes) {
      for (let left = Math.min(cells, snake.length - 1); left > 0; left--) {
        const { cell } = snake.pop();
        if (this.laid(cell) === "%" && this.segmentsOn(cell).length === 0) this.lay(cell, "#");
      }
    }
  }

  /** What follows a meal, but for bricks. */
  digest() {
    if (this.has("moult")) {
      this.moults++;
      for (const [cell, moult] of this.moulted) {
        if (moult === this.moults - 3) this.moulted.delete(cell);
      }
      for (const { cell, isGap } of this.snakes.flat()) {
        if (!isGap && ".m".includes(this.tileAt(cell))) this.moulted.set(String(cell), this.moults);
      }
    }
    if (!this.has("flip")) return;
    this.snakes = this.snakes.map((snake) =>
      snake.map((segment, place) => ({
        ...segment,
        came: OPPOSITE[snake[Math.max(0, place - 1)].came],
      }))
        .reverse()
    );
    this.heading = this.snakes[0][0].came;
  }

  #landing(from, way) {
    const cell = this.beside(from, way);
    const digit = this.laid(cell);
    if (!/\d/.test(digit)) return cell;
    return this.#landing(
      this.cells.find((each) => this.laid(each) === digit && !samePlace(each, cell)),
      way,
    );
  }

  #plan(ownWay, beatsAhead = 0) {
    const plans = this.snakes.map((snake, number) => {
      const way = number ? OPPOSITE[ownWay] : ownWay;
      const target = this.#landing(snake[0].cell, way);
      const tile = this.tileAt(target, beatsAhead);
      return {
        way,
        target,
        tile,
        crateTo: "oQ".includes(tile) ? this.beside(target, way) : undefined,
      };
    });
    const grows = this.growth > 0 ||
      (this.growthPerFood > 0 && plans.some(({ tile }) => tile === "*"));
    const leaving = grows ? [] : this.snakes.map((snake) => snake.at(-1));
    const cause = plans.map((plan) => this.#obstacle(plan, leaving)).find(Boolean);
    return { plans, cause: cause ?? (plans.length > 1 ? this.#clash(plans) : null) };
  }

  #obstacle({ way, target, tile, crateTo }, leaving) {
    const segments = this.segmentsOn(target);
    const isShutExit = tile === "E" && this.tiles.flat().includes("*");
    if ("#=ABCL".includes(tile) || isShutExit || ARROWS[tile] === OPPOSITE[way]) return "wall";
    if (tile === "m" && segments.length === 0) return "wall";
    if (segments.some((segment) => !segment.isGap && !leaving.includes(segment))) return "self";
    if (!crateTo) return null;
    const fits = (tile === "Q" ? "._" : ".").includes(this.tileAt(crateTo));
    return fits && this.segmentsOn(crateTo).length === 0 ? null : "wall";
  }

  #clash([own, twin]) {
    const [ownHead, twinHead] = this.snakes.map(([{ cell }]) => cell);
    const meet = (pairs) => pairs.some(([one, other]) => one && other && samePlace(one, other));
    if (meet([[own.target, twin.target], [own.target, twinHead], [twin.target, ownHead]])) {
      return "self";
    }
    const crates = [[own.crateTo, twin.crateTo], [own.crateTo, twin.target], [
      twin.crateTo,
      own.target,
    ]];
    return meet(crates) ? "wall" : null;
  }

  #advance(snake, { way, target, crateTo }) {
    const tile = this.laid(target);
    this.seen.add(samePlace(target, this.beside(snake[0].cell, way)) ? tile : "portal");
    if (this.segmentsOn(target).some(({ isGap }) => isGap)) this.seen.add("gap");
    if (crateTo) this.lay(crateTo, this.laid(crateTo) === "_" ? "*" : tile);
    if ("*xabcoQ!".includes(tile)) this.lay(target, ".");
    if ("abc".includes(tile)) this.keys += tile;
    if (tile === "!") this.dizzySteps = 24;
    if (tile === "*") this.eat(target);
    snake.unshift({ cell: target, came: way, isGap: this.has("holes") && !snake[0].isGap });
    return tile;
  }

  eat(_cell) {
    this.meals++;
    this.growth += this.growthPerFood;
  }

  /** A way that it would live through, mostly. */
  chooseInput(dice) {
    const ways = Object.keys(MOVES).filter((way) => way !== OPPOSITE[this.heading]);
    const open = ways.filter((way) => !this.#plan(way).cause);
    const [x, y] = this.snakes[0][0].cell;
    const goals = this.cells.filter((cell) => "*aQ".includes(this.laid(cell)));
    const distance = (way) =>
      Math.min(
        ...goals.map(([toX, toY]) => Math.hypot(toX - x - MOVES[way][0], toY - y - MOVES[way][1])),
      );
    if (open.length === 0 || dice.oneIn(150)) return dice.pick(ways);
    const way = dice.oneIn(4) ? dice.pick(open) : open.sort((a, b) => distance(a) - distance(b))[0];
    return this.dizzySteps > 0 ? OPPOSITE[way] : way;
  }

  /** The snakes and the tiles, in the form of `boardOf`. */
  get board() {
    const rows = this.tiles.map((row, y) => row.map((_, x) => this.tileAt([x, y])).join(""));
    const [body, twin] = this.snakes.map((snake) => snake.map(({ cell }) => cell).join(" "));
    return {
      rows,
      body,
      twin,
      heading: this.heading,
      cause: this.cause,
      dizzySteps: this.dizzySteps,
    };
  }
}

export function boardOf(game) {
  const { body, twin, heading, cause, dizzySteps } = game.state(0);
  const rows = tileRows(game.sceneOf(0));
  return { rows, body: body.join(" "), twin: twin?.join(" "), heading, cause, dizzySteps };
}

/** After a meal, takes the game's new brick into the model, if the rules allow one and allow it there. */
export function takeBrick(model, mealsBefore, rows) {
  if (!model.has("bricks") || model.meals >> 1 === mealsBefore >> 1) return;
  const brick = model.cells.find(([x, y]) => rows[y][x] === "#" && model.laid([x, y]) !== "#");
  if (!brick) return;
  for (const [{ cell: [x, y] }] of model.snakes) {
    expect(Math.abs(x - brick[0]) + Math.abs(y - brick[1])).toBeGreaterThan(3);
  }
  expect([model.tileAt(brick), model.segmentsOn(brick)]).toEqual([".", []]);
  model.lay(brick, "#");
  model.seen.add("brick");
}
