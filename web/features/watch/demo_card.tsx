import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Surface } from "../../draw/surface.ts";
import { catalog } from "../../engine/catalog.ts";
import { openUnstarted } from "../../engine/open.ts";
import { checkSetup } from "../../engine/setup.ts";
import { loadView } from "../../games/views.ts";
import { keepLaidOut } from "../../ui/game/board.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { pilotLink } from "../../ui/links.ts";
import { reducedMotion } from "../../ui/media.ts";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { setting } from "../../ui/setting.ts";
import { PilotClock } from "./pilot_clock.ts";
import { pathLayer } from "./planned_path.ts";
import { watchTexts } from "./texts.ts";

const MILLION_CELLS = checkSetup("sandbox", catalog.sandbox.presets!.at(-1));
const MILLION_LINK = `${pilotLink(MILLION_CELLS)}&speed=10000`;

const paused = setting("demonstration-paused", false);
const still = computed(() => paused.value || reducedMotion.value);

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
async function demonstrate(canvas: HTMLCanvasElement, lifetime: AbortSignal): Promise<void> {
  const [game, view] = await Promise.all([
    openUnstarted(SETUP, { pilot: true }),
    loadView(SETUP.mode),
  ]);
  if (lifetime.aborted) return game.close();
  const scene = game.sceneOf(0);
  const clock = new PilotClock(game);
  game.restart();
  game.autopilot(HEAD_START_STEPS);
  const surface = new Surface(canvas, view.createPainter(scene));
  surface.addLayer(pathLayer(scene), lifetime);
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

/** The pilot at play on a small board. The card keeps its place, and the pilot loads once `due`. */
export function DemoCard({ due }: { due: boolean }): VNode {
  const texts = watchTexts.value;
  const canvas = useRef<HTMLCanvasElement>(null);

  useLifetime((signal) => {
    if (!due) return;
    // Only an ornament: without a network, its place stays empty and the games still work.
    demonstrate(canvas.current!, signal).catch(console.warn);
  }, [due]);

  return (
    <section class="demo-card" aria-label={texts.pilot}>
      <div class="demo-board" data-mode={MILLION_CELLS.mode}>
        <canvas ref={canvas} role="img" aria-label={texts.demonstration} />
      </div>
      <p>
        <strong>{texts.pilot}</strong>
        <a href={MILLION_LINK}>{texts.million}</a>
      </p>
      {!reducedMotion.value && (
        <IconButton
          path={paused.value ? ICONS.play : ICONS.pause}
          label={texts.pauseDemonstration}
          aria-pressed={paused.value}
          onClick={() => paused.value = !paused.value}
        />
      )}
    </section>
  );
}
