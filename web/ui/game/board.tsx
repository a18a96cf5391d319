import { effect, untracked } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Size } from "../../draw/geometry.ts";
import { canvasRestorations } from "../../draw/sprites.ts";
import { Surface } from "../../draw/surface.ts";
import { useLifetime, useShown } from "../hooks.ts";
import { paletteChanges, reducedMotion } from "../media.ts";
import { setting } from "../setting.ts";
import { uiTexts } from "../texts.ts";
import { exposeState } from "./expose_state.ts";
import type { Live } from "./live.ts";
import { BoardResolution } from "./resolution.ts";
import type { View } from "./view.ts";

export const boardsTurn = setting("turn-boards", true);

/** A board turns to be this much longer. During a round it turns back only well short of that. */
const GAIN_TO_TURN = 1.2;
const GAIN_TO_STAY = 1.1;

/** Keeps a surface as large as `room` allows and in the present theme, until `signal` aborts. */
export function keepLaidOut(
  surface: Surface,
  room: Element,
  paint: () => void,
  signal: AbortSignal,
  { resolution, turn }: { resolution?: BoardResolution; turn?(room: Size): void } = {},
): void {
  let [width, height] = [0, 0];
  function layOut(): void {
    [width, height] = [room.clientWidth, room.clientHeight];
    turn?.({ width, height });
    surface.layOut(width, height, reducedMotion.peek(), resolution?.share);
    paint();
  }
  // It also reports the size that it starts with, for which all has just been drawn.
  const observer = new ResizeObserver(() => {
    if (room.clientWidth !== width || room.clientHeight !== height) layOut();
  });
  observer.observe(room);
  const stopWatching = effect(() => {
    void paletteChanges.value;
    void reducedMotion.value;
    void boardsTurn.value;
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
  /** Keeps x across and y down, whatever the shape of the room. */
  neverTurns?: boolean;
  /** Shown over the board. */
  children?: ComponentChildren;
}

/**
 * A game's canvas, which drives the game a frame at a time. It is drawn for the room that it has in
 * play, and only shown smaller while a panel takes some of that: so a start has nothing to draw anew.
 */
export function Board({ live, view, onSurface, neverTurns, children }: BoardProps): VNode {
  const fullRoom = useRef<HTMLDivElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(() => view.createPainter(live.scene, live.audience), [live, view]);
  useShown("board");
  useShown(live.game.mode);
  useShown("world", !!view.zoom?.(live.scene));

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
      const isTimed = live.phase.peek() === "playing" && !live.fastForwarding;
      // A change of resolution paints the board, and makes this frame dear enough.
      if (!isTimed || !resolution.noteFrame(timeMs)) paint(timeMs);
    }
    let turned = false;
    function turn(size: Size): void {
      const gain = turned && live.phase.peek() !== "ready" ? GAIN_TO_STAY : GAIN_TO_TURN;
      turned = !!painter.turnToFit?.(size, boardsTurn.peek() && !neverTurns ? gain : Infinity);
      live.showTurned?.(turned, performance.now());
    }
    const shrink = (): void =>
      surface.shrinkTo({ width: room.current!.clientWidth, height: room.current!.clientHeight });
    shrink();
    keepLaidOut(surface, fullRoom.current!, paint, signal, { resolution, turn });
    const observer = new ResizeObserver(shrink);
    observer.observe(room.current!);
    signal.addEventListener("abort", () => observer.disconnect());
    markZoom(signal);
    exposeState(live, signal);
    requestAnimationFrame(onFrame);
    onSurface(surface);
  }, [painter]);

  return (
    <>
      <div class="full-room" ref={fullRoom} />
      <div class="board-room" ref={room} data-mode={live.game.mode}>
        <div class="board">
          <canvas ref={canvas} role="img" aria-label={uiTexts.value.board(view.texts.value.name)} />
          {view.Overlay && <view.Overlay live={live} />}
          {children}
        </div>
      </div>
    </>
  );
}
