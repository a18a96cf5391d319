import type { Board } from "../../../engine/binding/board.ts";
import type { Position } from "../../geometry.ts";
import type { Frame } from "../../painter.ts";
import { drawOnMap, type Marker } from "../markers.ts";
import type { Area } from "../sight.ts";
import { Chart, fitting, type MapLook } from "./chart.ts";

const RESOLUTION = 160;
const SHARE_OF_SCREEN = 0.19;
const INSET_CSS_PX = 8;
const RIM_CSS_PX = 2;
/** A minimap that scrolls is sampled this much wider than it shows, as it moves on between pictures. */
const SCROLL_MARGIN = 1.25;

/** At most `span` cells each way, as nearly centred on a point as the board allows. */
function areaAround({ width, height }: Board, { x, y }: Position, span: number): Area {
  const columns = Math.min(span, width), rows = Math.min(span, height);
  return {
    left: Math.max(0, Math.min(x - columns / 2, width - columns)),
    top: Math.max(0, Math.min(y - rows / 2, height - rows)),
    columns,
    rows,
  };
}

/** The small map in the top right corner, for one round. */
export class Minimap {
  #chart?: Chart;
  /** After a change of size, the old chart is stretched until this one is whole. */
  #resized?: Chart;

  constructor(private readonly look: MapLook) {}

  draw(frame: Frame, head: Position, markers: readonly Marker[]): void {
    const { context, palette, pixelRatio } = frame;
    const { board, minimapSpan, minimapSamplesPerFrame } = this.look;
    const area = areaAround(board, head, minimapSpan);
    const scale = SHARE_OF_SCREEN * Math.sqrt(frame.width * frame.height) /
      Math.max(area.columns, area.rows);
    const width = Math.ceil(area.columns * scale), height = Math.ceil(area.rows * scale);
    const inset = Math.round(INSET_CSS_PX * pixelRatio);
    const box = { x: frame.width - inset - width, y: inset, width, height };
    const projection = fitting(area, box, scale);

    const sampled = areaAround(board, head, minimapSpan * SCROLL_MARGIN);
    let chart = this.#chart;
    const isInPlace = chart?.covers(area.left + area.columns / 2, area.top + area.rows / 2);
    if (!chart || !isInPlace || (chart.cellPx === scale && chart.palette !== palette)) {
      // At the start, in a new theme and when a replay jumps, there is nothing to show meanwhile.
      chart = new Chart(sampled, RESOLUTION, scale, this.look, palette);
      chart.takeWhole(sampled);
    } else if (chart.cellPx === scale) chart.refresh(sampled, minimapSamplesPerFrame);
    else {
      if (this.#resized?.palette !== palette) {
        this.#resized = new Chart(sampled, RESOLUTION, scale, this.look, palette);
      }
      this.#resized.refresh(sampled, minimapSamplesPerFrame);
      if (!this.#resized.isBeingTaken) chart = this.#resized;
    }
    this.#chart = chart;

    const rim = Math.round(RIM_CSS_PX * pixelRatio);
    context.fillStyle = palette.ink;
    context.fillRect(box.x - rim, box.y - rim, width + 2 * rim, height + 2 * rim);
    // Where frames are few, the map scrolls past the edge of its picture before the next is whole.
    if (
      !chart.covers(area.left, area.top) ||
      !chart.covers(area.left + area.columns - 1, area.top + area.rows - 1)
    ) {
      context.fillStyle = palette.field;
      context.fillRect(box.x, box.y, width, height);
    }
    chart.copy(context, projection, box);
    drawOnMap(frame, projection, box, head, markers);
  }
}
