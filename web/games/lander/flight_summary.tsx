import type { VNode } from "preact";
import { LanderFigure, LanderLimit, Parts } from "../../../core-as/games/lander/abi.ts";
import { formatNumber } from "../../ui/format.ts";
import type { SummaryProps } from "../../ui/game/view.ts";
import { formatFigure } from "./format_figure.ts";
import { landerTexts } from "./texts.ts";

/** Two decimals hold any speed exactly, so that the sums shown add up. */
const exactSpeed = (parts: number): string => formatFigure(parts, Parts.Speed, 2);

/** How close the touchdown was to the limit, and how the score adds up. */
export function FlightSummary({ live: { scene } }: SummaryProps): VNode {
  const texts = landerTexts.value;
  const speed = scene.figure(LanderFigure.Speed);
  const spare = speed + LanderLimit.CrashSpeed;
  const margin = exactSpeed(Math.abs(spare));
  const landed = scene.figure(LanderFigure.Safe) === 1;
  const verdict = landed ? texts.toSpare(margin) : spare ? texts.tooFast(margin) : texts.onLimit;
  return (
    <div class="flight-summary">
      <p>{texts.touchdown(exactSpeed(speed), exactSpeed(-LanderLimit.CrashSpeed))}</p>
      <strong>{verdict}</strong>
      {landed
        ? (
          <dl>
            <dt>{texts.fuelLeft}</dt>
            <dd>{formatNumber(scene.figure(LanderFigure.FuelPoints))}</dd>
            <dt>{texts.softness(margin)}</dt>
            <dd>+ {formatNumber(scene.figure(LanderFigure.SoftnessPoints))}</dd>
          </dl>
        )
        : (
          <p class="quiet">
            {scene.figure(LanderFigure.Fuel) > 0 ? texts.brakeSooner : texts.ranDry}
          </p>
        )}
    </div>
  );
}
