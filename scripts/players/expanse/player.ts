import { STEP_X, STEP_Y } from "../../../web/engine/binding/board.ts";
import { type Heading, HEADINGS } from "../../../web/engine/binding/inputs.ts";
import type { StateOf } from "../../../web/engine/mod.ts";
import { findRoute, type Goal } from "./route.ts";

/** Steps between fresh looks on a straight, and steps before a mistimed turn is noticed. */
const LOOK_EVERY_STEPS = 8;
const REACTION_STEPS = 3;

type State = StateOf<"expanse">;

/** The nearest food that is nearly on the way, or else the beacon, relative to the head. */
function chooseGoal(state: State, detour: number): Goal {
  const { body: [[headX, headY]], items: [beacon], view, heading } = state;
  const way = HEADINGS.indexOf(heading);
  const end = beacon ? { x: beacon.x - headX, y: beacon.y - headY } : { x: 99, y: 0 };
  const length = ({ x, y }: Goal): number => Math.abs(x) + Math.abs(y);
  return foodsInView(view).filter((food) =>
    food.x * STEP_X[way] + food.y * STEP_Y[way] >= 0 &&
    length(food) + length({ x: end.x - food.x, y: end.y - food.y }) <= length(end) + detour
  ).reduce((best, food) => length(food) < length(best) ? food : best, end);
}

/** Relative to the head. */
export function foodsInView(view: readonly string[]): Goal[] {
  const centre = view.length >> 1;
  return view.flatMap((row, y) =>
    [...row.matchAll(/\*/g)].map(({ index }) => ({ x: index - centre, y: y - centre }))
  );
}

/** A simulated player who knows what is on screen and where the beacon is, and has no memory. */
export class ExpansePlayer {
  /** The `Way` of each coming step. */
  #intended: number[] = [];

  /**
   * `mistiming` draws how many steps late a key is pressed; below 0, it is early.
   * `foodDetour` is the cells that a food may add to the way.
   */
  constructor(
    private readonly mistiming: () => number = () => 0,
    private readonly foodDetour = 4,
  ) {}

  /** It calls `look` only when it makes a new plan. */
  choose(look: () => State): Heading {
    if (this.#intended.length === 0) this.#intended = this.#decide(look());
    return HEADINGS[this.#intended.shift()!];
  }

  /** Commits to the steps up to the next turn, and those that pass before a slip can be put right. */
  #decide(state: State): number[] {
    const heading = HEADINGS.indexOf(state.heading);
    const ways = findRoute(state, chooseGoal(state, this.foodDetour));
    const turnAt = ways.findIndex((way) => way !== heading);
    const straight = (steps: number): number[] => Array(Math.max(0, steps)).fill(heading);
    if (turnAt < 0) return straight(Math.max(1, Math.min(ways.length, LOOK_EVERY_STEPS)));
    if (turnAt > LOOK_EVERY_STEPS) return straight(Math.min(turnAt - 2, LOOK_EVERY_STEPS));
    const slip = this.mistiming();
    const after = ways.slice(turnAt, turnAt + (slip ? REACTION_STEPS : 2));
    return [...straight(turnAt + slip), ...after];
  }
}
