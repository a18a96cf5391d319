import { effect, untracked } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { canvasRestorations } from "../../draw/sprites.ts";
import { Surface } from "../../draw/surface.ts";
import { useLifetime, useShown } from "../hooks.ts";
import { paletteChanges, reducedMotion } from "../media.ts";
import { uiTexts } from "../texts.ts";
import { exposeState } from "./expose_state.ts";
import type { Live } from "./live.ts";
import { BoardResolution } from "./resolution.ts";
import type { View } from "./view.ts";

/** Keeps a surface as large as `room` allows and in the present theme, until `signal` aborts. */
export function keepLaidOut(
  surface: Surface,
  room: Element,
  paint: () => void,
  signal: AbortSignal,
  resolution?: BoardResolution,
): void {
  function layOut(): void {
    surface.layOut(room.clientWidth, room.clientHeight, reducedMotion.peek(), resolution?.share);
    paint();
  }
  const observer = new ResizeObserver(layOut);
  observer.observe(room);
  const stopWatching = effect(() => {
    void paletteChanges.value;
    void reducedMotion.value;
    void resolution?.share;
    untracked(layOut);
  });
  // Zooming or moving to another screen changes the pixel ratio.
  addEventListener("resize", layOut, { signal });
  // Laying out drops every kept picture. Not all browsers say that they emptied a hidden tab's canvases.
  canvasRestorations.addEventListener("restored", layOut, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || layOut(), { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    stopWatching();
  });
}

/** Tells the style sheets how the board fits its room, so that they line the rest up with it. */
function reportFit(room: HTMLElement): void {
  const { clientWidth, clientHeight } = room.firstElementChild!;
  const { style } = room.parentElement!;
  style.setProperty("--board-width", `${clientWidth}`);
  style.setProperty("--spare-x", `${room.clientWidth - clientWidth}`);
  style.setProperty("--spare-y", `${room.clientHeight - clientHeight}`);
}

/** A pinch can end a rounding error away from 1. */
const LEAST_ZOOM = 1.01;

/** Until `signal` aborts, tells the styles whether the page has been pinched larger. */
function markZoom(signal: AbortSignal): void {
  function mark(): void {
    const zoomed = (visualViewport?.scale ?? 1) > LEAST_ZOOM;
    document.documentElement.toggleAttribute("data-zoomed", zoomed);
  }
  mark();
  visualViewport?.addEventListener("resize", mark, { signal });
}

interface BoardProps {
  live: Live;
  view: View;
  onSurface(surface: Surface): void;
  /** Shown over the board. */
  children?: ComponentChildren;
}

/** A game's canvas, as large as its place allows. It drives the game, a frame at a time. */
export function Board({ live, view, onSurface, children }: BoardProps): VNode {
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(() => view.createPainter(live.scene), [live, view]);
  useShown("board");
  useShown(live.game.mode);

  useLifetime((signal) => {
    const surface = new Surface(canvas.current!, painter);
    const resolution = new BoardResolution();
    const paint = (timeMs = performance.now()): void =>
      surface.paint({
        timeMs,
        glide: live.glide,
        round: live.round.peek(),
        nextTurn: live.nextTurn,
        fastForwarding: live.fastForwarding,
      });
    function onFrame(timeMs: number): void {
      if (signal.aborted) return;
      requestAnimationFrame(onFrame);
      live.advanceTo(timeMs);
      // Fast-forwarding fills its frames on purpose.
      if (live.phase.peek() === "playing" && !live.fastForwarding) resolution.noteFrame(timeMs);
      paint(timeMs);
    }
    keepLaidOut(
      surface,
      room.current!,
      () => (paint(), reportFit(room.current!)),
      signal,
      resolution,
    );
    markZoom(signal);
    exposeState(live, signal);
    requestAnimationFrame(onFrame);
    onSurface(surface);
  }, [painter]);

  return (
    <div class="board-room" ref={room} data-mode={live.game.mode}>
      <div class="board">
        <canvas ref={canvas} role="img" aria-label={uiTexts.value.board(view.texts.value.name)} />
        {view.Overlay && <view.Overlay live={live} />}
        {children}
      </div>
    </div>
  );
}
