import type { VNode } from "preact";
import { formatNumber } from "../../ui/format.ts";
import type { Live } from "../../ui/game/live.ts";
import { useEverySteps } from "../../ui/game/readouts.tsx";
import { seatName } from "../../ui/game/seat_name.ts";
import { useReading } from "../../ui/hooks.ts";
import { leadersWith, type Placing, placingsOf } from "./placings.ts";
import { SeatBadge } from "./seat_badge.tsx";
import { seatTexts } from "./texts.ts";

/** Faster than this, a list whose lines swap places cannot be read. */
const STEPS_PER_UPDATE = 5;

const MOST_IN_STRIP = 4;

/** Names and scores side by side, above the board. */
export function ScoreStrip({ placings }: { placings: readonly Placing[] }): VNode {
  return (
    <ol class="score-strip" aria-label={seatTexts.value.standings}>
      {placings.map(({ seat, name, score, rank, isOwn }, place) => (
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

/** The first few seats of a game on screen, and one's own. */
export function LiveScoreStrip({ live }: { live: Live }): VNode {
  const placings = leadersWith(usePlacings(live), MOST_IN_STRIP, ({ isOwn }) => !!isOwn);
  return <ScoreStrip placings={placings} />;
}
