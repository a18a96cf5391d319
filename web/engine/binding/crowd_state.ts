import { BodyBits } from "../../../core-as/abi/cell.ts";
import { CrowdQuestion } from "../../../core-as/abi/crowd.ts";
import { type Heading, HEADINGS } from "./inputs.ts";
import type { Scene } from "./scene.ts";
import { type WorldState, worldState } from "./world_state.ts";

export interface OtherSnake {
  head: [x: number, y: number];
  heading: Heading;
  length: number;
}

/** The state of a game of many snakes. */
export interface CrowdState extends WorldState {
  /** 1 plus the number that are ahead: Arena's snakes by length, and Party's seats by score. */
  rank: number;
  /** Living snakes, one's own among them. */
  alive: number;
  /** Each other snake whose head is in the view, row by row. */
  others: OtherSnake[];
}

export function crowdState(
  scene: Scene,
  viewRadius: number,
  rank: number,
  alive: number,
): CrowdState {
  const state = worldState(scene, viewRadius);
  const others = state.view.flatMap((symbols, row) =>
    Array.from(symbols.matchAll(/X/g), ({ index }): OtherSnake => {
      const [x, y] = [scene.headX - viewRadius + index, scene.headY - viewRadius + row];
      const number = scene.probe(CrowdQuestion.SnakeAt, x, y);
      const heading = HEADINGS[scene.board.at(x, y) & BodyBits.WayMask];
      return { head: [x, y], heading, length: scene.probe(CrowdQuestion.LengthOf, number) };
    })
  );
  return { ...state, rank, alive, others };
}
