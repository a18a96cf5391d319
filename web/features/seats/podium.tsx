import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import type { Placing } from "./placings.ts";
import { SeatBadge } from "./seat_badge.tsx";
import { seatTexts } from "./texts.ts";

const RANKS = [1, 2, 3];
const MOST_ON_A_STEP = 4;

interface PodiumProps {
  placings: readonly Placing[];
  /** Where a score is not shown as points. */
  wordsOf?(placing: Placing): string;
}

/** The first three ranks. Those who tie stand on one step. */
export function Podium({ placings, wordsOf }: PodiumProps): VNode {
  const texts = seatTexts.value;
  return (
    <ol class="podium" aria-label={texts.podium}>
      {RANKS.map((rank) => {
        const tied = placings.filter((each) => each.rank === rank);
        const more = tied.length - MOST_ON_A_STEP;
        return tied.length > 0 && (
          <li key={rank} value={rank}>
            {tied.slice(0, MOST_ON_A_STEP).map(({ seat, name }, place) => (
              <span key={place}>
                {seat !== undefined && <SeatBadge seat={seat} />}
                <bdi>{name}</bdi>
              </span>
            ))}
            {more > 0 && <small>{texts.andMore(formatNumber(more))}</small>}
            <p>
              <strong>{texts.ranks[rank - 1]}</strong>{" "}
              {wordsOf?.(tied[0]) ?? texts.points(formatNumber(tied[0].score))}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
