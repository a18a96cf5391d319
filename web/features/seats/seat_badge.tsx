import type { VNode } from "preact";
import { SEAT_PATTERNS, seatColourInCss, seatPattern } from "../../draw/crowd/seats.ts";

/** A seat's snake in small, with its colour and pattern. */
export function SeatBadge({ seat }: { seat: number }): VNode {
  const pattern = SEAT_PATTERNS[seatPattern(seat)];
  return (
    <svg class="seat-badge" viewBox="-1.6 -.65 2.3 1.3" aria-hidden="true">
      <path
        d="M-.35 -.4A.55 .55 0 1 1 -.35 .4H-1.15A.4 .4 0 0 1 -1.15 -.4Z"
        style={{ fill: seatColourInCss(seat) }}
      />
      <path d={pattern} transform="translate(-.92)" />
      <path d="M.12 -.22h.01M.12 .22h.01" />
      <path d="M.18 -.22h.01M.18 .22h.01" />
    </svg>
  );
}
