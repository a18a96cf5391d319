import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import type { Live } from "../../ui/game/live.ts";
import { useEverySteps } from "../../ui/game/readouts.tsx";
import { seatName } from "../../ui/game/seat_name.ts";
import { useReading } from "../../ui/hooks.ts";
import { type Placing, placingsOf } from "./placings.ts";
import { SeatBadge } from "./seat_badge.tsx";
import { seatTexts } from "./texts.ts";

/** Faster than this, a list whose lines swap places cannot be read. */
const STEPS_PER_UPDATE = 5;

interface StandingsProps {
  /** In the order in which they show. */
  placings: readonly Placing[];
  /** The most lines. One's own takes the last if it would be left out. */
  most?: number;
  /** Side by side, where there is no room for a list. */
  inRow?: boolean;
}

/** Ranks, names and scores, at the size of the text around them. */
export function Standings({ placings, most = Infinity, inRow }: StandingsProps): VNode {
  const shown = placings.slice(0, most);
  const own = placings.find(({ isOwn }) => isOwn);
  if (own && !shown.includes(own)) shown[shown.length - 1] = own;
  return (
    <ol class="seat-standings" data-in-row={inRow} aria-label={seatTexts.value.standings}>
      {shown.map(({ seat, name, score, rank, isOwn }, place) => (
        <li key={place} value={rank} aria-current={isOwn || undefined}>
          {seat !== undefined && <SeatBadge seat={seat} />}
          <bdi>{name}</bdi>
          <b>{formatNumber(score)}</b>
        </li>
      ))}
    </ol>
  );
}

/** Every seat of a game on screen, best first. */
export function usePlacings(live: Live): (Placing & { seat: number })[] {
  const { audience, scene } = live;
  const scores = useReading(useEverySteps(live, STEPS_PER_UPDATE), () => live.game.scores.join());
  const [ownSeat, another] = audience?.seats ?? [scene.seat];
  return placingsOf(
    scores.value.split(",").map(Number),
    (seat) => seatName(seat, audience),
    another === undefined ? ownSeat : undefined,
  );
}

/** The first few, in a strip above the board. */
export function LiveStandings({ live }: { live: Live }): VNode {
  return <Standings placings={usePlacings(live)} most={4} inRow />;
}
