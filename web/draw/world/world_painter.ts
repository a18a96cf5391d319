import type { Scene } from "../../engine/binding/scene.ts";
import { nearestCopy, type Position, type Size } from "../geometry.ts";
import { type Frame, type Painter, project, type Projection } from "../painter.ts";
import { fairSize } from "./camera.ts";
import { CloseView } from "./close_view.ts";
import { Minimap } from "./maps/minimap.ts";
import { Overview } from "./maps/overview.ts";
import { Zoom } from "./maps/zoom.ts";
import { drawMarkers, drawOnMap, type Marker } from "./markers.ts";
import type { WorldLook } from "./world_look.ts";

const ARROW_CSS_PX = 13;
/** Drawn smaller than this share of the close view, the world is a map: no detail, and marks on it. */
const FAR_SCALE = 1 / 3;

/** Draws a world larger than the screen, at the cost of what is in sight. */
export class WorldPainter implements Painter {
  readonly #close: CloseView;
  readonly #zoom = new Zoom();
  #minimap!: Minimap;
  #overview!: Overview;
  #last?: Frame;
  #markers: readonly Marker[] = [];
  #markersVersion?: number;

  constructor(private readonly look: WorldLook) {
    this.#close = new CloseView(look);
  }

  fit(room: Size): Size {
    return fairSize(room);
  }

  paint(frame: Frame): Projection {
    const close = this.#close;
    const last = this.#last;
    const elapsedMs = last?.round === frame.round
      ? Math.max(0, frame.timeMs - last.timeMs)
      : Infinity;
    this.#last = frame;
    this.look.observe(frame);
    close.follow(frame, elapsedMs);
    this.#zoom.advance(frame, this.look.scene, elapsedMs);
    const isAfresh = elapsedMs === Infinity || frame.palette !== last?.palette;
    if (elapsedMs === Infinity) this.#minimap = new Minimap(this.look);
    if (isAfresh) this.#overview = new Overview(this.look);

    const { version } = this.look.scene;
    if (isAfresh || version !== this.#markersVersion) this.#markers = this.look.markers(frame);
    this.#markersVersion = version;
    const markers = this.#markers;
    frame.context.imageSmoothingEnabled = false;
    if (this.#zoom.level > 0) return this.#paintZoomedOut(frame, markers);

    const { projection, head } = close;
    const nearest = markers.map((marker) => this.#nearestCopy(marker, head));
    close.paintGround(frame, projection);
    close.paintSnakes(frame, projection, nearest[0]);
    this.look.paintOverSnakes(frame, projection);
    frame.context.resetTransform();
    if (frame.still) return projection;
    this.#minimap.draw(frame, head, markers);
    const box = { x: 0, y: 0, width: frame.width, height: frame.height };
    const reach = this.look.arrowReach * projection.scale;
    // Near the head it is easily seen, and should hide little.
    const size = Math.min(ARROW_CSS_PX * frame.pixelRatio, reach / 8);
    drawMarkers(frame, { projection, box, size, reach }, head, nearest);
    return projection;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    frame.context.save();
    if (this.#zoom.level > 0) this.#clipToCloseView(frame, projection);
    this.#close.paintGhost(frame, projection, ghost);
    frame.context.restore();
  }

  /** Covers the whole canvas, with the close view set into it. */
  #paintZoomedOut(frame: Frame, markers: readonly Marker[]): Projection {
    const { context, width, height } = frame;
    const close = this.#close;
    const { head } = close;
    const whole = this.#overview.projection(frame);
    const projection = this.#zoom.between(close.projection, whole);
    const isFar = projection.scale < FAR_SCALE * close.projection.scale;
    this.#overview.draw(frame, projection);

    context.save();
    this.#clipToCloseView(frame, projection);
    if (!isFar) close.paintGround(frame, projection);
    close.paintSnakes(frame, projection, markers[0]);
    context.restore();
    project(context, projection);
    this.look.paintOnOverview(frame, projection);
    context.resetTransform();
    if (isFar) drawOnMap(frame, projection, { x: 0, y: 0, width, height }, head, markers);
    return projection;
  }

  #clipToCloseView({ context }: Frame, projection: Projection): void {
    const { area } = this.#close;
    project(context, projection);
    context.beginPath();
    context.rect(area.left + 0.5, area.top + 0.5, area.columns - 2, area.rows - 2);
    context.clip();
    if (this.#zoom.level === 1) {
      // What lies beyond the board would stick out of the whole world's picture.
      context.beginPath();
      context.rect(-1, -1, this.look.board.width + 1, this.look.board.height + 1);
      context.clip();
    }
  }

  /** On a board that wraps, the shortest way to a marker may cross an edge. */
  #nearestCopy(marker: Marker, head: Position): Marker {
    const { width, height, wraps } = this.look.board;
    if (!wraps) return marker;
    const [x, y] = [nearestCopy(marker.x, width, head.x), nearestCopy(marker.y, height, head.y)];
    return { ...marker, x, y };
  }
}
