import { Input } from "../../../core-as/abi/input.ts";
import { LanderField, LanderSlot, Parts } from "../../../core-as/abi/lander.ts";
import type { Core } from "../../engine/core.ts";
import { Game } from "../../engine/game.ts";
import { plannedInputs } from "../../engine/plan.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { type Layer, project } from "../painter.ts";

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

function heightOf(core: Core): number {
  return Math.max(0, core.own(LanderSlot.Height) / Parts.Height);
}

/** Finds where the plan burns by flying it in `spare`, a core with the same setup. */
export function plannedBurns(game: Game, core: Core, spare: Core): Burn[] {
  const trial = new Game(spare);
  trial.restart(game.seed);
  new Playback(trial, game.replay()).advance();
  const burns: Burn[] = [];
  let passed: number[] = [];
  for (const input of [...plannedInputs(core), Input.None]) {
    if (input === Input.Thrust || passed.length > 0) passed.push(heightOf(spare));
    if (input !== Input.Thrust && passed.length > 0) {
      burns.push({ top: Math.max(...passed), bottom: Math.min(...passed) });
      passed = [];
    }
    trial.step(input === Input.Thrust ? "thrust" : "none");
  }
  return burns;
}

/** Draws the way down as a dotted line, and each burn to come as a band between two ticks. */
export function burnsLayer(game: Game, core: Core, spare: Core): Layer {
  let planned: { hash: string; burns: Burn[] } | undefined;

  return ({ context, palette }, projection) => {
    if (game.status !== "running") return;
    const { hash } = game;
    if (planned?.hash !== hash) planned = { hash, burns: plannedBurns(game, core, spare) };
    const fillBar = (width: number, top: number, bottom: number): void =>
      context.fillRect(MIDDLE_X - width / 2, LanderField.GroundY - top, width, top - bottom);
    const craft = heightOf(core);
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
