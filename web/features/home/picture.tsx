import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Surface } from "../../draw/surface.ts";
import { loadModule } from "../../engine/binding/module.ts";
import { catalog, type Mode } from "../../engine/catalog.ts";
import { openGame } from "../../engine/open.ts";
import { eachInput } from "../../engine/replay/runs.ts";
import { keepLaidOut } from "../../ui/game/board.tsx";
import type { View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { comesNear, takeTurn } from "../../ui/when_near.ts";

const STILL = { timeMs: 0, glide: 1, round: 1, still: true };

/** A moment of a real game, drawn by that game's own painter. */
export function Picture({ mode, view }: { mode: Mode; view: View }): VNode {
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { options, seed, inputs, crop } = view.picture;

  async function draw(signal: AbortSignal): Promise<void> {
    // One core for all the pictures, rather than each game's own.
    await loadModule();
    if (signal.aborted) return;
    const game = await openGame(mode, options, { seed });
    if (signal.aborted) return game.close();
    const bySeat = [inputs].flat().map((text) => [...eachInput(text, catalog[mode].inputs)]);
    bySeat[0].forEach((_, step) => game.stepAll(bySeat.map((own) => own[step])));
    const surface = new Surface(canvas.current!, view.createPainter(game.sceneOf(0)));
    keepLaidOut(surface, room.current!, () => surface.paint(STILL), signal);
    signal.addEventListener("abort", () => game.close());
  }

  useLifetime(async (signal) => {
    await comesNear(room.current!, signal);
    takeTurn(() => draw(signal));
  }, [mode]);

  return (
    <div class="picture" data-mode={mode}>
      <div
        ref={room}
        class={crop && "cropped"}
        style={crop && { "--zoom": crop.zoom, "--x": crop.x, "--y": crop.y }}
      >
        <canvas ref={canvas} aria-hidden="true" />
      </div>
    </div>
  );
}
