// A snake of segments as unbroken lines. Places count from its tail, and may lie between segments.

import { Cell } from "../../../core-as/abi/cell.ts";
import { Segment, TileFigure, TileRule, Twist } from "../../../core-as/abi/tiles.ts";
import { type Board, STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import { type Scene, segmentWay, segmentX, segmentY } from "../../engine/binding/scene.ts";
import { type Position, wrapped } from "../geometry.ts";
import type { Area } from "../world/sight.ts";

export interface Joint extends Position {
  readonly isGap?: boolean;
}

/** A part of a snake between two jumps. It runs on past an edge that wraps. */
export interface Run {
  /** Its cells, after the one that it came from and before the one that it makes for. */
  readonly points: Joint[];
  /** The place of the first of those. */
  readonly start: number;
  /** Whether it begins, or ends, with a jump that no portal made. It then stops at its own cell. */
  beginsInOpen: boolean;
  endsInOpen: boolean;
}

export function isPortal(cell: number): boolean {
  return cell >= Cell.Portal1 && cell < Cell.Portal1 + TileRule.Portals;
}

export function hasTwist(scene: Scene, twists: number): boolean {
  return (scene.figure(TileFigure.Twists) & twists) !== 0;
}

/** The player's segments and, with a mirror, the twin's. */
export function snakesOf(scene: Scene): Readonly<Int32Array>[] {
  const own = scene.segments!;
  return hasTwist(scene, Twist.Mirror) ? [own, scene.segmentsAt(TileFigure.TwinSegments)] : [own];
}

/** The runs of the segments from place `first` to `last`. `wayIn` is how the snake came to the first. */
export function runsOf(
  board: Board,
  segments: Readonly<Int32Array>,
  [first, last]: readonly [number, number],
  wayIn: number,
): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let place = first; place <= last; place++) {
    const segment = segments[place];
    let [x, y] = [segmentX(segment), segmentY(segment)];
    const ahead = run?.points.at(-1);
    const [aheadX, aheadY] = ahead
      ? [wrapped(ahead.x, board.width), wrapped(ahead.y, board.height)]
      : [];
    if (run && aheadX === x && aheadY === y) ({ x, y } = run.points.pop()!);
    else {
      const isInOpen = !!run && !isPortal(board.at(aheadX!, aheadY!));
      if (run) run.endsInOpen = isInOpen;
      const points = [{ x: x - STEP_X[wayIn], y: y - STEP_Y[wayIn] }];
      runs.push(run = { points, start: place - 1, beginsInOpen: isInOpen, endsInOpen: false });
    }
    wayIn = segmentWay(segment);
    run.points.push(
      { x, y, isGap: (segment & Segment.Gap) !== 0 },
      { x: x + STEP_X[wayIn], y: y + STEP_Y[wayIn] },
    );
  }
  return runs;
}

/** Where to draw some points for each to land in an area: once, or on a board that wraps, once a lap. */
export function copiesIn(area: Area, board: Board, points: readonly Position[]): Position[] {
  if (!board.wraps) return [{ x: 0, y: 0 }];
  function shifts(values: number[], from: number, cells: number, side: number): number[] {
    const least = Math.ceil((from - Math.max(...values)) / side);
    const most = Math.floor((from + cells - 1 - Math.min(...values)) / side);
    return Array.from({ length: most - least + 1 }, (_, lap) => (least + lap) * side);
  }
  const down = shifts(points.map(({ y }) => y), area.top, area.rows, board.height);
  return shifts(points.map(({ x }) => x), area.left, area.columns, board.width)
    .flatMap((x) => down.map((y) => ({ x, y })));
}
