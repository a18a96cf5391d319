import { expect, onTestFinished, test, vi } from "vitest";
import { Game } from "../../web/engine/game.ts";
import { CAMPAIGN } from "../../web/games/trial/campaign.ts";
import { checkSubmission } from "../../web/server/check/submission.ts";
import { CORRIDOR, win } from "../games/trial/runs.ts";
import { expectRefusal, startSite } from "./client.ts";
import { played } from "./games.ts";

const LEVEL = "1-1";

function setCoinciding(coincide) {
  const figures = CAMPAIGN[LEVEL];
  CAMPAIGN[LEVEL] = { ...figures, coincide };
  onTestFinished(() => void (CAMPAIGN[LEVEL] = figures));
}

/** In this thread, as a server's workers have tables of their own. */
function proved(name, replay) {
  return checkSubmission(new TextEncoder().encode(JSON.stringify({ name, replay })), Date.now());
}

test("only wins of built-in levels are ranked, and a seed need not be new", async () => {
  const site = await startSite();
  const lost = await played("trial", { level: LEVEL }, 1, {}, [["none", 1e6]]);
  expectRefusal(await site.send("Ann", lost), 422, "not-won");
  const own = await played("trial", { level: CORRIDOR }, 1);
  expectRefusal(await site.send("Ann", own), 422, "off-menu");
  for (const step of [1, 2]) {
    expect((await site.send("Ann", await win(LEVEL, step))).status).toBe(201);
  }
});

test("the very same inputs are one game, whatever the name, the seed or the player", async () => {
  setCoinciding(false);
  const { fingerprint } = await proved("Ann", await win(LEVEL, 1));
  for (const declared of [{ seed: 2 }, { player: "bot" }]) {
    expect(await proved("Bo", await win(LEVEL, 1, declared))).toMatchObject({ fingerprint });
  }
  expect(await proved("Ann", await win(LEVEL, 2))).not.toMatchObject({ fingerprint });
});

test("the pilot's whole run is a copy, but one that parts from it at the end is not", async () => {
  setCoinciding(false);
  await expect(proved("Ann", await win(LEVEL))).rejects.toMatchObject({ code: "pilot-copy" });
  expect(await proved("Ann", await win(LEVEL, -2))).toMatchObject({ player: "person" });
});

test("a win is judged without the pilot, whose search of a level can take seconds", async () => {
  setCoinciding(false);
  const replay = await win(LEVEL, -2);
  const autopilot = vi.spyOn(Game.prototype, "autopilot");
  onTestFinished(() => autopilot.mockRestore());
  await proved("Ann", replay);
  expect(autopilot).not.toHaveBeenCalled();
});

test("where honest runs coincide, each name may have the same run, the pilot's too", async () => {
  setCoinciding(true);
  const replay = await win(LEVEL);
  const { fingerprint } = await proved("Ann", replay);
  expect(await proved("ann", replay)).toMatchObject({ fingerprint });
  expect(await proved("Bo", replay)).not.toMatchObject({ fingerprint });
});
