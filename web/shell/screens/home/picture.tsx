import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Surface } from "../../../draw/surface.ts";
import { catalog, type Mode } from "../../../engine/catalog.ts";
import { Core } from "../../../engine/core.ts";
import { Game } from "../../../engine/game.ts";
import { loadModule } from "../../../engine/module.ts";
import { RunReader } from "../../../engine/replay/runs.ts";
import { checkSetup } from "../../../engine/setup.ts";
import { useLifetime } from "../../hooks.ts";
import { keepLaidOut } from "../../parts/board.tsx";
import type { View } from "../../games/view.ts";

const STILL = { timeMs: 0, glide: 1, round: 1, still: true };

/** A moment of a real game, drawn by that game's own painter. */
export function Picture({ mode, view }: { mode: Mode; view: View }): VNode {
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLifetime(async (signal) => {
    const { options, seed, inputs } = view.picture;
    const core = await Core.open(await loadModule(), checkSetup(mode, options));
    if (signal.aborted) return core.close();
    const game = new Game(core);
    game.restart(seed);
    for (const runs = new RunReader(inputs, catalog[mode].inputs); runs.next();) {
      game.run(runs.input, runs.count);
    }
    const surface = new Surface(canvas.current!, view.createPainter(core));
    keepLaidOut(surface, room.current!, () => surface.paint(STILL), signal);
    signal.addEventListener("abort", () => game.close());
  }, [mode]);

  return (
    <div class="picture" ref={room} data-mode={mode}>
      <canvas ref={canvas} aria-hidden="true" />
    </div>
  );
}
