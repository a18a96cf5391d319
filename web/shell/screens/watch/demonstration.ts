import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { pathLayer } from "../../../draw/plan/path.ts";
import { Surface } from "../../../draw/surface.ts";
import { Core } from "../../../engine/core.ts";
import { Game } from "../../../engine/game.ts";
import { loadModule } from "../../../engine/module.ts";
import { checkSetup } from "../../../engine/setup.ts";
import { PilotClock } from "../../../play/pilot/pilot_clock.ts";
import { keepLaidOut } from "../../parts/board.tsx";
import { loadView } from "../../games/mod.ts";

const SETUP = checkSetup("sandbox", { width: 12, height: 8, ms: 110 });
/** Played before the first picture, so that there is a snake to see even if it never moves. */
const HEAD_START_STEPS = 100;
/** How long the full board stays. */
const REST_MS = 2500;

/** Whether any of an element can be seen, kept up to date until `lifetime` aborts. */
function visibilityOf(element: Element, lifetime: AbortSignal): ReadonlySignal<boolean> {
  const visible = signal(false);
  let onScreen = false;
  const update = (): void => void (visible.value = onScreen && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)!.isIntersecting;
    update();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", update, { signal: lifetime });
  lifetime.addEventListener("abort", () => observer.disconnect());
  return visible;
}

/** Has the pilot fill a small board again and again. It asks for no frames while `still` or unseen. */
export async function demonstrate(
  canvas: HTMLCanvasElement,
  still: ReadonlySignal<boolean>,
  lifetime: AbortSignal,
): Promise<void> {
  const [module, view] = await Promise.all([
    loadModule(undefined, "pilot"),
    loadView(SETUP.mode, SETUP.options),
  ]);
  const core = await Core.open(module, SETUP);
  if (lifetime.aborted) return core.close();
  const game = new Game(core);
  const clock = new PilotClock(game);
  game.restart();
  game.autopilot(HEAD_START_STEPS);
  const surface = new Surface(canvas, view.createPainter(core));
  surface.addLayer(pathLayer(core), lifetime);
  const moment = { timeMs: 0, glide: 1, round: 1, still: true };
  let frame = 0;
  let movedAtMs = 0;

  function onFrame(timeMs: number): void {
    frame = requestAnimationFrame(onFrame);
    if (game.status !== "running") {
      if (timeMs - movedAtMs < REST_MS) return;
      game.restart();
      moment.round++;
    }
    movedAtMs = timeMs;
    clock.advanceTo(timeMs, 1);
    moment.glide = clock.glide;
    surface.paint(moment);
  }

  const visible = visibilityOf(canvas, lifetime);
  keepLaidOut(surface, canvas.parentElement!, () => surface.paint(moment), lifetime);
  const stop = effect(() => {
    if (still.value || !visible.value) return;
    clock.resume(performance.now());
    frame = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(frame);
  });
  lifetime.addEventListener("abort", () => {
    stop();
    game.close();
  });
}
