import { Cell } from "../../../core-as/abi/cell.ts";
import { type Frame, type Layer, project } from "../../draw/painter.ts";
import type { Palette } from "../../draw/palette.ts";
import { fillOval } from "../../draw/shapes.ts";
import { offscreen } from "../../draw/sprites.ts";
import { SIGHT_CELLS } from "../../draw/world/mod.ts";
import type { Board } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";

/** The most samples along a side: few enough to take them all in every frame. */
const RESOLUTION = 512;
const SHADES = 256;
/** Places in the table of colours, after the shades. */
const FIELD = SHADES;
const FOOD = SHADES + 1;
const NEVER = -Infinity;
/** A snake that laps the board often would flash, so the exposure grows as the square of that rate. */
const EXPOSURE_MS_AT_A_LAP_A_SECOND = 200;
const SHORTEST_EXPOSURE_MS = 16;
const CALM_EXPOSURE_MS = 300;
const LONGEST_EXPOSURE_MS = 1200;
/** With this many cells in sight, the camera has left the head. */
const ZOOMED_OUT_CELLS = 1.5 * SIGHT_CELLS;
const HEAD_CSS_PX = 5;
/** A head that moves farther than this between frames has no place worth marking. */
const MOST_STEPS_TO_MARK = 100;

/** As words of `ImageData`: the snake's shades from head to tail, then the field, then food. */
function coloursOf(palette: Palette): Uint32Array {
  const context = offscreen({ width: FOOD + 1, height: 1 });
  const gradient = context.createLinearGradient(0, 0, SHADES, 0);
  gradient.addColorStop(0, palette.prize);
  gradient.addColorStop(0.2, palette.snakeBody);
  gradient.addColorStop(1, palette.snakeShade);
  context.fillStyle = gradient;
  context.fillRect(0, 0, SHADES, 1);
  context.fillStyle = palette.field;
  context.fillRect(FIELD, 0, 1, 1);
  context.fillStyle = palette.food;
  context.fillRect(FOOD, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, FOOD + 1, 1).data.buffer);
}

/** A picture of a whole board. It costs the same however long the snake is, as it never follows it. */
class TimeLapse {
  readonly film: CanvasRenderingContext2D;
  readonly #shot: CanvasRenderingContext2D;
  readonly #image: ImageData;
  readonly #colours: Uint32Array;
  readonly #cellsPerSample: number;
  /** By sample, about the step at which the head came by. It gives the body its shade. */
  readonly #enteredAt: Float64Array;
  #last?: { step: number; timeMs: number; movedAtMs: number };

  constructor(readonly scene: Scene, readonly board: Board, readonly first: Frame) {
    this.#cellsPerSample = Math.ceil(Math.max(board.width, board.height) / RESOLUTION);
    const columns = Math.ceil(board.width / this.#cellsPerSample);
    const rows = Math.ceil(board.height / this.#cellsPerSample);
    this.film = offscreen({ width: columns, height: rows });
    this.#shot = offscreen({ width: columns, height: rows });
    this.#image = new ImageData(columns, rows);
    this.#colours = coloursOf(first.palette);
    const midBody = scene.step - scene.length / 2;
    this.#enteredAt = new Float64Array(columns * rows).fill(midBody);
  }

  expose({ timeMs, calm }: Frame): void {
    const [last, step] = [this.#last, this.scene.step];
    const moved = step !== last?.step;
    this.#last = { step, timeMs, movedAtMs: moved ? timeMs : last.movedAtMs };
    if (timeMs - this.#last.movedAtMs > LONGEST_EXPOSURE_MS) return;
    if (moved) this.#shoot(step);
    if (last) {
      const elapsedMs = Math.max(1, timeMs - last.timeMs);
      const lapsASecond = (step - last.step) / (this.board.width * this.board.height) /
        (elapsedMs / 1000);
      const exposureMs = (calm ? CALM_EXPOSURE_MS : SHORTEST_EXPOSURE_MS) +
        lapsASecond ** 2 * EXPOSURE_MS_AT_A_LAP_A_SECOND;
      this.film.globalAlpha = 1 - Math.exp(-elapsedMs / Math.min(LONGEST_EXPOSURE_MS, exposureMs));
    }
    this.film.drawImage(this.#shot.canvas, 0, 0);
  }

  #shoot(step: number): void {
    const { board } = this;
    const [colours, enteredAt, stride] = [this.#colours, this.#enteredAt, this.#cellsPerSample];
    const pixels = new Uint32Array(this.#image.data.buffer);
    const length = this.scene.length;
    const shadesAStep = (SHADES - 1) / length;
    for (let y = 0, sample = 0; y < board.height; y += stride) {
      for (let x = 0; x < board.width; x += stride, sample++) {
        const cell = board.at(x, y);
        if (cell < Cell.Body) {
          enteredAt[sample] = NEVER;
          pixels[sample] = colours[cell === Cell.Free ? FIELD : FOOD];
          continue;
        }
        let age = Math.max(0, step - enteredAt[sample]);
        if (age > length) {
          // It was free at the last shot, or has been left and entered again since.
          age = enteredAt[sample] === NEVER ? 0 : age % length;
          enteredAt[sample] = step - age;
        }
        pixels[sample] = colours[age * shadesAStep | 0];
      }
    }
    this.#shot.putImageData(this.#image, 0, 0);
  }
}

/** Once speed has zoomed a large board out, replaces its map, which is taken slowly, with a moving picture. */
export function timeLapseLayer(scene: Scene): Layer {
  const board = scene.board;
  let lapse: TimeLapse | undefined;
  let lastStep = 0;

  return (frame, projection) => {
    const { context, width, height, round, palette } = frame;
    const cellsInSight = width * height / projection.scale ** 2;
    if (!frame.fastForwarding || cellsInSight < ZOOMED_OUT_CELLS) {
      lapse = undefined;
      return;
    }
    if (lapse?.first.round !== round || lapse.first.palette !== palette) {
      lapse = new TimeLapse(scene, board, frame);
    }
    lapse.expose(frame);
    project(context, projection);
    context.imageSmoothingEnabled = lapse.film.canvas.width > board.width * projection.scale;
    context.drawImage(lapse.film.canvas, -0.5, -0.5, board.width, board.height);

    const stepsSince = scene.step - lastStep;
    lastStep += stepsSince;
    if (stepsSince > MOST_STEPS_TO_MARK) return;
    const [x, y] = [scene.headX, scene.headY];
    const radius = HEAD_CSS_PX * frame.pixelRatio / projection.scale;
    fillOval(context, palette.pupil, x, y, radius);
    fillOval(context, palette.eye, x, y, 0.7 * radius);
  };
}
