// The pictures of the games of many snakes. Each is drawn around the origin, a unit across and facing right.

import { Character } from "../../../core-as/abi/crowd.ts";
import type { Frame } from "../painter.ts";
import { fillOval, fillPath, starPath, strokePath } from "../shapes.ts";
import { squareStamp, type Stamp, turnedStamps } from "../world/mod.ts";

/** Skins share these many colours. It is a multiple of the characters, so a colour tells one. */
const COLOURS = 9;

/** The outline of each character's head, by `Character`: small and round, an arrow, and blunt. */
export const SKULLS: readonly string[] = [
  "M-.4 0A.44 .44 0 1 1 -.4 .01",
  "M.68 0L0 .54L-.52 .56L-.34 0L-.52 -.56L0 -.54Z",
  "M-.2 -.5H.26Q.54 -.5 .54 -.2V.2Q.54 .5 .26 .5H-.2Q-.46 .5 -.46 0T-.2 -.5",
];

/** Strokes: spots, bands, chevrons, diamonds and crosses. With three heads, no two skins are alike. */
export const PATTERNS: readonly string[] = [
  "M-.1 0a.1 .1 0 1 1 0 .01",
  "M-.16 -.26V.26M.16 -.26V.26",
  "M-.16 -.24L.16 0L-.16 .24",
  "M-.34 0L0 -.24L.34 0L0 .24Z",
  "M-.2 -.2L.2 .2M.2 -.2L-.2 .2",
];

const mirrored = (half: string): Path2D => {
  const path = new Path2D(half);
  path.addPath(new Path2D(half), { d: -1 });
  return path;
};

/** Wide eyes that look back, a glare, and a drowsy look. Each has a skull, whites and pupils. */
const FACES = [
  ["M-.14 .25a.22 .22 0 1 1 0 .01", "M-.07 .27a.08 .08 0 1 1 0 .01"],
  ["M.28 .08L-.1 .4Q-.26 .06 .28 .08", "M-.05 .18a.08 .08 0 1 1 0 .01"],
  ["M.04 .06a.19 .19 0 1 1 0 .37Z", "M.08 .24a.09 .09 0 1 1 0 .01"],
].map((eyes, character) => [new Path2D(SKULLS[character]), ...eyes.map(mirrored)]);

/** The custom property, without its dashes, that holds a rival's colour. */
export function colourNameOf(skin: number): string {
  return `rival-${skin % COLOURS}`;
}

function drawGold({ context, palette }: Frame, shape: Path2D): void {
  strokePath(context, palette.pupil, 0.1, shape);
  fillPath(context, palette.prize, shape);
}

/** A soft light on the floor, and a glint on what `paint` puts in it. */
function glowing(tint: "food" | "prize", paint: Stamp["paint"]): Stamp {
  return squareStamp(1.4, (frame) => {
    const { context, palette } = frame;
    context.globalAlpha = 0.16;
    for (const radius of [0.7, 0.52]) fillOval(context, palette[tint], 0, 0, radius);
    context.globalAlpha = 1;
    paint(frame);
    fillOval(context, "#fffb", -0.09, -0.09, 0.1);
  });
}

/** The head of a rival with this skin, by `Way`. `tint` names a custom property. */
export function rivalHead(skin: number, tint: string, size: number): Stamp[] {
  return turnedStamps(2, ({ context, palette }) => {
    const face = FACES[skin % Character.Count];
    const colours = [palette.own(tint), palette.eye, palette.pupil];
    context.scale(size, size);
    strokePath(context, palette.pupil, 0.15, face[0]);
    face.forEach((part, layer) => fillPath(context, colours[layer], part));
  });
}

/** A pattern's strokes on a body, by `Way`. */
export function patternMarks(pattern: string): Stamp[] {
  return turnedStamps(
    0.9,
    ({ context, palette }) =>
      strokePath(context, palette.own("pattern"), 0.16, new Path2D(pattern)),
  );
}

export const STREAKS = turnedStamps(
  5.6,
  ({ context, palette }) =>
    strokePath(context, palette.prize, 0.16, mirrored("M-.5 .76H-2M-1.1 1.05H-1.7M-2.4 .76H-2.7")),
);

/** It stands upright, above the origin. */
export const CROWN = squareStamp(
  2.8,
  (frame) =>
    drawGold(
      frame,
      new Path2D("M-.36 -.62L-.46 -1.14L-.2 -.92L0 -1.26L.2 -.92L.46 -1.14L.36 -.62Z"),
    ),
);

export const FOOD = glowing(
  "food",
  ({ context, palette }) => fillOval(context, palette.food, 0, 0, 0.33),
);
export const REMAINS = glowing("prize", (frame) => drawGold(frame, starPath(4, 0.5, 0.26)));
