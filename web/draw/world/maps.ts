import type { Board } from "../../engine/board.ts";
import type { Position } from "../head.ts";
import { type Frame, project, type Projection } from "../painter.ts";
import { fillOval } from "../shapes.ts";
import { Chart, type ColourAt } from "./chart.ts";
import { type Box, drawMarkers, type Marker, pixelAt } from "./markers.ts";
import type { Area } from "./sight.ts";

const MINIMAP = { resolution: 160, shareOfScreen: 0.19, insetCssPx: 8 };
const OVERVIEW = { resolution: 512, samplesPerFrame: 8192 };
/** A minimap that scrolls is sampled this much wider than it shows, as it moves on between pictures. */
const SCROLL_MARGIN = 1.25;
const DIAMOND = new Path2D("M1 0L0 1L-1 0L0 -1Z");
const MARK_CSS_PX = 4.5;
const MARK_SHARE_OF_MAP = 0.013;

/** The projection that puts an area in the middle of a box, by default as large as fits. */
function fitting(
  { left, top, columns, rows }: Area,
  box: Box,
  scale: number = Math.min(box.width / columns, box.height / rows),
): Projection {
  return {
    scale,
    left: box.x + box.width / 2 - (left + (columns - 1) / 2) * scale,
    top: box.y + box.height / 2 - (top + (rows - 1) / 2) * scale,
  };
}

/** The minimap and the picture of the whole world, for one round in one theme and size. */
export class Maps {
  #minimap?: Chart;
  #overview?: Chart;

  constructor(
    private readonly board: Board,
    private readonly minimap: { span: number; samplesPerFrame: number },
    private readonly colourAt: ColourAt,
  ) {}

  /** With `aside`, it leaves room for the result: at the foot when upright, and otherwise at the left. */
  wholeProjection({ width, height }: Frame, aside = false): Projection {
    const margin = 0.03 * Math.min(width, height);
    const box = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
    const { scale, left, top } = fitting(this.#around({ x: 0, y: 0 }, Infinity), box);
    if (!aside) return { scale, left, top };
    return { scale, left: 2 * left - margin - scale / 2, top: margin + scale / 2 };
  }

  drawWhole(frame: Frame, projection: Projection): void {
    const { context, palette, width, height } = frame;
    const { scale } = this.wholeProjection(frame);
    const area = this.#around({ x: 0, y: 0 }, Infinity);
    if (!this.#overview) {
      this.#overview = new Chart(area, OVERVIEW.resolution, scale, this.colourAt);
      this.#overview.prime(palette.field);
    }
    this.#overview.refresh(area, OVERVIEW.samplesPerFrame);
    context.fillStyle = palette.own("well");
    context.fillRect(0, 0, width, height);
    const rim = Math.max(1, 3 * frame.pixelRatio / projection.scale);
    project(context, projection);
    context.fillStyle = palette.wall;
    context.fillRect(-0.5 - rim, -0.5 - rim, area.columns + 2 * rim, area.rows + 2 * rim);
    this.#overview.draw(context, projection);
  }

  /** Draws it in the top right corner, lets `decorate` add to it in units of cells, and says where. */
  drawMinimap(
    frame: Frame,
    head: Position,
    decorate: (projection: Projection) => void,
  ): [Projection, Box] {
    const { context, palette, pixelRatio } = frame;
    const area = this.#around(head, this.minimap.span);
    const scale = MINIMAP.shareOfScreen * Math.sqrt(frame.width * frame.height) /
      Math.max(area.columns, area.rows);
    const [width, height] = [Math.ceil(area.columns * scale), Math.ceil(area.rows * scale)];
    const inset = Math.round(MINIMAP.insetCssPx * pixelRatio);
    const box = { x: frame.width - inset - width, y: inset, width, height };
    const projection = fitting(area, box, scale);

    // At the start, and when a replay jumps, there is nothing to show until a whole picture is taken.
    const sampled = this.#around(head, this.minimap.span * SCROLL_MARGIN);
    const usable = this.#minimap?.covers(area.left + area.columns / 2, area.top + area.rows / 2);
    const chart = this.#minimap = usable
      ? this.#minimap!
      : new Chart(sampled, MINIMAP.resolution, scale, this.colourAt);
    chart.refresh(sampled, usable ? this.minimap.samplesPerFrame : Infinity);

    const rim = Math.round(2 * pixelRatio);
    context.fillStyle = palette.ink;
    context.fillRect(box.x - rim, box.y - rim, width + 2 * rim, height + 2 * rim);
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, width, height);
    context.clip();
    chart.draw(context, projection);
    project(context, projection);
    decorate(projection);
    context.restore();
    return [projection, box];
  }

  /** The player as a dot and the markers as diamonds, or at the map's edge as arrows. */
  drawMarks(
    frame: Frame,
    projection: Projection,
    box: Box,
    head: Position,
    markers: readonly Marker[],
  ): void {
    const { context, palette } = frame;
    const size = Math.max(MARK_CSS_PX * frame.pixelRatio, MARK_SHARE_OF_MAP * box.height);
    drawMarkers(frame, { projection, box, size }, head, markers, DIAMOND);
    const { x, y } = pixelAt(projection, head);
    fillOval(context, palette.pupil, x, y, size);
    fillOval(context, palette.eye, x, y, 0.8 * size);
    fillOval(context, palette.snakeBody, x, y, 0.55 * size);
  }

  /** At most `span` cells each way, as nearly centred on a point as the board allows. */
  #around({ x, y }: Position, span: number): Area {
    const { width, height } = this.board;
    const [columns, rows] = [Math.min(span, width), Math.min(span, height)];
    return {
      left: Math.max(0, Math.min(x - columns / 2, width - columns)),
      top: Math.max(0, Math.min(y - rows / 2, height - rows)),
      columns,
      rows,
    };
  }
}
