// Each of these is drawn around the origin, a unit across and facing right.

import { Character } from "../../../core-as/games/arena/abi.ts";
import type { Frame } from "../../draw/painter.ts";
import { fillOval, fillPath, starPath, strokePath, strokeRing } from "../../draw/shapes.ts";

/** Skins share these many colours. It is a multiple of the characters, so a colour tells one. */
const COLOURS = 9;

/** The outline of each character's head, by `Character`: small and round, an arrow, and blunt. */
export const SKULLS: readonly string[] = [
  "M-.4 0A.44 .44 0 1 1 -.4 .01",
  "M.68 0L0 .54L-.52 .56L-.34 0L-.52 -.56L0 -.54Z",
  "M-.2 -.5H.26Q.54 -.5 .54 -.2V.2Q.54 .5 .26 .5H-.2Q-.46 .5 -.46 0T-.2 -.5",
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

const STREAKS = mirrored("M-.5 .66H-2M-1.1 .95H-1.7M-2.4 .66H-2.7");
const CROWN = new Path2D("M-.36 -.62L-.46 -1.14L-.2 -.92L0 -1.26L.2 -.92L.46 -1.14L.36 -.62Z");
const MORSEL = starPath(4, 0.42, 0.24);

/** The custom property, without its dashes, that holds a rival's colour. */
export function colourNameOf(skin: number): string {
  return `rival-${skin % COLOURS}`;
}

export function drawRivalHead({ context, palette }: Frame, skin: number, colour: string): void {
  const colours = [colour, palette.eye, palette.pupil];
  FACES[skin % Character.Count].forEach((part, layer) => fillPath(context, colours[layer], part));
}

export function drawBoost({ context, palette }: Frame): void {
  strokePath(context, palette.prize, 0.16, STREAKS);
}

/** Only this player's snake wears a ring. */
export function drawRing({ context, palette }: Frame): void {
  strokeRing(context, palette.snakeHead, 0.1, 1);
}

function drawGold({ context, palette }: Frame, shape: Path2D): void {
  strokePath(context, palette.pupil, 0.1, shape);
  fillPath(context, palette.prize, shape);
}

/** It stands upright, above the origin. */
export function drawCrown(frame: Frame): void {
  drawGold(frame, CROWN);
}

export function drawRemains(frame: Frame): void {
  drawGold(frame, MORSEL);
  fillOval(frame.context, "#fff9", -0.05, -0.05, 0.09);
}
