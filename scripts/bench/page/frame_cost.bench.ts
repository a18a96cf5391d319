// The main thread's CPU time for a frame of the largest Arena, against the least that a page with a
// scrolling ground and ten round snakes can spend.

import { setTimeout as sleep } from "node:timers/promises";
import { type Figure, rounded } from "../report.ts";
import { median } from "../timing.ts";
import { planEarlyRound, pressKeys } from "./early_round.ts";
import { hardest, linkTo, RUNS } from "./games.ts";
import { record } from "./recording.ts";
import { fixResolution, openUntilReady, startSession, type Tab } from "./session.ts";

const SPELL_MS = 2000;

/** Runs in an empty page: one canvas that fills it, the ground copied, and snakes of 20 cells as strokes. */
function drawControl(): void {
  const [width, height, cell] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio, 24];
  const contextOf = (size: object): CanvasRenderingContext2D =>
    Object.assign(document.createElement("canvas"), size).getContext("2d", { alpha: false })!;
  const ground = contextOf({ width: width + 2 * cell, height: height + 2 * cell });
  for (let y = 0; y * cell < ground.canvas.height; y++) {
    for (let x = 0; x * cell < ground.canvas.width; x++) {
      ground.fillStyle = (x + y) % 2 ? "#dcedc8" : "#d3e7bc";
      ground.fillRect(x * cell, y * cell, cell, cell);
    }
  }
  const context = contextOf({ width, height });
  context.canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
  document.body.append(context.canvas);
  requestAnimationFrame(function draw(timeMs) {
    requestAnimationFrame(draw);
    const shift = Math.round(timeMs / 3) % (2 * cell);
    context.drawImage(ground.canvas, -shift, 0);
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = 0.8 * cell;
    for (let snake = 0; snake < 10; snake++) {
      const [x, y] = [(3 + snake % 2 * 14) * cell - shift, (2 + 5 * snake) * cell];
      context.strokeStyle = `hsl(${36 * snake} 70% 45%)`;
      context.beginPath();
      for (const [dx, dy] of [[0, 0], [6, 0], [6, 4], [10, 4], [10, -2]]) {
        context.lineTo(x + dx * cell, y + dy * cell);
      }
      context.stroke();
    }
  });
}

async function cpuMsOfAFrame({ page, cdp }: Tab, play: () => Promise<void>): Promise<number> {
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const usedMs = async (): Promise<number> =>
    1000 * (await cdp.send("Performance.getMetrics")).metrics
      .find(({ name }) => name === "ThreadTime")!.value;
  const read = await record(page);
  const beforeMs = await usedMs();
  await play();
  const tookMs = await usedMs() - beforeMs;
  await cdp.send("Performance.disable");
  return tookMs / (await read()).framesMs.length;
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  const round = await planEarlyRound(hardest("arena"), SPELL_MS);
  const [arenaMs, controlMs]: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    {
      await using tab = await session.newTab();
      await tab.page.evaluate(drawControl);
      controlMs.push(await cpuMsOfAFrame(tab, () => sleep(SPELL_MS)));
    }
    await using tab = await session.newTab();
    await fixResolution(tab, "sharp");
    await openUntilReady(tab.page, session.url + linkTo(round.setup, round.seed));
    arenaMs.push(await cpuMsOfAFrame(tab, () => pressKeys(tab.page, round)));
  }
  yield {
    name: "a frame of the largest Arena against the control",
    value: median(arenaMs.map((ms, run) => ms / controlMs[run])),
    unit: "times",
    atMost: 1.15,
    detail: `${rounded(median(arenaMs))} ms and ${rounded(median(controlMs))} ms`,
  };
}
