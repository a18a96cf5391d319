// A first visit with the CPU slowed six times from before the page loads, and Start pressed as soon as
// the game is ready. Nothing is warmed up, and the service worker is allowed.

import { isSolo, type Setup } from "../../../web/engine/setup.ts";
import type { Figure } from "../report.ts";
import { median } from "../timing.ts";
import { type EarlyRound, planEarlyRound, pressKeys, wasExact } from "./early_round.ts";
import { chosenSetups, linkTo, nameOf, RUNS } from "./games.ts";
import { emptyPageRate, framesPerSecond, recordVisit } from "./recording.ts";
import { type Session, slowDown, startSession } from "./session.ts";

const SLOWDOWN = 6;
const SECONDS = 5;

/** Nobody steers in Party, where a dead snake returns. Its first seconds are a countdown. */
function partyRound(setup: Setup): EarlyRound {
  return {
    setup,
    seed: 1,
    presses: [{ code: "Enter", atMs: 0 }, { code: "KeyQ", atMs: 1000 * SECONDS }],
  };
}

/** The frames in each second, and whether the game paused itself. Undefined if the snake did not last. */
async function visit(
  session: Session,
  round: EarlyRound,
): Promise<{ rates: number[]; stalled: boolean } | undefined> {
  await using tab = await session.newTab({ serviceWorkers: "allow" });
  await slowDown(tab, SLOWDOWN);
  const read = await recordVisit(tab.page, session.url + linkTo(round.setup, round.seed));
  await pressKeys(tab.page, round);
  const recording = await read();
  const isExact = isSolo(round.setup)
    ? await wasExact(tab.page, round, recording)
    : await tab.page.evaluate(() => coil.state()?.phase === "playing");
  if (isExact === undefined) return undefined;
  const startMs = recording.presses[0].atMs;
  const rates = Array.from(
    { length: SECONDS },
    (_, second) =>
      framesPerSecond(recording, startMs + 1000 * second, startMs + 1000 * (second + 1)),
  );
  return { rates, stalled: !isExact };
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  const emptyRate = await emptyPageRate(session, SLOWDOWN);
  let [starts, stalls] = [0, 0];
  for (const setup of chosenSetups()) {
    const round = isSolo(setup) ? await planEarlyRound(setup, 1000 * SECONDS) : partyRound(setup);
    const visits: number[][] = [];
    for (let tries = 0; visits.length < RUNS; tries++) {
      if (tries === 3 * RUNS) throw new Error(`${nameOf(setup)}: the snake does not last`);
      const result = await visit(session, round);
      if (!result) continue;
      visits.push(result.rates);
      starts++;
      stalls += Number(result.stalled);
    }
    const bySecond = visits[0].map((_, second) => median(visits.map((rates) => rates[second])));
    yield {
      name: `${nameOf(setup)}: the worst of the first five seconds`,
      value: 100 * median(visits.map((rates) => Math.min(...rates))) / emptyRate,
      unit: "% of an empty page's frames",
      atLeast: 85,
      detail: `frames by second ${bySecond.join(" ")}`,
    };
  }
  yield { name: "games that paused themselves", value: stalls, unit: `of ${starts}`, atMost: 0 };
}
