import { signal } from "@preact/signals";
import { clamp, type Point, type Size } from "../model/grid.ts";

/** What is seen of the map, in the canvas's own pixels. */
export interface Sight extends Size {
  /** Where the map's top left corner is. */
  readonly left: number;
  readonly top: number;
  /** A cell's side. */
  readonly cell: number;
  /** Pixels of the canvas to one of CSS. */
  readonly ratio: number;
}

/** In CSS pixels. */
const LARGEST_CELL = 72;
const LARGEST_FITTED_CELL = 48;
const MARGIN = 8;

/** From this size, cells are a whole number of pixels, and so all alike. */
const WHOLE_FROM = 6;

export const ZOOM_STEP = 1.5;

/** Zooms and pans. Its arguments are in CSS pixels, from the corner of the canvas. */
export class Camera {
  readonly sight = signal<Sight>({ width: 0, height: 0, left: 0, top: 0, cell: 1, ratio: 1 });
  #room: Size = { width: 0, height: 0 };
  #ratio = 1;
  #map: Size = { width: 1, height: 1 };
  /** The point of the map that is in the middle, in cells. */
  #middle: Point = { x: 0, y: 0 };
  /** A cell's side. Without one, the whole map is fitted to the room. */
  #zoom?: number;

  get #fitted(): number {
    const [room, map] = [this.#room, this.#map];
    const fitting = Math.min(
      (room.width - 2 * MARGIN) / map.width,
      (room.height - 2 * MARGIN) / map.height,
    );
    return clamp(fitting, 0.05, LARGEST_FITTED_CELL);
  }

  get #cell(): number {
    const pixels = (this.#zoom ?? this.#fitted) * this.#ratio;
    return (pixels < WHOLE_FROM ? pixels : Math.floor(pixels)) / this.#ratio;
  }

  setRoom(room: Size, ratio: number): void {
    [this.#room, this.#ratio] = [room, ratio];
    this.#show();
  }

  /** A map of a new size is shown whole. */
  setMap({ width, height }: Size): void {
    if (width === this.#map.width && height === this.#map.height) return;
    this.#map = { width, height };
    this.fit();
  }

  fit(): void {
    this.#zoom = undefined;
    this.#show();
  }

  /** The point of the map that is at `still` stays there. */
  zoomBy(factor: number, still?: Point): void {
    const dx = still ? still.x - this.#room.width / 2 : 0;
    const dy = still ? still.y - this.#room.height / 2 : 0;
    const before = this.#cell;
    const zoom = Math.min((this.#zoom ?? this.#fitted) * factor, LARGEST_CELL);
    this.#zoom = zoom > this.#fitted ? zoom : undefined;
    const shift = 1 / before - 1 / this.#cell;
    this.#middle = { x: this.#middle.x + dx * shift, y: this.#middle.y + dy * shift };
    this.#show();
  }

  /** The map moves by this much. */
  panBy(dx: number, dy: number): void {
    this.#middle = { x: this.#middle.x - dx / this.#cell, y: this.#middle.y - dy / this.#cell };
    this.#show();
  }

  /** Pans no further than it must to show a cell and its neighbours. */
  reveal({ x, y }: Point): void {
    const reach = (side: number): number => Math.max(0, side / this.#cell / 2 - 2);
    const [across, down] = [reach(this.#room.width), reach(this.#room.height)];
    this.#middle = {
      x: clamp(this.#middle.x, x + 0.5 - across, x + 0.5 + across),
      y: clamp(this.#middle.y, y + 0.5 - down, y + 0.5 + down),
    };
    this.#show();
  }

  /** Puts a cell in the middle, large enough to be told. */
  closeIn({ x, y }: Point): void {
    if (this.#cell < LARGEST_CELL / 4) this.#zoom = LARGEST_CELL / 3;
    this.#middle = { x: x + 0.5, y: y + 0.5 };
    this.#show();
  }

  /** It may be off the map. */
  cellAt({ x, y }: Point): Point {
    const { left, top, cell, ratio } = this.sight.peek();
    return { x: Math.floor((x * ratio - left) / cell), y: Math.floor((y * ratio - top) / cell) };
  }

  middleCell(): Point {
    return { x: Math.floor(this.#middle.x), y: Math.floor(this.#middle.y) };
  }

  #show(): void {
    const [room, map, ratio, cell] = [this.#room, this.#map, this.#ratio, this.#cell];
    function kept(middle: number, cells: number, pixels: number): number {
      const half = Math.min(cells / 2, (pixels / 2 - MARGIN) / cell);
      return clamp(middle, half, cells - half);
    }
    const x = kept(this.#middle.x, map.width, room.width);
    const y = kept(this.#middle.y, map.height, room.height);
    this.#middle = { x, y };
    const sight: Sight = {
      width: Math.round(room.width * ratio),
      height: Math.round(room.height * ratio),
      left: Math.round((room.width / 2 - x * cell) * ratio),
      top: Math.round((room.height / 2 - y * cell) * ratio),
      cell: cell * ratio < WHOLE_FROM - 1e-9 ? cell * ratio : Math.round(cell * ratio),
      ratio,
    };
    // Each new sight is a whole new picture, and most of the keyboard's moves need none.
    if (JSON.stringify(sight) !== JSON.stringify(this.sight.peek())) this.sight.value = sight;
  }
}
