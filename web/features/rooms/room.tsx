import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Page } from "../../ui/parts/page.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { Projector } from "./projector.tsx";
import { SeatScreen } from "./round/seat_screen.tsx";
import { RaceScreen } from "./round/race_screen.tsx";
import { WatchScreen } from "./round/watch_screen.tsx";
import { roomTexts } from "./texts.ts";
import { RoomUnavailable } from "./trouble_words.tsx";
import type { Visit } from "./visit.ts";

/** The last move is seen, and a last press is spent, before the results come up. */
const LINGER_MS = 1500;

function useLingering(isOn: boolean): boolean {
  const [wasOn, setWasOn] = useState(isOn);
  useLayoutEffect(() => {
    if (isOn) return setWasOn(true);
    const timer = setTimeout(() => setWasOn(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn || wasOn;
}

/** Whichever screen the room and the visitor's part in it call for. */
export function Room({ visit }: { visit: Visit }): VNode {
  const texts = roomTexts.value;
  const room = visit.room.value;
  const round = visit.round.value;
  const you = visit.you.value;
  const isOn = room?.phase === "playing" && room.rounds === round?.round.number;
  const shownRound = useLingering(isOn) ? round : undefined;

  if (visit.fatalTrouble.value) {
    return <RoomUnavailable visit={visit} trouble={visit.fatalTrouble.value} />;
  }
  if (!room) {
    return (
      <Page title={texts.room(visit.address.code)}>
        <p role="status" class="quiet">
          {visit.quality.value === "lost" ? texts.quality.lost : texts.connecting}
        </p>
      </Page>
    );
  }
  const watches = visit.isProjector || (visit.watches.value ?? visit.isHost.value);
  if (!shownRound || !(you || watches)) {
    return visit.isProjector ? <Projector visit={visit} /> : <Lobby visit={visit} />;
  }
  const props = { visit, present: shownRound };
  const { key } = shownRound;
  if (you && !shownRound.party) return <RaceScreen key={key} {...props} />;
  return you?.seat === undefined
    ? <WatchScreen key={key} {...props} />
    : <SeatScreen key={`${key} ${you.seat}`} {...props} seat={you.seat} />;
}
