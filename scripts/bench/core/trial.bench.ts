import { type Game, openGame } from "../../../web/engine/mod.ts";
import { type Figure, rounded } from "../report.ts";
import { sideBySide } from "../timing.ts";

const LAPS = 2000;
const LAP_SIDE = 30;

/** The snake goes round the top left corner. Every cell off its track is a gate. */
function level(side: number): string {
  const isTrack = (x: number, y: number): boolean =>
    Math.max(x, y) <= LAP_SIDE && (x % LAP_SIDE === 0 || y % LAP_SIDE === 0);
  const rows = Array.from(
    { length: side },
    (_, y) =>
      Array.from({ length: side }, (_, x) => isTrack(x, y) ? "." : "=|"[(x + y) % 2]).join(""),
  );
  return `ms: 8\nlimit: 3600\nbeat: 1\nS${rows.join("\n").slice(1, -1)}E`;
}

export default async function* (): AsyncIterable<Figure> {
  const laps = (game: Game, start = game.save()) => (): void => {
    game.restore(start);
    for (let lap = 0; lap < LAPS; lap++) {
      for (const input of ["right", "down", "left", "up"] as const) game.run(input, LAP_SIDE);
    }
    if (game.status !== "running") throw new Error("the snake left its track");
  };
  const [small, large] = await Promise.all(
    [32, 1024].map((side) => openGame("trial", { level: level(side) })),
  );
  const ms = await sideBySide({ small: laps(small), large: laps(large) });
  const aStep = (ms: number): string => `${rounded(1e6 * ms / (LAPS * 4 * LAP_SIDE))} ns`;
  yield {
    name: "a step on 1,024² with a million gates",
    value: ms.large / ms.small,
    unit: "times one on 32²",
    atMost: 1.5,
    detail: `${aStep(ms.large)} against ${aStep(ms.small)}`,
  };
}
