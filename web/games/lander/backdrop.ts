import { LanderField } from "../../../core-as/games/lander/abi.ts";
import { type Frame, project, type Projection } from "../../draw/painter.ts";
import { type Context, drawAt, fillOval, fillPath } from "../../draw/shapes.ts";
import { speckles } from "../../draw/speckle.ts";
import { offscreen } from "../../draw/sprites.ts";

export const CRAFT_X = LanderField.CraftLeft + LanderField.CraftWidth / 2;

const POINTS_PER_STAR = 200;
const ROUND_BRIGHTNESS = 0.3;
const CONTINENTS = new Path2D(
  "M-.7 -.5Q-.2 -.9 0 -.5T-.3 0T-.2 .6Q-.6 .4 -.5 0ZM.3 -.3Q.8 -.6 .9 0T.4 .5Q.5 .1 .3 -.3",
);

/** All that never moves: sky, stars, the Earth, far hills and the ground. It covers the whole canvas. */
export function makeBackdrop(frame: Frame, projection: Projection): HTMLCanvasElement {
  const { width, height, palette } = frame;
  const context = offscreen(frame, { alpha: false });
  const { scale } = projection;
  const [left, top] = [-projection.left / scale, -projection.top / scale];
  const [across, skyHeight] = [width / scale, LanderField.GroundY - top];
  const random = speckles();

  // One column, stretched: a gradient over the whole canvas takes longer than all the rest.
  const column = offscreen({ width: 1, height });
  const sky = column.createLinearGradient(0, 0, 0, skyHeight * scale);
  sky.addColorStop(0, palette.own("lander-sky"));
  sky.addColorStop(1, palette.own("lander-horizon"));
  column.fillStyle = sky;
  column.fillRect(0, 0, 1, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(column.canvas, 0, 0, width, height);

  project(context, projection);
  context.fillStyle = palette.own("lander-star");
  for (let stars = across * skyHeight / POINTS_PER_STAR; stars > 0; stars--) {
    const brightness = random() ** 5;
    const [x, y] = [left + random() * across, top + random() * skyHeight];
    context.globalAlpha = 0.3 + 0.7 * brightness;
    // Most are too small to have a shape, and a square costs a tenth of a disc.
    if (brightness < ROUND_BRIGHTNESS) context.fillRect(x, y, 0.65 + brightness, 0.65 + brightness);
    else fillOval(context, palette.own("lander-star"), x, y, 0.35 + 0.55 * brightness);
  }
  context.globalAlpha = 1;

  drawAt(context, left + 0.16 * across, top + 0.3 * skyHeight, 19, () => drawEarth(context, frame));
  drawHills(context, palette.own("lander-hills"), left, across, random);

  context.fillStyle = palette.own("lander-ground");
  context.fillRect(left, LanderField.GroundY, across, LanderField.Height);
  for (let x = left; x < left + across; x += 16 + 30 * random()) {
    const [y, radius] = [LanderField.GroundY + 10 + 16 * random(), 4 + 8 * random()];
    fillOval(context, "#0002", x, y, radius, radius / 4);
    fillOval(context, "#0001", x, y - radius / 12, radius * 0.85, radius / 6);
  }
  return context.canvas;
}

function drawEarth(context: Context, { palette }: Frame): void {
  fillOval(context, "#8cf2", 0, 0, 1.14);
  fillOval(context, palette.own("lander-sea"), 0, 0, 1);
  context.clip();
  fillPath(context, "#fff8", CONTINENTS);
  fillOval(context, "#001a", 0.75, 0.6, 1.15);
}

function drawHills(
  context: Context,
  colour: string,
  left: number,
  across: number,
  random: () => number,
): void {
  context.fillStyle = colour;
  for (const rise of [34, 16]) {
    context.beginPath();
    context.moveTo(left, LanderField.Height);
    for (let x = left; x < left + across + 50; x += 14 + 26 * random()) {
      context.lineTo(x, LanderField.GroundY - rise * (0.25 + 0.75 * random()));
    }
    context.lineTo(left + across + 50, LanderField.Height);
    context.fill();
    context.fillStyle = "#fff2";
  }
}
