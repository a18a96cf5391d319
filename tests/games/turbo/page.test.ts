import { expect, test } from "vitest";
import { openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { KEYS, useBrowser } from "../../support/browser.ts";
import { stored } from "../../support/device.ts";
import { greedyInput } from "../../support/players.ts";

const browser = useBrowser();

const SMALL = { viewport: { width: 640, height: 360 } };
/** One on which the greedy player clears level 1 quickly. */
const SEED = 21;

/** Starts the game, and presses each turn's key in the middle of the step that it is listed for. */
async function pressInTime(visit, turns, intervalMs) {
  await visit.press("Enter");
  let nowMs = 0;
  for (const [step, heading] of turns) {
    const atMs = (step - 0.5) * intervalMs;
    // Jumps draw one frame each, and stay short of what the page takes for a stall.
    for (let jumpMs; (jumpMs = Math.min(240, atMs - nowMs)) > 0; nowMs += jumpMs) {
      await visit.page.clock.fastForward(jumpMs);
    }
    await visit.press(KEYS[heading]);
  }
}

test("at 8 ms a step, every key lands on its own step, also several in one frame", async () => {
  const turns = [[3, "up"], [4, "left"], [5, "up"], [12, "right"], [13, "up"], [14, "right"]];
  const visit = await browser.open("#/play/turbo?level=10&seed=1", SMALL);
  await pressInTime(visit, turns, 8);
  // Two keys within one step make a U-turn over two.
  await visit.wait(48);
  await visit.press("ArrowUp", "ArrowLeft");
  await visit.wait(48);

  const state = await visit.state();
  const inputs = new Map([...turns, [20, "up"], [21, "left"]]);
  const game = await openGame("turbo", { level: 10 }, { seed: 1 });
  while (game.steps < state.step) game.step(inputs.get(game.steps + 1));
  expect(state.step).toBeGreaterThan(21);
  expect(state).toEqual({ ...game.state(), phase: "playing", status: "running" });
});

test("clearing a level is announced, kept at once, ticked in the menu, and leads to the next", async () => {
  const game = await openGame("turbo", { level: 1 }, { seed: SEED });
  const turns = [];
  while (game.score < 15 && game.status === "running") {
    const state = game.state();
    const input = greedyInput(state);
    game.step(input);
    if (input !== state.heading) turns.push([game.steps, input]);
  }
  const visit = await browser.open(`#/play/turbo?seed=${SEED}`, SMALL);
  const { page } = visit;
  await pressInTime(visit, [...turns, [game.steps + 1, game.state().heading]], 40);
  await visit.sees(page.getByRole("status").filter({ hasText: "Level 1 cleared" }));
  expect(await visit.state()).toMatchObject({ score: 15, phase: "playing" });
  let replay;
  await stored(visit, "replays").toSatisfy(([kept]) => replay = kept);
  expect(await verifyReplay(replay)).toMatchObject({ score: 15, status: "running" });
  await visit.click("Stop");
  await visit.sees(page.getByRole("img", { name: "cleared" }));

  await visit.press("KeyU");
  await visit.reaches("paused");
  await visit.press("Enter");
  await visit.wait(1000);
  while ((await visit.state()).phase === "playing") await page.clock.fastForward(220);
  await stored(visit, "replays").toSatisfy(([kept, other]) => kept.steps > replay.steps && !other);
  await visit.click("Play level 2");
  await visit.eventually(async () => (await visit.state())?.intervalMs).toBe(34);
  await visit.sees(page.getByRole("img", { name: "cleared" }));
  expect(await page.getByRole("img", { name: "cleared" }).count()).toBe(1);
});
