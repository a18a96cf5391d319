import { signal } from "@preact/signals";
import { segmentX, segmentY } from "../../engine/binding/scene.ts";
import { openGame } from "../../engine/open.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { inSlices, type Work } from "../../engine/slices.ts";
import { type LevelVerdict, solveLevel } from "../../engine/solve_level.ts";
import type { Point } from "./model/grid.ts";

export type Answer = LevelVerdict | { verdict: "asking"; done: number } | { verdict: "failed" };

/** Through the middles of the cells, with a point only at each turn and a gap at each jump. */
export function pathThrough(cells: readonly Point[]): string {
  return cells.map(({ x, y }, at) => {
    const [last, next] = [cells[at - 1], cells[at + 1]];
    const isJump = !last || Math.abs(x - last.x) + Math.abs(y - last.y) > 1;
    const isStraight = !isJump && next && next.x - x === x - last.x && next.y - y === y - last.y;
    return isStraight ? "" : `${isJump ? "M" : "L"}${x + 0.5} ${y + 0.5}`;
  }).join("");
}

async function routeOf(replay: Replay): Promise<string> {
  const game = await openGame(replay.mode, replay.options, { seed: replay.seed });
  function* follow(): Work<Point[]> {
    const [scene, playback] = [game.sceneOf(0), new Playback(game, replay)];
    for (const cells: Point[] = [];; playback.advance(1)) {
      const head = scene.segments![scene.segments!.length - 1];
      cells.push({ x: segmentX(head), y: segmentY(head) });
      if (playback.finished) return cells;
      yield game.steps / replay.steps;
    }
  }
  return pathThrough(await inSlices(follow()).finally(() => game.close()));
}

/** "Can it be won?", and the pilot's answer. */
export class PilotCheck {
  readonly answer = signal<Answer | undefined>(undefined);
  readonly route = signal("");
  #asking?: AbortController;

  async ask(text: string): Promise<void> {
    this.forget();
    const { signal } = this.#asking = new AbortController();
    const onProgress = (done: number): void => {
      if (!signal.aborted) this.answer.value = { verdict: "asking", done };
    };
    onProgress(0);
    try {
      const answer = await solveLevel(text, { signal, onProgress });
      const route = answer.verdict === "won" ? await routeOf(answer.replay) : "";
      if (!signal.aborted) [this.answer.value, this.route.value] = [answer, route];
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      this.answer.value = { verdict: "failed" };
    }
  }

  /** Also cancels a question. */
  forget(): void {
    this.#asking?.abort();
    this.answer.value = undefined;
    this.route.value = "";
  }
}
