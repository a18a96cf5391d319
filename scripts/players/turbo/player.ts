// Simulated Turbo players. Their keys go through the page's own queue of turns.

import { TurboRule } from "../../../core-as/games/turbo/abi.ts";
import { STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";
import { HEADINGS } from "../../../web/engine/binding/inputs.ts";
import { Controls } from "../../../web/engine/controls.ts";
import type { Game, Heading } from "../../../web/engine/mod.ts";
import { Dice } from "../random.ts";
import { covers, findRoute, offCentre, Picture, type Pose, type Square } from "./route.ts";

const SIGHT_DELAY_MS = 200;
/** How far ahead the player makes sure of a clear way, when it has no food to go for. */
const LOOK_AHEAD_STEPS = 40;

/** Called before each step. Returns the keys that go down during it. */
export type Player = () => Heading[];

/** Plays from the game's start until the level is cleared or lost, and returns the foods eaten. */
export function foodsEaten(game: Game<"turbo">, player: Player): number {
  const controls = new Controls(game);
  const eaten = (): number => game.score / game.options.level;
  while (game.status === "running" && eaten() < TurboRule.FoodsToClear) {
    for (const key of player()) controls.press(key);
    game.step(controls.take());
  }
  return eaten();
}

/** Ignores the food, and turns on every beat: in a staircase, or to either side at random. */
export function beatTapper(game: Game<"turbo">, beatMs: number, staircase: boolean): Player {
  const dice = new Dice(game.seed);
  let beats = 1;
  return () => {
    if (beats * beatMs > (game.steps + 1) * game.intervalMs) return [];
    beats++;
    const turnsLeft = staircase ? beats % 2 === 0 : dice.oneIn(2);
    return [HEADINGS[(HEADINGS.indexOf(game.headingAfter("none")) + (turnsLeft ? 3 : 1)) % 4]];
  };
}

interface Key {
  readonly way: number;
  /** The step that the player means it for. */
  readonly step: number;
  /** When it goes down. */
  atMs: number;
}

/**
 * Goes for the food, and mistimes each key by a normal error. Seeing 200 ms late is modelled as acting
 * 200 ms late: what it sees now can only change keys meant for at least that much later. It
 * anticipates by playing the keys already under way forward in its mind, as it meant them.
 */
export function aimingPlayer(game: Game<"turbo">, errorMs: number): Player {
  const { intervalMs, options: { level } } = game;
  const dice = new Dice(game.seed);
  const blindSteps = Math.ceil(SIGHT_DELAY_MS / intervalMs - 0.5);
  const startLength = game.state().body.length;
  const underWay: Key[] = [];
  let planned: Key[] = [];
  let rethinkAt = 0;
  let scoreSeen = 0;
  let foodMovesAt = 0;

  function rethink(): void {
    const { step, body, width, height, heading, items, foodStepsLeft, growth } = game.state();
    const food = items[0] as Square;
    // It allows for the growth that this food will bring.
    const fullLength = startLength + growth * (game.score / level + 1);
    const picture = new Picture(width, height, errorMs / intervalMs);
    body.forEach(([x, y], place) => picture.occupy(x, y, step + fullLength - place));

    let pose: Pose = { x: body[0][0], y: body[0][1], way: HEADINGS.indexOf(heading), step };
    let expectsToEat = false;
    for (const keys = [...underWay]; pose.step < step + blindSteps;) {
      const way = keys[0]?.step <= pose.step + 1 ? keys.shift()!.way : pose.way;
      pose = picture.moved(pose, way);
      picture.occupy(pose.x, pose.y, pose.step + fullLength);
      expectsToEat ||= covers(food, pose.x, pose.y);
    }
    const toFood = expectsToEat ? [] : findRoute(picture, pose, food);
    const end = toFood.at(-1);
    const goesForFood = end && covers(food, end.x, end.y);
    const route = goesForFood ? toFood : findRoute(picture, pose, pose.step + LOOK_AHEAD_STEPS);
    planned = keysAlong(route, food, intervalMs);
    rethinkAt = goesForFood ? end.step - blindSteps : step + blindSteps;
    foodMovesAt = step + foodStepsLeft;
    scoreSeen = game.score;
  }

  return () => {
    const step = game.steps;
    if (step >= Math.min(rethinkAt, foodMovesAt) || game.score !== scoreSeen) rethink();
    if (planned[0]?.step === step + blindSteps + 1) {
      const key = planned.shift()!;
      key.atMs += errorMs * dice.normal();
      underWay.push(key);
    }
    // Keys go down in the order meant, so one that is early waits for the one before it.
    const pressed: Heading[] = [];
    while (underWay[0]?.atMs <= (step + 1) * intervalMs) {
      const key = underWay.shift()!;
      pressed.push(HEADINGS[key.way]);
      if (key.step !== step + 1) rethinkAt = step + 1;
    }
    return pressed;
  };
}

/** Each key aims at the middle of its step, and the one that turns into the food's lane at the food's. */
function keysAlong(route: Pose[], food: Square, intervalMs: number): Key[] {
  const end = route.at(-1)!;
  const keys = route.slice(1).filter(({ way }, place) => way !== route[place].way)
    .map(({ way, step }) => ({ way, step, atMs: (step - 0.5) * intervalMs }));
  if (keys.length > 0 && covers(food, end.x, end.y)) {
    const wayBefore = keys.at(-2)?.way ?? route[0].way;
    const cellsShort = offCentre(food, end) * (STEP_X[wayBefore] + STEP_Y[wayBefore]);
    keys.at(-1)!.atMs += Math.max(-0.5, Math.min(0.5, cellsShort)) * intervalMs;
  }
  return keys;
}
