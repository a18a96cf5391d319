import type { Palette } from "../../../draw/palette.ts";
import { openSidesOf } from "../../../draw/tiles/mod.ts";
import { HEADINGS } from "../../../engine/binding/inputs.ts";
import { FLOOR } from "../../../engine/binding/tiles/symbols.ts";
import type { Draft } from "../model/draft.ts";
import { type Area, codeOf } from "../model/grid.ts";
import { boundsOf, clipped } from "../model/shapes.ts";
import type { Camera, Sight } from "./camera.ts";
import { farView, putPixels } from "./far_view.ts";
import { tileColours, TilePictures } from "./tile_pictures.ts";

/** In CSS pixels. A smaller tile cannot be told by its shape. */
const SMALLEST_PICTURE = 9;

/** More areas than this in a frame are drawn as one. */
const MOST_AREAS = 48;

const [FLOOR_CODE, WALL_CODE] = [FLOOR, "#"].map(codeOf);

/** Keeps a canvas showing a draft. A frame draws only cells that are in sight and have changed. */
export class MapPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #colours: Uint32Array;
  #pictures?: TilePictures;
  /** In cells. Without a list, all must be drawn. */
  #damage?: Area[];
  #frame?: number;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly draft: Draft,
    private readonly camera: Camera,
    private readonly palette: Palette,
  ) {
    this.#context = canvas.getContext("2d")!;
    this.#colours = tileColours(palette);
  }

  /** Without an area, all. */
  damage(area?: Area): void {
    if (area) this.#damage?.push(withNeighbours(area));
    else this.#damage = undefined;
    this.#frame ??= requestAnimationFrame(() => this.draw());
  }

  close(): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  draw(): void {
    this.close();
    const { canvas, draft: { grid } } = this;
    const sight = this.camera.sight.peek();
    const damage = this.#damage;
    this.#damage = [];
    if (canvas.width !== sight.width || canvas.height !== sight.height) {
      Object.assign(canvas, { width: sight.width, height: sight.height });
    } else if (!damage) this.#context.clearRect(0, 0, sight.width, sight.height);
    const areas = damage ?? [{ x: 0, y: 0, width: grid.width, height: grid.height }];
    for (const area of clipped(areas.length > MOST_AREAS ? [boundsOf(areas)] : areas, grid)) {
      const [pixels] = clipped([pixelsOf(area, sight)], sight);
      if (!pixels) continue;
      if (sight.cell >= SMALLEST_PICTURE * sight.ratio) this.#drawNear(pixels, sight);
      else putPixels(this.#context, farView(grid, sight, pixels, this.#colours), pixels);
    }
  }

  #drawNear(pixels: Area, { left, top, cell }: Sight): void {
    if (this.#pictures?.side !== cell) this.#pictures = new TilePictures(this.palette, cell);
    const [context, pictures] = [this.#context, this.#pictures];
    const { grid: { width, cells }, header } = this.draft;
    const way = HEADINGS.indexOf(header.heading);
    const isWall = (x: number, y: number): boolean =>
      x >= 0 && x < width && cells[y * width + x] === WALL_CODE;
    const [fromX, fromY] = [pixels.x - left, pixels.y - top];
    context.setTransform(1, 0, 0, 1, left, top);
    context.fillStyle = pictures.floor;
    context.fillRect(fromX, fromY, pixels.width, pixels.height);
    for (let y = Math.floor(fromY / cell); y * cell < fromY + pixels.height; y++) {
      for (let x = Math.floor(fromX / cell); x * cell < fromX + pixels.width; x++) {
        const code = cells[y * width + x];
        if (code === FLOOR_CODE) continue;
        const pose = code === WALL_CODE ? openSidesOf(x, y, isWall) : way;
        context.drawImage(pictures.of(code, (x + y) & 1, pose), x * cell, y * cell);
      }
    }
    context.resetTransform();
  }
}

/** A wall's picture depends on the cells beside it. */
function withNeighbours({ x, y, width, height }: Area): Area {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

/** The pixels that show any of these cells. */
function pixelsOf({ x, y, width, height }: Area, { left, top, cell }: Sight): Area {
  const [fromX, fromY] = [Math.floor(x * cell), Math.floor(y * cell)];
  return {
    x: left + fromX,
    y: top + fromY,
    width: Math.ceil((x + width) * cell) - fromX,
    height: Math.ceil((y + height) * cell) - fromY,
  };
}
