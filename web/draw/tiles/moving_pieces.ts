import { Cell } from "../../../core-as/abi/cell.ts";
import { EventKind } from "../../../core-as/abi/event.ts";
import { TileFigure, Twist } from "../../../core-as/abi/tiles.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import { type SceneRecord, segmentWay, segmentX, segmentY } from "../../engine/binding/scene.ts";
import { nearestCopy, type Position } from "../geometry.ts";
import { drawAt } from "../shapes.ts";
import { makeSprite, perLayout } from "../sprites.ts";
import type { Sight } from "../world/sight.ts";
import type { Brush } from "./art/brush.ts";
import { drawPairDigit, drawPairRing, drawWings } from "./art/pieces.ts";
import { drawOnFloor, OPEN } from "./art/tile.ts";
import { eachPlaceOf } from "./places.ts";
import { hasTwist, isPortal, snakesOf } from "./runs.ts";

/** With more than this many in sight, a level's food, keys and pills keep still in the ground's picture. */
const MOST_BREATHING = 16;
/** More than this many are copied from pictures, and only bob. */
const MOST_DRAWN = 6;
/** Wide enough for wings. */
const SPRITE_CELLS = 1.5;
const BREATH = 0.04;
const STEPS_PER_DRIFT = 2;

/** How something came to its cell. */
interface Slide extends Position {
  readonly step: number;
  readonly steps: number;
}

interface Piece extends Position {
  readonly cell: number;
  /** In Remix, the number of its serving, from 1. */
  readonly serving: number;
  readonly slide?: Slide;
}

function breathes(cell: number): boolean {
  return cell === Cell.Food || cell === Cell.Pill || cell === Cell.Poison || cell === Cell.Exit ||
    (cell >= Cell.KeyA && cell < Cell.DoorA);
}

/** The tiles that are drawn in every frame, because they breathe, spin or slide. */
export class MovingPieces {
  /** By their places in the sight. */
  readonly pieces = new Map<number, Piece>();
  /** The nearest things to make for in Trials, and all that is served in Remix. */
  items: (SceneRecord & { slide?: Slide })[] = [];
  #pushed: (Position & { slide: Slide })[] = [];
  readonly #sprites = perLayout(() => new Map<number, HTMLCanvasElement>());
  #seen = { version: NaN, step: 0, events: 0 };

  constructor(private readonly sight: Sight) {}

  /** Called when the sight has changed. */
  read(isAfresh: boolean): void {
    const { sight, pieces } = this;
    const { scene, cells } = sight;
    if (isAfresh || scene.version !== this.#seen.version) this.#noteStep(isAfresh);
    const add = (place: number, serving = 0, slide?: Slide): unknown =>
      pieces.set(place, { ...sight.pointOf(place), cell: cells[place], serving, slide });
    pieces.clear();
    const breathing = sight.items.filter((place) => breathes(cells[place]));
    if (breathing.length <= MOST_BREATHING) breathing.forEach((place) => add(place));
    for (const place of sight.items) if (isPortal(cells[place])) add(place);
    for (const { kind, x, y, value, slide } of this.items) {
      if (value > 0 && kind !== Cell.Mark) eachPlaceOf(sight, x, y, (at) => add(at, value, slide));
    }
    for (const { x, y, slide } of this.#pushed) {
      eachPlaceOf(sight, x, y, (place) => add(place, pieces.get(place)?.serving, slide));
    }
  }

  /**
   * Portals go over the snakes, which vanish into them, and the rest under.
   * The context's units are pixels from the corner of cell (0, 0).
   */
  draw(brush: Brush, cellPx: number, layer: "under" | "over"): void {
    const { context, calm, timeMs, glide } = brush;
    for (const piece of this.pieces.values()) {
      const { cell, slide } = piece;
      if (isPortal(cell) !== (layer === "over")) continue;
      let [x, y] = [piece.x + 0.5, piece.y + 0.5];
      if (slide) {
        // Food slows as it arrives, so that it is seen near its true cell for most of the time.
        const share = (this.sight.scene.step - slide.step + glide) / slide.steps;
        const left = Math.max(0, 1 - share) ** slide.steps;
        x -= left * slide.x;
        y -= left * slide.y;
      }
      const breath = calm || !breathes(cell)
        ? 0
        : BREATH * Math.sin(timeMs / 260 + piece.x + piece.y);
      if (this.pieces.size <= MOST_DRAWN || cell === Cell.Exit) {
        const size = cellPx * (cell === Cell.Exit ? 1 : 1 + breath);
        drawAt(context, x * cellPx, y * cellPx, size, () => this.#drawPiece(brush, piece));
      } else {
        const sprite = this.#spriteOf(brush, cellPx, piece);
        const corner = (centre: number): number => Math.round(centre * cellPx - sprite.width / 2);
        context.drawImage(sprite, corner(x), corner(y + breath));
      }
    }
  }

  #spriteOf(brush: Brush, cellPx: number, piece: Piece): HTMLCanvasElement {
    const sprites = this.#sprites(brush);
    const key = piece.serving << 8 | piece.cell;
    if (!sprites.has(key)) {
      sprites.set(
        key,
        makeSprite(SPRITE_CELLS * cellPx, (context) => {
          context.scale(2 / SPRITE_CELLS, 2 / SPRITE_CELLS);
          this.#drawPiece({ ...brush, context, calm: true }, piece);
        }),
      );
    }
    return sprites.get(key)!;
  }

  #drawPiece(brush: Brush, { cell, serving }: Piece): void {
    const { scene } = this.sight;
    if (cell === Cell.Exit) {
      return drawOnFloor(brush, cell, scene.figure(TileFigure.FoodLeft) ? 0 : OPEN);
    }
    const isServedFood = serving > 0 && cell === Cell.Food;
    const isPaired = isServedFood && hasTwist(scene, Twist.Portals);
    if (isPaired) drawPairRing(brush, serving - 1);
    if (isServedFood && hasTwist(scene, Twist.Wings)) drawWings(brush);
    drawOnFloor(brush, cell, Math.max(0, serving - 1));
    if (isPaired && scene.options.foods !== 1) drawPairDigit(brush, serving - 1);
  }

  #noteStep(isAfresh: boolean): void {
    const { scene } = this.sight;
    const { step } = scene;
    const follows = !isAfresh && step > this.#seen.step;
    const before = follows ? this.items : [];
    const events = follows ? scene.eventsSince(this.#seen.events) : [];
    this.#seen = { version: scene.version, step, events: scene.eventCount };
    this.items = scene.items(1);
    if (hasTwist(scene, Twist.Wings)) {
      for (const item of this.items) item.slide = this.#driftOf(item, before);
    }
    this.#pushed = scene.figure(TileFigure.Waited) ? [] : snakesOf(scene).flatMap((segments) => {
      const head = segments[segments.length - 1];
      const slide = { x: STEP_X[segmentWay(head)], y: STEP_Y[segmentWay(head)], step, steps: 1 };
      const x = this.sight.boardX(segmentX(head) + slide.x);
      const y = this.sight.boardY(segmentY(head) + slide.y);
      const wasPushed = events.some((event) =>
        event.kind === EventKind.PushedCrate && event.x === x && event.y === y
      );
      return wasPushed ? [{ x, y, slide }] : [];
    });
  }

  #driftOf(item: SceneRecord, before: MovingPieces["items"]): Slide | undefined {
    const { scene: { step }, board: { width, height, wraps } } = this.sight;
    const alike = before.filter(({ kind, value }) => kind === item.kind && value === item.value);
    const unmoved = alike.find(({ x, y }) => x === item.x && y === item.y);
    if (unmoved || item.kind !== Cell.Food) return unmoved?.slide;
    return alike.map(({ x, y }) => ({
      x: nearestCopy(item.x - x, wraps ? width : 0, 0),
      y: nearestCopy(item.y - y, wraps ? height : 0, 0),
      step: step - step % STEPS_PER_DRIFT,
      steps: STEPS_PER_DRIFT,
    })).find(({ x, y }) => Math.abs(x) === 1 && Math.abs(y) === 1);
  }
}
