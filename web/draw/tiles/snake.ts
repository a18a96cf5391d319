import { Segment, TileFigure, Twist } from "../../../core-as/abi/tiles.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import { type Scene, segmentWay } from "../../engine/binding/scene.ts";
import { drawStretches, type Stretch } from "../board/stretches.ts";
import { addLine, addTail, along, BODY_RADIUS, taperOf } from "../body.ts";
import type { Position } from "../geometry.ts";
import type { Frame } from "../painter.ts";
import { addCircle, drawAt } from "../shapes.ts";
import type { Area } from "../world/sight.ts";
import { drawBeads } from "./art/moods.ts";
import { copiesIn, hasTwist, type Run, runsOf } from "./runs.ts";

/** The middle of a snake this long lies in the ground's picture, and only its ends are drawn in each frame. */
const LEAST_SETTLED_LENGTH = 32;
const LIVE_CELLS = 6;
/** The coats of a stretch reach this far over the settled body. */
const OVERLAP_CELLS = 2;
const BULGE_RADIUS = 0.47;
const ONCE = [{ x: 0, y: 0 }];

/** A head on its way. It is small while it goes into a jump or comes out of one. */
export interface HeadPlace extends Position {
  readonly size: number;
}

/** The places of the segments that lie still, if there are enough of them. */
export function settledPlaces(length: number): Stretch | undefined {
  return length < LEAST_SETTLED_LENGTH ? undefined : [LIVE_CELLS, length - 1 - LIVE_CELLS];
}

/** One settled segment around the origin, reaching into the cells on either side. */
export function drawSegment(frame: Frame, wayIn: number, segment: number, hasHoles: boolean): void {
  const wayOut = segmentWay(segment);
  const points = [
    { x: -STEP_X[wayIn], y: -STEP_Y[wayIn] },
    { x: 0, y: 0, isGap: (segment & Segment.Gap) !== 0 },
    { x: STEP_X[wayOut], y: STEP_Y[wayOut] },
  ];
  if (hasHoles) drawBeads(frame, points, [0, 2]);
  else drawStretches(frame, { points, copies: ONCE }, { stretches: [[0, 2]], limits: [0, 2] });
}

/** The moving parts of one snake, from one step until the next. */
export class TileSnake {
  readonly way: number;
  readonly length: number;
  readonly #runs: (Run & { copies: Position[]; shown: Stretch })[];
  readonly #hasMoved: boolean;
  readonly #hasTailMoved: boolean;
  readonly #hasHoles: boolean;

  /** Of a long snake it takes the two ends, or with `neckCells` only that many behind the head. */
  constructor(
    scene: Scene,
    segments: Readonly<Int32Array>,
    isTwin: boolean,
    area: Area,
    neckCells?: number,
  ) {
    const { board, tailWay } = scene;
    const length = this.length = segments.length;
    this.way = segmentWay(segments[length - 1]);
    this.#hasMoved = scene.step > 0 && !scene.figure(TileFigure.Waited);
    this.#hasTailMoved = tailWay >= 0;
    this.#hasHoles = hasTwist(scene, Twist.Holes);
    const settled = settledPlaces(length);
    const parts: Stretch[] = neckCells
      ? [[length - neckCells, length]]
      : settled
      ? [[-1, settled[0]], [settled[1], length]]
      : [[-1, length]];
    this.#runs = parts.flatMap((shown) => {
      const first = Math.max(0, shown[0] - OVERLAP_CELLS);
      const last = Math.min(length - 1, shown[1] + OVERLAP_CELLS);
      const wayIn = first === 0 && tailWay >= 0
        ? tailWay ^ (isTwin ? 2 : 0)
        : segmentWay(segments[Math.max(0, first - 1)]);
      return runsOf(board, segments, [first, last], wayIn)
        .map((run) => ({ ...run, shown, copies: copiesIn(area, board, run.points) }));
    });
  }

  /** Where the head is in this frame, on the side of a jump that it comes out of. */
  headAt(glide: number): Position {
    const { points, start, beginsInOpen } = this.#runs.at(-1)!;
    return along(points, Math.max(beginsInOpen ? 1 : 0, this.#ends(glide)[1] - start));
  }

  /** Each place where some of the head shows: both sides of a jump, and of an edge that wraps. */
  heads(glide: number): HeadPlace[] {
    const place = this.#ends(glide)[1];
    const [last, before] = [this.#runs.at(-1)!, this.#runs.at(-2)];
    const copiesOf = (copies: Position[], { x, y }: Position, size: number): HeadPlace[] =>
      copies.map((copy) => ({ x: x + copy.x, y: y + copy.y, size }));
    const share = place - last.start;
    if (!before || share >= 1) return copiesOf(last.copies, this.headAt(glide), 1);
    return [
      ...copiesOf(before.copies, along(before.points, place - before.start), 1 - share ** 2),
      ...copiesOf(last.copies, this.headAt(glide), Math.sqrt(share)),
    ];
  }

  /** The cells at which it jumps where there is no portal. */
  openJumps(): Position[] {
    return this.#runs.flatMap(({ points, beginsInOpen, endsInOpen }) => [
      ...(beginsInOpen ? [points[1]] : []),
      ...(endsInOpen ? [points.at(-2)!] : []),
    ]);
  }

  /** `bulges` are distances behind the head. */
  drawBody(frame: Frame, bulges: readonly number[]): void {
    const [tip, head] = this.#ends(frame.glide);
    const taper = taperOf(head - tip);
    const marksGlide = !settledPlaces(this.length) && this.#runs.length === 1;
    this.#eachRun(frame.glide, (run, [from, to], shown) => {
      const { points, start, copies } = run;
      if (this.#hasHoles) {
        for (const { x, y } of copies) {
          drawAt(frame.context, x, y, 1, () => drawBeads(frame, points, shown, tip - start));
        }
        return;
      }
      const base = Math.min(to, Math.max(from, tip + taper - start));
      const swellings = new Path2D();
      addTail(swellings, points, from, base);
      // One cell between two jumps has no length to stroke.
      if (from === to && from === 1) addCircle(swellings, points[1].x, points[1].y, BODY_RADIUS);
      for (const behind of bulges) {
        const place = head - behind - start;
        if (behind <= 0 || place <= shown[0] || place > shown[1]) continue;
        const { x, y } = along(points, place);
        addCircle(swellings, x, y, BULGE_RADIUS * Math.min(1, (head - behind - tip) / taper));
      }
      const stretches: Stretch[] = [[Math.max(base, shown[0]), Math.max(base, shown[1])]];
      drawStretches(frame, run, { stretches, limits: [base, to], swellings, marksGlide });
    });
  }

  /** The whole of it as one path, so that a faint stroke is even. */
  line(glide: number): Path2D {
    const line = new Path2D();
    this.#eachRun(glide, ({ points, copies }, _, [from, to]) => {
      for (const copy of copies) {
        addLine(line, points.map(({ x, y }) => ({ x: x + copy.x, y: y + copy.y })), from, to);
      }
    });
    return line;
  }

  /** The places of the tail's tip and of the head. */
  #ends(glide: number): Stretch {
    const behind = this.#hasMoved ? 1 - glide : 0;
    const head = this.length - 1 - behind;
    return [Math.min(head, this.#hasTailMoved ? -behind : 0), head];
  }

  /** Gives each run with how far the snake reaches along its points, and the part of that to draw. */
  #eachRun(
    glide: number,
    visit: (run: Run & { copies: Position[] }, limits: Stretch, shown: Stretch) => void,
  ): void {
    const [tip, head] = this.#ends(glide);
    for (const run of this.#runs) {
      const { points, start } = run;
      const from = Math.max(tip - start, run.beginsInOpen ? 1 : 0);
      const to = Math.min(head - start, points.length - (run.endsInOpen ? 2 : 1));
      const shown: Stretch = [
        Math.max(from, run.shown[0] - start),
        Math.min(to, run.shown[1] - start),
      ];
      if (shown[0] <= shown[1]) visit(run, [from, to], shown);
    }
  }
}
