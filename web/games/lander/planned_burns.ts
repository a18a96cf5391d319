import { Input } from "../../../core-as/abi/input.ts";
import { LanderField, LanderFigure, Parts } from "../../../core-as/games/lander/abi.ts";
import { type Layer, project } from "../../draw/painter.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Game } from "../../engine/game.ts";
import { openUnstarted } from "../../engine/open.ts";

// In the field's units.
const MIDDLE_X = LanderField.CraftLeft + LanderField.CraftWidth / 2;
const BAND_WIDTH = 10;
const TICK_WIDTH = 30;
const LINE_WIDTH = 2;

/** A stretch of the descent with the engine on, between two heights in the field's units. */
export interface Burn {
  readonly top: number;
  readonly bottom: number;
}

function heightOf(scene: Scene): number {
  return Math.max(0, scene.figure(LanderFigure.Height) / Parts.Height);
}

/** Finds where the plan burns by flying it in `trial`, a spare game with the same setup. */
export function plannedBurns(game: Game, trial: Game): Burn[] {
  trial.restore(game.save());
  const burns: Burn[] = [];
  let passed: number[] = [];
  for (const input of [...game.sceneOf(0).plannedInputs(), Input.None]) {
    if (input === Input.Thrust || passed.length > 0) passed.push(heightOf(trial.sceneOf(0)));
    if (input !== Input.Thrust && passed.length > 0) {
      burns.push({ top: Math.max(...passed), bottom: Math.min(...passed) });
      passed = [];
    }
    trial.step(input === Input.Thrust ? "thrust" : "none");
  }
  return burns;
}

/** Draws the way down as a dotted line, and each burn to come as a band between two ticks. */
export async function burnsLayer(game: Game, signal: AbortSignal): Promise<Layer> {
  const scene = game.sceneOf(0);
  const trial = await openUnstarted(game, { revision: game.revision, pilot: true });
  if (signal.aborted) trial.close();
  else signal.addEventListener("abort", () => trial.close());
  let planned: { hash: string; burns: Burn[] } | undefined;

  return ({ context, palette }, projection) => {
    if (game.status !== "running") return;
    const { hash } = game;
    if (planned?.hash !== hash) planned = { hash, burns: plannedBurns(game, trial) };
    const fillBar = (width: number, top: number, bottom: number): void =>
      context.fillRect(MIDDLE_X - width / 2, LanderField.GroundY - top, width, top - bottom);
    const craft = heightOf(scene);
    project(context, projection);
    context.fillStyle = palette.own("lander-guide");
    for (let dot = 4; dot < Math.min(craft, LanderField.GroundY); dot += 5 * LINE_WIDTH) {
      fillBar(LINE_WIDTH, dot, dot - LINE_WIDTH);
    }
    context.fillStyle = palette.prize;
    for (const { top, bottom } of planned.burns) {
      context.globalAlpha = 0.45;
      fillBar(BAND_WIDTH, Math.min(top, craft), Math.min(bottom, craft));
      context.globalAlpha = 1;
      for (const end of [top, bottom]) if (end < craft) fillBar(TICK_WIDTH, end, end - LINE_WIDTH);
    }
  };
}
