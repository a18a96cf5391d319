import { expect, onTestFinished, test } from "vitest";
import { CAMPAIGN } from "../../web/games/trial/campaign.ts";
import { checkSubmission } from "../../web/server/check/submission.ts";
import { CORRIDOR, win } from "../games/trial/runs.ts";
import { expectRefusal, startSite } from "./client.ts";
import { played } from "./games.ts";

/** One on which honest runs differ. */
const LEVEL = Object.keys(CAMPAIGN).find((id) => !CAMPAIGN[id].coincide);

test("only wins of built-in levels are ranked", async () => {
  const site = await startSite();
  const lost = await played("trial", { level: LEVEL }, 1, {}, [["none", 1e6]]);
  expectRefusal(await site.send("Ann", lost), 422, "not-won");
  const own = await played("trial", { level: CORRIDOR }, 1);
  expectRefusal(await site.send("Ann", own), 422, "off-menu");
  expect((await site.send("Ann", await win(LEVEL, 1))).status).toBe(201);
});

test("the very same inputs are one game, whatever the name, the seed or the player", async () => {
  const site = await startSite();
  const first = await site.send("Ann", await win(LEVEL, 1));
  for (const declared of [{ seed: 2 }, { player: "bot" }]) {
    expect(await site.send("Bo", await win(LEVEL, 1, declared)))
      .toMatchObject({ status: 200, body: first.body });
  }
  // The seed changes nothing, so it need not be new.
  expect((await site.send("Bo", await win(LEVEL, 2))).status).toBe(201);
});

test("the pilot's whole run is a copy, but one that parts from it at the end is not", async () => {
  const site = await startSite();
  const pilots = await win(LEVEL);
  expectRefusal(await site.send("Ann", pilots), 422, "pilot-copy");
  expect((await site.send("Ann", await win(LEVEL, -2))).status).toBe(201);
});

test("where honest runs coincide, each name may have the same run, the pilot's too", async () => {
  CAMPAIGN[LEVEL].coincide = true;
  onTestFinished(() => void (CAMPAIGN[LEVEL].coincide = false));
  const replay = await win(LEVEL);
  // In this thread, as a server's workers have tables of their own.
  const fingerprintOf = async (name) =>
    (await checkSubmission(new TextEncoder().encode(JSON.stringify({ name, replay })), Date.now()))
      .fingerprint;
  const [ann, again, bo] = await Promise.all(["Ann", "ann", "Bo"].map(fingerprintOf));
  expect(again).toBe(ann);
  expect(bo).not.toBe(ann);
});
