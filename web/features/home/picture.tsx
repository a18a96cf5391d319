import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Surface } from "../../draw/surface.ts";
import { catalog, type Mode } from "../../engine/catalog.ts";
import { openGame } from "../../engine/open.ts";
import { eachInput } from "../../engine/replay/runs.ts";
import { keepLaidOut } from "../../ui/game/board.tsx";
import type { View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";

const STILL = { timeMs: 0, glide: 1, round: 1, still: true };

/** A moment of a real game, drawn by that game's own painter. */
export function Picture({ mode, view }: { mode: Mode; view: View }): VNode {
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLifetime(async (signal) => {
    const { options, seed, inputs } = view.picture;
    const game = await openGame(mode, options, { seed });
    if (signal.aborted) return game.close();
    for (const input of eachInput(inputs, catalog[mode].inputs)) game.step(input);
    const surface = new Surface(canvas.current!, view.createPainter(game.sceneOf(0)));
    keepLaidOut(surface, room.current!, () => surface.paint(STILL), signal);
    signal.addEventListener("abort", () => game.close());
  }, [mode]);

  return (
    <div class="picture" ref={room} data-mode={mode}>
      <canvas ref={canvas} aria-hidden="true" />
    </div>
  );
}
