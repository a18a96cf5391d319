// A game of Party in the words of version 1 of Battlesnake's API.

import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { CrowdQuestion } from "../../../core-as/abi/crowd.ts";
import { STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";
import type { Scene } from "../../../web/engine/binding/scene.ts";
import type { Seating } from "./contestant.ts";

/** From the bottom left. */
interface Point {
  readonly x: number;
  readonly y: number;
}

/** From the head back, by the cells that point to each. A snake about to grow has its last point twice. */
function bodyFrom(scene: Scene, x: number, y: number, number: number): Point[] {
  const { board } = scene;
  const body: Point[] = [];
  for (let way = 0; way >= 0;) {
    body.push({ x, y: board.height - 1 - y });
    way = STEP_X.findIndex((dx, way) =>
      (board.at(x - dx, y - STEP_Y[way]) & (Cell.Body | BodyBits.Head | BodyBits.WayMask)) ===
        (Cell.Body | way)
    );
    [x, y] = [x - STEP_X[way], y - STEP_Y[way]];
  }
  return scene.probe(CrowdQuestion.GrowthOf, number) > 0 ? [...body, body.at(-1)!] : body;
}

function snakeOf(number: number, body: Point[], { names }: Seating, latencyMs = 0): object {
  return {
    id: `snake-${number}`,
    name: names[number] ?? `Rival ${number}`,
    health: 100,
    body,
    head: body[0],
    length: body.length,
    latency: String(Math.round(latencyMs)),
    shout: "",
    squad: "",
    customizations: { color: "#888888", head: "default", tail: "default" },
  };
}

/** The body of a request to `/start`, `/move` or `/end`. */
export function battlesnakeState(seating: Seating, gameId: string, latencyMs: number): object {
  const { game, seat, timeoutMs } = seating;
  const scene = game.sceneOf(seat);
  const { board, board: { width, height } } = scene;
  const food: Point[] = [];
  const snakes = new Map<number, object>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = board.at(x, y);
      if (cell === Cell.Food || cell === Cell.Remains) food.push({ x, y: height - 1 - y });
      if (cell < (Cell.Body | BodyBits.Head)) continue;
      const number = scene.probe(CrowdQuestion.SnakeAt, x, y);
      snakes.set(
        number,
        snakeOf(number, bodyFrom(scene, x, y, number), seating, number === seat ? latencyMs : 0),
      );
    }
  }
  const settings = { foodSpawnChance: 0, minimumFood: 1, hazardDamagePerTurn: 0 };
  const ruleset = { name: "standard", version: "coil-party-1", settings };
  const whereItDied = [{ x: scene.headX, y: height - 1 - scene.headY }];
  return {
    game: { id: gameId, ruleset, map: "standard", timeout: timeoutMs, source: "custom" },
    turn: game.steps,
    board: {
      width,
      height,
      food,
      hazards: [],
      snakes: [...snakes].sort(([a], [b]) => a - b).map(([, snake]) => snake),
    },
    you: snakes.get(seat) ?? snakeOf(seat, whereItDied, seating, latencyMs),
  };
}
