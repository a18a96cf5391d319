// How a flight ends, in the field's units, around the point where the craft met the ground.

import { LanderFigure, Parts } from "../../../core-as/games/lander/abi.ts";
import type { Frame } from "../../draw/painter.ts";
import { drawAt, fillOval, fillPath, strokePath } from "../../draw/shapes.ts";
import { speckles } from "../../draw/speckle.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { drawCabin, drawCraft, drawDust, drawStage, DUST_HEIGHT } from "./craft.ts";

const BROKEN_LEG = new Path2D("M-6 -1L2 -7L7 -1");
const FLAG_POLE = new Path2D("M0 0V-26");
const FLAG = new Path2D("M0 -26L14 -21.5L0 -17Z");
const SHARDS = 14;
const SETTLING_MS = 800;

export function drawTouchdown(frame: Frame, scene: Scene, sinceMs: number): void {
  const settled = frame.calm ? 1 : Math.min(1, Math.max(0, sinceMs) / SETTLING_MS);
  if (scene.figure(LanderFigure.Safe)) drawLanded(frame, settled);
  else drawWreck(frame, -scene.figure(LanderFigure.Speed) / Parts.Speed, settled);
}

/** `settled` runs from 0 at touchdown to 1, when all is at rest. */
function drawLanded(frame: Frame, settled: number): void {
  drawDust(frame, DUST_HEIGHT * settled);
  drawCraft(frame);
  drawAt(frame.context, -32, 0, settled, () => {
    strokePath(frame.context, frame.palette.own("lander-hull"), 1, FLAG_POLE);
    fillPath(frame.context, frame.palette.own("lander-safe"), FLAG);
  });
}

/** The pieces fly further for a greater `speed`. */
function drawWreck(frame: Frame, speed: number, settled: number): void {
  const { context, palette, timeMs, calm } = frame;
  const reach = Math.min(110, 22 + 3 * speed);
  const thrown = (share: number, turn: number, draw: () => void): void => {
    const lift = 3 * Math.abs(share) * reach * settled * (1 - settled);
    drawAt(context, share * reach * settled, -lift, 1, () => {
      context.rotate(turn * settled);
      draw();
    });
  };
  for (let puff = 0; puff < 6; puff++) {
    const age = ((calm ? 0 : timeMs / 3000) + puff / 6) % 1;
    context.globalAlpha = 0.3 * settled * (1 - age);
    fillOval(context, palette.own("lander-hull"), 12 * age * age, -8 - 52 * age, 3 + 8 * age);
  }
  context.globalAlpha = 1 - settled;
  fillOval(context, palette.own("lander-flame"), 0, -8, reach * 0.5 * Math.sqrt(settled));
  context.globalAlpha = 1;
  fillOval(context, "#0006", 0, 3, 14 + reach / 5, 3);
  thrown(0, 0.3, () => drawAt(context, 0, 9, 1, () => drawStage(frame)));
  thrown(-0.5, -2, () => drawAt(context, 5, 22, 1, () => drawCabin(frame)));
  for (const share of [-0.85, 0.6]) {
    thrown(share, 0, () => strokePath(context, palette.own("lander-hull"), 1.4, BROKEN_LEG));
  }
  const random = speckles();
  for (let shard = 0; shard < SHARDS; shard++) {
    context.fillStyle = palette.own(shard % 2 ? "lander-foil" : "lander-flame");
    thrown(2 * random() - 1, 9 * random(), () => context.fillRect(-1.5, -1, 3, 2));
  }
}
