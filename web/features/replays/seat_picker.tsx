import type { VNode } from "preact";
import { fitsScreen } from "../../draw/crowd/fit.ts";
import { formatNumber } from "../../ui/format.ts";
import { uiTexts } from "../../ui/texts.ts";
import { SeatBadge, usePlacings } from "../seats/mod.ts";
import { replayTexts } from "./texts.ts";
import type { Viewing } from "./viewing.ts";

/** Every taken seat's score. The seats keep their order, so that none moves away from under a finger. */
export function SeatPicker({ viewing }: { viewing: Viewing }): VNode {
  const { showsWhole } = viewing;
  const bySeat = usePlacings(viewing).filter(({ seat }) => !viewing.emptySeats.has(seat)).sort((
    a,
    b,
  ) => a.seat - b.seat);
  return (
    <div class="segmented seat-picker" role="group" aria-label={replayTexts.value.seenFrom}>
      {!fitsScreen(viewing.scene) && (
        <button
          type="button"
          class="whole-world"
          aria-pressed={showsWhole.value}
          onClick={() => showsWhole.value = !showsWhole.value}
        >
          {uiTexts.value.zoomOut}
        </button>
      )}
      {bySeat.map(({ seat, name, score, isOwn }) => (
        <button
          key={seat}
          type="button"
          aria-pressed={isOwn}
          onClick={() => viewing.seat.value = seat}
        >
          <SeatBadge seat={seat} />
          <bdi>{name}</bdi>
          <b>{formatNumber(score)}</b>
        </button>
      ))}
    </div>
  );
}
