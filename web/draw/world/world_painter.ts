import type { Scene } from "../../engine/binding/scene.ts";
import { nearestCopy, type Position, type Size } from "../geometry.ts";
import type { Frame, Painter, Projection } from "../painter.ts";
import { fairSize } from "./camera.ts";
import { CloseView } from "./close_view.ts";
import { Maps } from "./maps/maps.ts";
import { drawMarkers, type Marker } from "./markers.ts";
import type { WorldLook } from "./world_look.ts";

const ARROW_CSS_PX = 13;

/** Draws a world larger than the screen, at the cost of what is in sight. */
export class WorldPainter implements Painter {
  readonly #close: CloseView;
  readonly #maps: Maps;
  #last?: Frame;

  constructor(private readonly look: WorldLook) {
    this.#close = new CloseView(look);
    this.#maps = new Maps(look, this.#close);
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
    this.#maps.advance(frame, elapsedMs);

    const markers = this.look.markers(frame);
    frame.context.imageSmoothingEnabled = false;
    if (this.#maps.zoomedOut) return this.#maps.paintOverview(frame, markers);

    const { projection, head } = close;
    const nearest = markers.map((marker) => this.#nearestCopy(marker, head));
    close.paintGround(frame, projection);
    close.paintSnakes(frame, projection, nearest[0]);
    frame.context.resetTransform();
    if (!frame.still) this.#maps.paintMinimap(frame, markers);
    const box = { x: 0, y: 0, width: frame.width, height: frame.height };
    const size = ARROW_CSS_PX * frame.pixelRatio;
    if (!frame.still) drawMarkers(frame, { projection, box, size }, head, nearest);
    return projection;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    this.#close.paintGhost(frame, projection, ghost);
  }

  /** On a board that wraps, the shortest way to a marker may cross an edge. */
  #nearestCopy(marker: Marker, head: Position): Marker {
    const { width, height, wraps } = this.look.board;
    if (!wraps) return marker;
    const [x, y] = [nearestCopy(marker.x, width, head.x), nearestCopy(marker.y, height, head.y)];
    return { ...marker, x, y };
  }
}
