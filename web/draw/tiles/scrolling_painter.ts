import { TileQuestion, Twist } from "../../../core-as/abi/tiles.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { nearestCopy, type Position, type Size } from "../geometry.ts";
import { type Frame, type Painter, project, type Projection } from "../painter.ts";
import { fairSize, PIXEL_PARTS } from "../world/camera.ts";
import type { MapLook } from "../world/maps/chart.ts";
import { Minimap } from "../world/maps/minimap.ts";
import { Overview } from "../world/maps/overview.ts";
import { Zoom } from "../world/maps/zoom.ts";
import { drawMarkers, drawOnMap, type Marker } from "../world/markers.ts";
import { coloursOf, type Look, tileColour } from "./colours.ts";
import { hasTwist } from "./runs.ts";
import { TileSnake } from "./snake.ts";
import { drawGhost } from "./snakes.ts";
import { TileView } from "./tile_view.ts";

/** The cells that every screen shows: few in a slow level, so that tiles are large, and more in a fast one. */
const SIGHT = { leastCells: 1000, mostCells: 3400, cellsTimesMs: 40_000 };
/** The minimap spans this much travel. On a narrower one, a fast snake would outrun its picture. */
const MINIMAP = { leastCells: 128, travelMs: 11_000 };
const STILL_CELLS = 480;
/** The camera aims where the head will be after this long, but no further than a share of the screen. */
const LEAD = { ms: 450, mostShare: 0.3, swingSteps: 20, mostSwingMs: 500 };
/** This share of the screen may lie beyond a level's edge, which keeps the head from under the minimap. */
const MOST_OUTSIDE_SHARE = 0.2;
/** After a longer jump the camera cuts, and does not sweep across the level. */
const LONGEST_SWEEP_CELLS = 24;
const MARGIN_CELLS = 3;
const SLACK_CELLS = 1;
const ARROW_CSS_PX = 13;
/** Drawn smaller than this share of the close view, the level is a map. */
const FAR_SCALE = 1 / 3;

function mapLookOf(scene: Scene, look: Look): MapLook {
  const { board } = scene;
  const isDark = hasTwist(scene, Twist.Dark);
  return {
    scene,
    board,
    minimapSpan: Math.max(MINIMAP.leastCells, Math.ceil(MINIMAP.travelMs / scene.intervalMs)),
    minimapSamplesPerFrame: 640,
    mapColour: (palette, x, y) =>
      isDark && !scene.probe(TileQuestion.IsLit, x, y)
        ? coloursOf(palette, look).night
        : tileColour(palette, board.at(x, y), look),
  };
}

/** Follows the head through a level that is larger than the screen, with a minimap and arrows. */
export class ScrollingPainter implements Painter {
  readonly #view: TileView;
  readonly #map: MapLook;
  readonly #zoom = new Zoom();
  /** The level's own step time, which boosts and floors do not change. */
  readonly #stepMs: number;
  #minimap!: Minimap;
  #overview!: Overview;
  #last?: { frame: Frame; head: Position };

  constructor(private readonly scene: Scene, private readonly look: Look) {
    this.#view = new TileView(scene, look, true);
    this.#map = mapLookOf(scene, look);
    this.#stepMs = scene.intervalMs;
  }

  fit(room: Size): Size {
    return fairSize(room);
  }

  paint(frame: Frame): Projection {
    const { scene } = this;
    const { context, width, height, palette } = frame;
    const last = this.#last?.frame;
    const elapsedMs = last?.round === frame.round
      ? Math.max(0, frame.timeMs - last.timeMs)
      : Infinity;
    const head = new TileSnake(scene, scene.segments!, false, this.#view.area, 1).headAt(
      frame.glide,
    );
    const close = this.#follow(frame, head, elapsedMs);
    this.#last = { frame, head };
    if (elapsedMs === Infinity) this.#minimap = new Minimap(this.#map);
    if (elapsedMs === Infinity || palette !== last?.palette) {
      this.#overview = new Overview(this.#map);
    }
    this.#zoom.advance(frame, scene, frame.still ? 0 : elapsedMs);
    const markers = this.#view.targets
      .map(({ kind, x, y }) => ({ x, y, colour: tileColour(palette, kind, this.look) }));
    context.imageSmoothingEnabled = false;
    if (this.#zoom.level > 0) return this.#paintZoomedOut(frame, close, head, markers);

    this.#view.paint(frame, close);
    context.resetTransform();
    if (frame.still) return close;
    this.#minimap.draw(frame, head, markers);
    const box = { x: 0, y: 0, width, height };
    const nearest = markers.map((marker) => ({ ...marker, ...this.#nearestCopy(marker, head) }));
    drawMarkers(
      frame,
      { projection: close, box, size: ARROW_CSS_PX * frame.pixelRatio },
      head,
      nearest,
    );
    return close;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    project(frame.context, projection);
    drawGhost(frame, ghost, this.#view.area);
  }

  /** Moves the camera, and reads the cells around it. */
  #follow(frame: Frame, head: Position, elapsedMs: number): Projection {
    const { scene } = this;
    const { width, height, calm, still } = frame;
    const { camera } = this.#view;
    const wanted = Math.max(SIGHT.leastCells, SIGHT.cellsTimesMs / this.#stepMs);
    const cells = still ? STILL_CELLS : Math.min(SIGHT.mostCells, wanted);
    const scale = Math.ceil(Math.sqrt(width * height / cells) * PIXEL_PARTS) / PIXEL_PARTS;
    const [columns, rows] = [width / scale, height / scale];

    const from = this.#nearestCopy(this.#last?.head ?? head, head);
    const moved = Math.hypot(head.x - from.x, head.y - from.y) - 2 * elapsedMs / scene.intervalMs;
    const lead = (side: number): number => Math.min(LEAD.ms / this.#stepMs, LEAD.mostShare * side);
    camera.follow(
      head,
      calm ? undefined : scene.way,
      moved > LONGEST_SWEEP_CELLS ? Infinity : elapsedMs,
      scene.intervalMs,
      {
        x: lead(columns),
        y: lead(rows),
        swingMs: Math.min(LEAD.mostSwingMs, LEAD.swingSteps * this.#stepMs),
      },
    );

    // The corner of cell (0, 0) is on a whole pixel, so that the ground is copied and not resampled.
    const corner = (centre: number, shown: number, side: number): number =>
      Math.round(scale * (shown / 2 - this.#keptInside(centre + 0.5, shown, side)));
    const left = corner(camera.x.centre, columns, scene.board.width);
    const top = corner(camera.y.centre, rows, scene.board.height);
    this.#view.read(frame, {
      left: Math.floor(-left / scale) - MARGIN_CELLS,
      top: Math.floor(-top / scale) - MARGIN_CELLS,
      columns: Math.ceil(columns) + 1 + 2 * MARGIN_CELLS,
      rows: Math.ceil(rows) + 1 + 2 * MARGIN_CELLS,
    }, SLACK_CELLS);
    return { scale, left: left + scale / 2, top: top + scale / 2 };
  }

  /** The middle of the screen along one axis. A level that is narrow enough stays in the middle. */
  #keptInside(centre: number, shown: number, side: number): number {
    if (this.scene.board.wraps) return centre;
    if (side <= shown) return side / 2;
    const least = shown * (0.5 - MOST_OUTSIDE_SHARE);
    return Math.max(least, Math.min(side - least, centre));
  }

  #paintZoomedOut(frame: Frame, close: Projection, head: Position, markers: Marker[]): Projection {
    const { context, width, height } = frame;
    const { left, top, columns, rows } = this.#view.area;
    const projection = this.#zoom.between(close, this.#overview.projection(frame));
    this.#overview.draw(frame, projection);
    if (this.#zoom.level < 1 && projection.scale >= FAR_SCALE * close.scale) {
      project(context, projection);
      context.beginPath();
      context.rect(left + 0.5, top + 0.5, columns - 2, rows - 2);
      context.clip();
      this.#view.paint(frame, projection, close.scale);
    } else {
      context.resetTransform();
      drawOnMap(frame, projection, { x: 0, y: 0, width, height }, head, markers);
    }
    return projection;
  }

  #nearestCopy({ x, y }: Position, to: Position): Position {
    const { width, height, wraps } = this.scene.board;
    return wraps ? { x: nearestCopy(x, width, to.x), y: nearestCopy(y, height, to.y) } : { x, y };
  }
}
