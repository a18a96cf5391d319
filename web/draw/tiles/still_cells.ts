// What stands still in each cell in sight, as a number. The ground paints a cell again when that changes.

import { Cell } from "../../../core-as/abi/cell.ts";
import { Way } from "../../../core-as/abi/input.ts";
import { Segment, TileFigure, TileQuestion, Twist } from "../../../core-as/abi/tiles.ts";
import { type Scene, segmentWay, segmentX, segmentY } from "../../engine/binding/scene.ts";
import type { Box } from "../geometry.ts";
import type { Context } from "../shapes.ts";
import { makeSprite, type Print, printOf } from "../sprites.ts";
import type { CellPainter } from "../world/ground.ts";
import type { Sight } from "../world/sight.ts";
import type { Brush } from "./art/brush.ts";
import { GATE_PARTS } from "./art/floors.ts";
import { drawOnFloor, OPEN } from "./art/tile.ts";
import { drawFloor, drawWall, drawWallShadow, grainAt } from "./art/walls.ts";
import type { Look } from "./colours.ts";
import { eachPlaceOf } from "./places.ts";
import { hasTwist, snakesOf } from "./runs.ts";
import { drawSegment, settledPlaces } from "./snake.ts";

/** The parts of a code. */
enum Code {
  TileMask = 63,
  /** A wall's open sides, or the state that `drawOnFloor` takes. */
  StateShift = 6,
  StateMask = 15,
  UnderWall = 1 << 10,
  /** The two bits of `grainAt`. */
  GrainShift = 11,
  Square = 1 << GrainShift,
  Ornament = 2 << GrainShift,
  BodyShift = 13,
  FloorMask = (1 << BodyShift) - 1,
}

/** The parts of a code from `BodyShift` on. Its lowest two bits are the `Way` in. */
enum Body {
  WayOutShift = 2,
  Gap = 1 << 4,
  Twin = 1 << 5,
  Present = 1 << 6,
}

/** Nobody could read the time within a shorter beat, and showing it would only flicker. */
const LEAST_TIMED_BEAT_MS = 250;

/** However few steps a beat has, its last is a warning. */
function gatePartsLeft(scene: Scene): number {
  const stepsLeft = scene.figure(TileFigure.BeatStepsLeft);
  const beat = scene.figure(TileFigure.Beat);
  if (beat * scene.intervalMs < LEAST_TIMED_BEAT_MS) return GATE_PARTS;
  return stepsLeft === 1 ? 1 : Math.ceil(GATE_PARTS * stepsLeft / beat);
}

export class StillCells {
  /** In the order of the sight's cells. */
  codes = new Uint32Array();

  constructor(private readonly sight: Sight, private readonly look: Look) {}

  /** Called when the sight has changed. The `moving` places are left as floor. */
  read(moving: Iterable<number>): void {
    const { cells, items, scene } = this.sight;
    if (this.codes.length !== cells.length) this.codes = new Uint32Array(cells.length);
    const { codes } = this;
    this.#layWallsAndFloor();
    const gateParts = gatePartsLeft(scene);
    for (const place of items) {
      codes[place] = codes[place] & ~Code.Ornament | this.#tileAt(place, gateParts);
    }
    for (const place of moving) codes[place] &= Code.UnderWall | Code.Square;
    snakesOf(scene).forEach((segments, twin) => this.#settle(segments, twin > 0));
  }

  /** Paints a code by copying pictures, each of which is drawn the first time that it is needed. */
  painter(brush: Brush, cellPx: number): CellPainter {
    const sprites = new Map<number, Print>();
    function spriteOf(key: number, draw: (brush: Brush) => void): Print {
      const sprite = printOf(makeSprite(Math.ceil(cellPx), (context: Context) => {
        context.scale(2, 2);
        draw({ ...brush, context, calm: true });
      }));
      sprites.set(key, sprite);
      return sprite;
    }
    // A picture is at most a pixel too large, and scaling it would cost several times the copy.
    const copy = (context: Context, { image }: Print, { x, y, width, height }: Box): void =>
      context.drawImage(image, 0, 0, width, height, x, y, width, height);
    return (context, box, code) => {
      const floor = code & Code.FloorMask, body = code >> Code.BodyShift;
      copy(context, sprites.get(floor) ?? spriteOf(floor, (on) => this.#drawTile(on, floor)), box);
      if (!body) return;
      copy(context, sprites.get(-body) ?? spriteOf(-body, (on) => this.#drawBody(on, body)), box);
    };
  }

  #layWallsAndFloor(): void {
    const { sight, codes } = this;
    const { cells, area: { left, top, columns, rows } } = sight;
    const opening = (place: number, way: Way): number => cells[place] === Cell.Wall ? 0 : 1 << way;
    for (let row = 1; row < rows - 1; row++) {
      const y = sight.boardY(top + row);
      for (let column = 1, place = row * columns + 1; column < columns - 1; column++, place++) {
        const grain = grainAt(sight.boardX(left + column), y) << Code.GrainShift;
        const above = opening(place - columns, Way.Up);
        if (cells[place] !== Cell.Wall) codes[place] = grain | (above ? 0 : Code.UnderWall);
        else {
          const open = above | opening(place + 1, Way.Right) | opening(place + columns, Way.Down) |
            opening(place - 1, Way.Left);
          codes[place] = grain & Code.Square | open << Code.StateShift | Cell.Wall;
        }
      }
    }
  }

  #tileAt(place: number, gateParts: number): number {
    const { sight } = this;
    const { scene } = sight;
    let tile = sight.cells[place], state = 0;
    if (tile === Cell.ShutGate || tile === Cell.OpenGate) {
      tile = this.#ask(TileQuestion.TileAt, place);
      state = gateParts;
    } else if (tile >= Cell.Moulted) state = this.#ask(TileQuestion.MealsLeft, place);
    else if (tile === Cell.Exit) state = scene.figure(TileFigure.FoodLeft) ? 0 : OPEN;
    else if (tile >= Cell.DoorA && tile < Cell.Portal1) {
      state = scene.figure(TileFigure.Keys) >> tile - Cell.DoorA & OPEN;
    }
    return tile | state << Code.StateShift;
  }

  #ask(question: TileQuestion, place: number): number {
    const { sight } = this;
    const { x, y } = sight.pointOf(place);
    return sight.scene.probe(question, sight.boardX(x), sight.boardY(y));
  }

  #settle(segments: Readonly<Int32Array>, isTwin: boolean): void {
    const [first, last] = settledPlaces(segments.length) ?? [1, 0];
    const { codes } = this;
    let body = 0;
    function lay(place: number): void {
      const isHidden = body & Body.Gap && codes[place] > Code.FloorMask;
      if (!isHidden) codes[place] = codes[place] & Code.FloorMask | body << Code.BodyShift;
    }
    for (let place = first; place <= last; place++) {
      const segment = segments[place];
      body = Body.Present | (isTwin ? Body.Twin : 0) | (segment & Segment.Gap ? Body.Gap : 0) |
        segmentWay(segment) << Body.WayOutShift | segmentWay(segments[place - 1]);
      eachPlaceOf(this.sight, segmentX(segment), segmentY(segment), lay);
    }
  }

  #drawTile(brush: Brush, code: number): void {
    const grain = code >> Code.GrainShift;
    const tile = code & Code.TileMask, state = code >> Code.StateShift & Code.StateMask;
    drawFloor(brush, this.look, grain);
    if (code & Code.UnderWall) drawWallShadow(brush);
    if (tile === Cell.Wall) drawWall(brush, this.look, grain, state);
    else drawOnFloor(brush, tile, state);
  }

  #drawBody(brush: Brush, body: number): void {
    const segment = (body >> Body.WayOutShift & 3) << Segment.WayShift |
      (body & Body.Gap ? Segment.Gap : 0);
    const palette = body & Body.Twin ? brush.colours.twin : brush.palette;
    drawSegment({ ...brush, palette }, body & 3, segment, hasTwist(this.sight.scene, Twist.Holes));
  }
}
