import type { VNode } from "preact";
import { LanderLimit, LanderSlot, Parts } from "../../../../core-as/abi/lander.ts";
import type { Core } from "../../../engine/core.ts";
import { flightTexts } from "../../texts/en/flight.ts";
import { formatNumber } from "../../texts/format.ts";
import { figure } from "./figure.ts";

/** Two decimals hold any speed exactly, so that the sums shown add up. */
const exactSpeed = (parts: number): string => figure(parts, Parts.Speed, 2);

/** How close the touchdown was to the limit, and how the score adds up. */
export function FlightSummary({ core }: { core: Core }): VNode {
  const texts = flightTexts.value;
  const speed = core.own(LanderSlot.Speed);
  const spare = speed + LanderLimit.CrashSpeed;
  const margin = exactSpeed(Math.abs(spare));
  const landed = core.own(LanderSlot.Safe) === 1;
  const verdict = landed ? texts.toSpare(margin) : spare ? texts.tooFast(margin) : texts.onLimit;
  return (
    <div class="flight-summary">
      <p>{texts.touchdown(exactSpeed(speed), exactSpeed(-LanderLimit.CrashSpeed))}</p>
      <strong>{verdict}</strong>
      {landed
        ? (
          <dl>
            <dt>{texts.fuelLeft}</dt>
            <dd>{formatNumber(core.own(LanderSlot.FuelPoints))}</dd>
            <dt>{texts.softness(margin)}</dt>
            <dd>+ {formatNumber(core.own(LanderSlot.SoftnessPoints))}</dd>
          </dl>
        )
        : <p class="quiet">{core.own(LanderSlot.Fuel) > 0 ? texts.brakeSooner : texts.ranDry}</p>}
    </div>
  );
}
