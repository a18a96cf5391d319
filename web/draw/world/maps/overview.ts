import { type Frame, project, type Projection } from "../../painter.ts";
import type { Area } from "../sight.ts";
import { Chart, fitting, type MapLook } from "./chart.ts";

const RESOLUTION = 512;
const SAMPLES_PER_FRAME = 8192;
const MARGIN_SHARE = 0.03;
const RIM_CSS_PX = 3;

/** The picture of the whole world, for one round in one theme and size. */
export class Overview {
  readonly #area: Area;
  #chart?: Chart;

  constructor(private readonly look: MapLook) {
    this.#area = { left: 0, top: 0, columns: look.board.width, rows: look.board.height };
  }

  projection({ width, height }: Frame): Projection {
    const margin = MARGIN_SHARE * Math.min(width, height);
    const box = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
    return fitting(this.#area, box);
  }

  /** Covers the whole canvas. */
  draw(frame: Frame, projection: Projection): void {
    const { context, palette, width, height } = frame;
    const area = this.#area;
    this.#chart ??= new Chart(area, RESOLUTION, this.projection(frame).scale, this.look, palette);
    this.#chart.refresh(area, SAMPLES_PER_FRAME);
    context.fillStyle = palette.own("well");
    context.fillRect(0, 0, width, height);
    const rim = Math.max(1, RIM_CSS_PX * frame.pixelRatio / projection.scale);
    project(context, projection);
    context.fillStyle = palette.wall;
    context.fillRect(-0.5 - rim, -0.5 - rim, area.columns + 2 * rim, area.rows + 2 * rim);
    this.#chart.draw(context, projection);
  }
}
