import type { VNode } from "preact";
import { seatColourInCss } from "../../draw/crowd/seats.ts";
import { seatName } from "../../ui/game/seat_name.ts";
import { timeLeft } from "../../ui/game/time_left.ts";
import { useReading } from "../../ui/hooks.ts";
import { ScoreStrip, SeatBadge, usePlacings } from "../seats/mod.ts";
import type { Players } from "./input/players.ts";
import { HALVES } from "./input/seating.ts";
import type { PartyMatch } from "./party_match.ts";
import { partyScreenTexts } from "./texts.ts";

export function TimeLeft({ match }: { match: PartyMatch }): VNode {
  return (
    <dl class="readouts">
      <div>
        <dt>{partyScreenTexts.value.options.seconds}</dt>
        <dd>{useReading(match.changes, () => timeLeft(match.scene))}</dd>
      </div>
    </dl>
  );
}

/** In the order of the seats, so that each player knows where to look. */
export function Scoreboard({ match }: { match: PartyMatch }): VNode {
  const bySeat = usePlacings(match).sort((a, b) => a.seat - b.seat);
  return <ScoreStrip placings={bySeat.map((each) => ({ ...each, isOwn: false }))} />;
}

/** Behind the board, shows whose each half of a touch screen is. */
export function Halves({ players }: { players: Players }): VNode | null {
  const seats = HALVES.map((half) => players.devices.indexOf(half));
  if (players.count === 1 || Math.max(...seats) < 0) return null;
  return (
    <div class="party-halves" aria-hidden="true">
      {seats.map((seat, half) =>
        seat < 0 ? <div key={half} /> : (
          <div key={half} style={{ "--seat": seatColourInCss(seat) }}>
            <strong>
              <SeatBadge seat={seat} /> {seatName(seat)}
            </strong>
            <small>{partyScreenTexts.value.swipeHere}</small>
          </div>
        )
      )}
    </div>
  );
}
