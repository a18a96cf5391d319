import type { Box } from "../../geometry.ts";
import { type Frame, project, type Projection } from "../../painter.ts";
import type { Palette } from "../../palette.ts";
import { fillOval } from "../../shapes.ts";
import type { CloseView } from "../close_view.ts";
import { drawMarkers, type Marker, pixelAt } from "../markers.ts";
import type { WorldLook } from "../world_look.ts";
import { Minimap } from "./minimap.ts";
import { Overview } from "./overview.ts";
import { wholeWorldWanted, Zoom } from "./zoom.ts";

/** Drawn smaller than this share of the close view, the world is a map: no detail, and marks on it. */
const FAR_SCALE = 1 / 3;
const DIAMOND = new Path2D("M1 0L0 1L-1 0L0 -1Z");
const MARK_CSS_PX = 4.5;
const MARK_SHARE_OF_MAP = 0.013;

/** All that shows more of a world than the close view: the minimap, or the zoom out to the whole. */
export class Maps {
  readonly #zoom = new Zoom();
  #palette?: Palette;
  #minimap!: Minimap;
  #overview!: Overview;

  constructor(private readonly look: WorldLook, private readonly close: CloseView) {}

  get zoomedOut(): boolean {
    return this.#zoom.level > 0;
  }

  get #over(): boolean {
    return this.look.scene.status !== "running";
  }

  /** Comes first in every frame. An infinite `elapsedMs` starts afresh. */
  advance({ palette, fastForwarding, calm }: Frame, elapsedMs: number): void {
    const { look } = this;
    if (elapsedMs === Infinity || palette !== this.#palette) {
      const subject = {
        colourAt: look.mapColour.bind(look, palette),
        version: (): number => look.scene.version,
      };
      this.#palette = palette;
      this.#minimap = new Minimap(look, subject);
      this.#overview = new Overview(look.board, subject);
    }
    this.#zoom.advance(
      fastForwarding || wholeWorldWanted.get(look.scene),
      this.#over,
      elapsedMs,
      calm,
    );
  }

  paintMinimap(frame: Frame, markers: readonly Marker[]): void {
    const { projection, box } = this.#minimap.draw(frame, this.close.head);
    this.#paintMarks(frame, projection, box, markers);
  }

  /** Covers the whole canvas, with the close view set into it. */
  paintOverview(frame: Frame, markers: readonly Marker[]): Projection {
    const { context, width, height } = frame;
    const { close, close: { area } } = this;
    const whole = this.#overview.projection(frame, this.#over);
    const projection = this.#zoom.between(close.projection, whole);
    const isFar = projection.scale < FAR_SCALE * close.projection.scale;
    this.#overview.draw(frame, projection);

    project(context, projection);
    context.save();
    context.beginPath();
    context.rect(area.left + 0.5, area.top + 0.5, area.columns - 2, area.rows - 2);
    context.clip();
    if (!isFar) close.paintGround(frame, projection);
    close.paintSnakes(frame, projection, markers[0]);
    context.restore();
    this.look.paintOnOverview(frame, projection);
    context.resetTransform();
    if (isFar) this.#paintMarks(frame, projection, { x: 0, y: 0, width, height }, markers);
    return projection;
  }

  /** The player as a dot and the markers as diamonds, or at the map's edge as arrows. */
  #paintMarks(frame: Frame, projection: Projection, box: Box, markers: readonly Marker[]): void {
    const { context, palette } = frame;
    const { head } = this.close;
    const size = Math.max(MARK_CSS_PX * frame.pixelRatio, MARK_SHARE_OF_MAP * box.height);
    drawMarkers(frame, { projection, box, size }, head, markers, DIAMOND);
    const { x, y } = pixelAt(projection, head);
    fillOval(context, palette.pupil, x, y, size);
    fillOval(context, palette.eye, x, y, 0.8 * size);
    fillOval(context, palette.snakeBody, x, y, 0.55 * size);
  }
}
