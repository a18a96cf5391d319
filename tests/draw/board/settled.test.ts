// The middle of a long snake is kept from frame to frame, and must never differ from one drawn afresh.

import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { useBrowser } from "../../support/browser.ts";

const browser = useBrowser();

const pixelsOf = ({ page }) =>
  page.locator(".board canvas").evaluateHandle((canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
  );

test.each([
  ["classic", { level: 9 }, 2500],
  ["rush", {}, 2500],
  ["rainbow", {}, 4000],
  ["orbs", {}, 9000],
  ["sandbox", { width: 64, height: 64, foods: 64 }, 1500],
  ["sandbox", { width: 65, height: 65, foods: 64, walls: false }, 1500],
])(
  "a long snake of %s looks the same played up to a step as drawn at it",
  async (mode, options, steps) => {
    const game = await openGame(mode, options, { seed: 1, pilot: true });
    game.autopilot(steps);
    expect(game.state().body.length).toBeGreaterThan(
      mode === "rainbow" || mode === "orbs" ? 120 : 48,
    );
    const settings = { viewport: { width: 700, height: 600 }, reducedMotion: "reduce" };
    const visit = await browser.open(`#/replay/${packReplay(game.replay())}`, settings);
    await visit.reaches("paused");
    const stepsAre = (step) => visit.eventually(async () => (await visit.state()).step).toBe(step);
    await visit.press("End");
    await stepsAre(steps);
    await visit.press(...Array(31).fill("ArrowLeft"));
    await stepsAre(steps - 31);
    for (let step = 0; step < 30; step++) {
      await visit.press("ArrowRight");
      await visit.wait(16);
    }
    await stepsAre(steps - 1);
    await visit.page.clock.fastForward(3000);
    await visit.wait(100);
    const played = await pixelsOf(visit);

    // Laying out drops every kept picture.
    await visit.page.evaluate(() => dispatchEvent(new Event("resize")));
    await visit.wait(100);
    const differing = await played.evaluate(
      (played, fresh) => played.filter((value, at) => Math.abs(value - fresh[at]) > 80).length,
      await pixelsOf(visit),
    );
    expect(differing).toBeLessThan(30);
  },
);
