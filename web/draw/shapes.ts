export type Context = CanvasRenderingContext2D;

export const FULL_TURN = 2 * Math.PI;

/** Adds a circle to a path, unjoined to what came before. */
export function addCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_TURN);
}

export function fillOval(
  context: Context,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number = radiusX,
  tilt = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, tilt, 0, FULL_TURN);
  context.fill();
}

export function fillPath(context: Context, colour: string, path: Path2D): void {
  context.fillStyle = colour;
  context.fill(path);
}

/** Strokes a path with round ends and corners. */
export function strokePath(context: Context, colour: string, width: number, path: Path2D): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.stroke(path);
}

/** A circle's outline around the origin. */
export function strokeRing(context: Context, colour: string, width: number, radius: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  addCircle(context, 0, 0, radius);
  context.stroke();
}

/** A star around the origin, with a point straight up. */
export function starPath(points: number, outerRadius: number, innerRadius: number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 ? innerRadius : outerRadius;
    const angle = corner * Math.PI / points;
    path.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}

/** Draws around the origin, at a place and size. */
export function drawAt(
  context: Context,
  x: number,
  y: number,
  size: number,
  draw: () => void,
): void {
  context.save();
  context.transform(size, 0, 0, size, x, y);
  draw();
  context.restore();
}

/** Browsers round or refuse tiny font sizes, so text is set at this size and scaled. */
const FONT_PX = 32;

/** Bold text centred on a point, `size` high in the context's units. */
export function fillLabel(
  context: Context,
  font: string,
  text: string,
  x: number,
  y: number,
  size: number,
): void {
  drawAt(context, x, y, size / FONT_PX, () => {
    context.font = `800 ${FONT_PX}px ${font}`;
    context.textAlign = "center";
    context.fillText(text, 0, 0.36 * FONT_PX);
  });
}
