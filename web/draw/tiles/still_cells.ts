// What stands still in each cell in sight, as a number. The ground paints a cell again when that changes.

import { Cell } from "../../../core-as/abi/cell.ts";
import { Segment, TileFigure, TileQuestion, Twist } from "../../../core-as/abi/tiles.ts";
import { TrialFigure } from "../../../core-as/games/trial/abi.ts";
import { segmentWay, segmentX, segmentY } from "../../engine/binding/scene.ts";
import type { Context } from "../shapes.ts";
import { makeSprite } from "../sprites.ts";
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
  BodyShift = 11,
  FloorMask = (1 << BodyShift) - 1,
}

/** The parts of a code from `BodyShift` on. Its lowest two bits are the `Way` in. */
enum Body {
  WayOutShift = 2,
  Gap = 1 << 4,
  Twin = 1 << 5,
  Present = 1 << 6,
}

export class StillCells {
  /** In the order of the sight's cells. */
  codes = new Uint32Array();

  constructor(private readonly sight: Sight, private readonly look: Look) {}

  /** Called when the sight has changed. The `moving` places are left as floor. */
  read(moving: Iterable<number>): void {
    const { cells, items, area: { columns } } = this.sight;
    if (this.codes.length !== cells.length) this.codes = new Uint32Array(cells.length);
    const { codes } = this;
    for (let place = columns; place < cells.length - columns; place++) {
      const isUnderWall = cells[place - columns] === Cell.Wall;
      if (cells[place] !== Cell.Wall) {
        codes[place] = isUnderWall ? Code.UnderWall : 0;
        continue;
      }
      const open = (isUnderWall ? 0 : 1) | (cells[place + 1] === Cell.Wall ? 0 : 2) |
        (cells[place + columns] === Cell.Wall ? 0 : 4) | (cells[place - 1] === Cell.Wall ? 0 : 8);
      codes[place] = Cell.Wall | open << Code.StateShift;
    }
    for (const place of items) codes[place] |= this.#tileAt(place);
    for (const place of moving) codes[place] &= Code.UnderWall;
    snakesOf(this.sight.scene).forEach((segments, twin) => this.#settle(segments, twin > 0));
  }

  /** Paints a code by copying pictures, each of which is drawn the first time that it is needed. */
  painter(brush: Brush, cellPx: number): CellPainter {
    const sprites = new Map<number, HTMLCanvasElement>();
    function spriteOf(key: number, draw: (brush: Brush) => void): HTMLCanvasElement {
      const sprite = makeSprite(Math.ceil(cellPx), (context: Context) => {
        context.scale(2, 2);
        draw({ ...brush, context, calm: true });
      });
      sprites.set(key, sprite);
      return sprite;
    }
    return (context, x, y, code) => {
      const floor = code & Code.FloorMask, body = code >> Code.BodyShift;
      const grain = grainAt(x, y) & (floor & Code.TileMask ? 1 : 3);
      const key = 4 * floor + grain;
      const tile = sprites.get(key) ?? spriteOf(key, (on) => this.#drawTile(on, floor, grain));
      context.drawImage(tile, -0.5, -0.5, 1, 1);
      if (!body) return;
      const segment = sprites.get(-body) ?? spriteOf(-body, (on) => this.#drawBody(on, body));
      context.drawImage(segment, -0.5, -0.5, 1, 1);
    };
  }

  #tileAt(place: number): number {
    const { sight } = this;
    const { scene } = sight;
    let tile = sight.cells[place], state = 0;
    if (tile === Cell.ShutGate || tile === Cell.OpenGate) {
      tile = this.#ask(TileQuestion.TileAt, place);
      const share = scene.figure(TrialFigure.BeatStepsLeft) / scene.figure(TrialFigure.Beat);
      // However short the beat, its last step is a warning.
      state = scene.figure(TrialFigure.BeatStepsLeft) === 1 ? 1 : Math.ceil(GATE_PARTS * share);
    } else if (tile >= Cell.Moulted) state = this.#ask(TileQuestion.MealsLeft, place);
    else if (tile === Cell.Exit) state = scene.figure(TrialFigure.FoodLeft) ? 0 : OPEN;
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

  #drawTile(brush: Brush, code: number, grain: number): void {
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
