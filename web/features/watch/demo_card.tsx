import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import { checkSetup } from "../../engine/setup.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { pilotLink } from "../../ui/links.ts";
import { reducedMotion } from "../../ui/media.ts";
import { IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { setting } from "../../ui/setting.ts";
import { demonstrate } from "./demonstration.ts";
import { watchTexts } from "./texts.ts";

const MILLION_CELLS = checkSetup("sandbox", catalog.sandbox.presets!.at(-1));
const MILLION_LINK = `${pilotLink(MILLION_CELLS)}&speed=10000`;

const paused = setting("demonstration-paused", false);
const still = computed(() => paused.value || reducedMotion.value);

/** The pilot at play on a small board. The card keeps its place, and the pilot loads once `due`. */
export function DemoCard({ due }: { due: boolean }): VNode {
  const texts = watchTexts.value;
  const canvas = useRef<HTMLCanvasElement>(null);

  useLifetime((signal) => {
    if (!due) return;
    // Only an ornament: without a network, its place stays empty and the games still work.
    demonstrate(canvas.current!, still, signal).catch(console.warn);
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
