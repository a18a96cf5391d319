import { Cell } from "../../../core-as/abi/cell.ts";
import { TileQuestion, TileRule } from "../../../core-as/abi/tiles.ts";
import { segmentX, segmentY } from "../../engine/binding/scene.ts";
import type { Position } from "../geometry.ts";
import type { Context } from "../shapes.ts";
import { makeSprite, perLayout, type Print, printOf } from "../sprites.ts";
import type { Sight } from "../world/sight.ts";
import type { Brush } from "./art/brush.ts";
import { eachPlaceOf } from "./places.ts";
import { snakesOf } from "./runs.ts";

const HEAD_REACH = Math.floor(Math.sqrt(TileRule.HeadLightSquared));
const FOOD_REACH = Math.floor(Math.sqrt(TileRule.FoodLightSquared));
const GLOWING: readonly number[] = [Cell.Food, Cell.LockedFood, Cell.CratedFood];
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
/** How far the dark fades into a lit cell, of the two units across it. */
const FADE = 1.5;

/** The shade on a lit cell. `dark` has a bit for each of the cells `AROUND` it. */
function drawFringe(context: Context, night: string, dark: number): void {
  AROUND.forEach(({ x, y }, bit) => {
    // A corner adds nothing to the shade of a side that meets it.
    const isShaded = x && y && (dark >> bit - x | dark >> bit - 3 * y) & 1;
    if (!(dark >> bit & 1) || isShaded) return;
    const fade = x && y
      ? context.createRadialGradient(x, y, 0, x, y, FADE)
      : context.createLinearGradient(x, y, x * (1 - FADE), y * (1 - FADE));
    fade.addColorStop(0, night);
    fade.addColorStop(0.3, `${night}70`);
    fade.addColorStop(1, `${night}00`);
    context.fillStyle = fade;
    context.fillRect(-1, -1, 2, 2);
  });
}

/** Covers what the rules hide. They are asked only about cells near a light. */
export class Darkness {
  #lit = new Uint8Array();
  /** Stretches of a row that are dark, as first place and length. */
  #spans: [place: number, cells: number][] = [];
  #fringe: [place: number, dark: number][] = [];
  readonly #sprites = perLayout(() => new Map<number, Print>());

  constructor(private readonly sight: Sight) {}

  /** Called when the sight has changed. */
  read(): void {
    const { scene, cells, items, area: { columns } } = this.sight;
    const lit = this.#lit = new Uint8Array(cells.length);
    for (const segments of snakesOf(scene)) {
      const head = segments[segments.length - 1];
      this.#askAround({ x: segmentX(head), y: segmentY(head) }, HEAD_REACH);
    }
    for (const place of items) {
      if (GLOWING.includes(cells[place])) this.#askAround(this.sight.pointOf(place), FOOD_REACH);
    }
    this.#spans = [];
    this.#fringe = [];
    for (let place = 0; place < lit.length; place++) {
      if (lit[place]) {
        const dark = AROUND.reduce(
          (bits, { x, y }, bit) => lit[place + y * columns + x] ? bits : bits | 1 << bit,
          0,
        );
        if (dark) this.#fringe.push([place, dark]);
      } else if (place % columns > 0 && !lit[place - 1]) this.#spans.at(-1)![1]++;
      else this.#spans.push([place, 1]);
    }
  }

  /** The context's units are pixels from the corner of cell (0, 0). */
  draw(brush: Brush, cellPx: number): void {
    const { context, colours: { night } } = brush;
    const sprites = this.#sprites(brush);
    const boxOf = (place: number, cells: number): [number, number, number, number] => {
      const { x, y } = this.sight.pointOf(place);
      const [left, top] = [Math.round(x * cellPx), Math.round(y * cellPx)];
      return [
        left,
        top,
        Math.round((x + cells) * cellPx) - left,
        Math.round((y + 1) * cellPx) - top,
      ];
    };
    context.fillStyle = night;
    for (const [place, cells] of this.#spans) context.fillRect(...boxOf(place, cells));
    for (const [place, dark] of this.#fringe) {
      if (!sprites.has(dark)) {
        sprites.set(dark, printOf(makeSprite(cellPx, (sprite) => drawFringe(sprite, night, dark))));
      }
      context.drawImage(sprites.get(dark)!.image, ...boxOf(place, 1));
    }
  }

  #askAround(light: Position, reach: number): void {
    const { sight } = this;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const [x, y] = [sight.boardX(light.x + across), sight.boardY(light.y + down)];
        if (!sight.scene.probe(TileQuestion.IsLit, x, y)) continue;
        eachPlaceOf(sight, x, y, (place) => this.#lit[place] = 1);
      }
    }
  }
}
