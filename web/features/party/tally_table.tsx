import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import { seatName } from "../../ui/game/seat_name.ts";
import { SeatBadge } from "../seats/mod.ts";
import { NO_ROUNDS } from "./tally.ts";
import { partyScreenTexts } from "./texts.ts";

/** It outlasts a change of options and a look at a replay, but not the page. */
export const tally = signal(NO_ROUNDS);

/** The running tally, if there is one for this many players. */
export function TallyTable({ players }: { players: number }): VNode | null {
  const texts = partyScreenTexts.value;
  const { rounds, wins, points } = tally.value;
  if (players < 2 || points.length !== players) return null;
  const row = (name: string, figures: readonly number[]): VNode => (
    <tr>
      <th scope="row">{name}</th>
      {figures.map((figure, seat) => <td key={seat}>{formatNumber(figure)}</td>)}
    </tr>
  );
  return (
    <table class="tally">
      <thead>
        <tr>
          <th scope="col">{texts.rounds(rounds)}</th>
          {points.map((_, seat) => (
            <th key={seat} scope="col" title={seatName(seat)}>
              <SeatBadge seat={seat} />
              <span class="unseen">{seatName(seat)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(texts.wins, wins)}
        {row(texts.totalPoints, points)}
      </tbody>
    </table>
  );
}
