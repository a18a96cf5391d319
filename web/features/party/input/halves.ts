import { attachSwipes } from "../../play/mod.ts";
import type { Players } from "./players.ts";
import { HALVES } from "./seating.ts";

/** Which of `HALVES` a point is in. They meet in the middle of the board. */
function halfAt(screen: HTMLElement, { clientX, clientY }: PointerEvent): number {
  const { x, y, width, height } = screen.querySelector(".board-room")!.getBoundingClientRect();
  const isUpright = matchMedia("(orientation: portrait)").matches;
  return Number(isUpright ? clientY < y + height / 2 : clientX > x + width / 2);
}

/** Lets the fingers that land on each half of a screen play a seat, until `signal` aborts. */
export function attachHalves(players: Players, screen: HTMLElement, signal: AbortSignal): void {
  const { match } = players;
  HALVES.forEach((device, half) =>
    attachSwipes(
      {
        phase: match.phase,
        controls: { steers: true },
        fromScreen: (heading) => heading,
        steer: (heading, atMs) => players.steer(device, heading, atMs),
        hold: (holder, atMs) => players.hold(device, holder, atMs),
        release: (holder, atMs) => match.release(holder, atMs),
      },
      screen,
      signal,
      (event) => {
        const isFinger = event.pointerType !== "mouse";
        // Someone alone has the whole screen, and in a round the mouse too.
        if (players.count === 1) return half === 0 && (isFinger || match.running);
        return isFinger && halfAt(screen, event) === half;
      },
    )
  );
}
