import type { VNode } from "preact";
import type { Views } from "../../games/views.ts";
import { formatNumber } from "../../ui/format.ts";
import { Board } from "../../ui/game/board.tsx";
import { Readouts } from "../../ui/game/readouts.tsx";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { describeSeat } from "./room_panel.tsx";
import type { RoomSeat } from "./room_seat.ts";
import { labTexts } from "./texts.ts";
import { useUnhurried } from "./use_unhurried.ts";

interface RoomStageProps {
  seat: RoomSeat;
  views: Views;
  onLeave(): void;
}

/** Takes the place of the lab's own board while the bot is in a room. */
export function RoomStage({ seat, views, onLeave }: RoomStageProps): VNode {
  const texts = labTexts.value.room;
  const live = seat.view.value;
  const view = live && views[live.game.mode];
  const missed = useUnhurried(seat.missedSteps);
  return (
    <>
      <h2 translate={false}>{seat.client.address.code}</h2>
      {view && <Readouts key={live} live={live} view={view} />}
      <div class="lab-board">
        {view
          ? <Board key={live} live={live} view={view} neverTurns onSurface={() => {}} />
          : <p>{describeSeat(seat, views)}</p>}
      </div>
      <div class="lab-status">
        <p>
          {view && <strong>{describeSeat(seat, views)}</strong>}{" "}
          {missed > 0 && texts.missed(formatNumber(missed))}
        </p>
      </div>
      <div class="lab-transport">
        <button type="button" class="button primary" onClick={() => seat.restartBot()}>
          <Icon path={ICONS.restart} /> {texts.useCode}
        </button>
        <button type="button" class="button" onClick={onLeave}>{texts.leave}</button>
      </div>
    </>
  );
}
