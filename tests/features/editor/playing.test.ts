import { expect, test } from "vitest";
import { Dice } from "../../../scripts/players/random.ts";
import { useBrowser } from "../../support/browser.ts";
import { downloaded } from "../../support/device.ts";
import { upTo } from "../../support/property.ts";
import { drag, expectDraft, openDraft } from "./editing.ts";

const browser = useBrowser();

const LANE = "S.*.E\n.....\n.....";

async function sharedLink(visit) {
  await visit.click("Share");
  const link = await (await visit.sees(visit.page.getByLabel("A link that holds"))).inputValue();
  await visit.press("Escape");
  return new URL(link).hash;
}

test("one key plays and comes back, also in mid-run, with undo as it was", async () => {
  const visit = await openDraft(browser, LANE);
  await drag(visit, [[1, 2]]);
  await visit.press("t");
  await visit.reaches("ready");
  await visit.press("Enter");
  await visit.wait(150);
  await visit.reaches("playing");
  await visit.press("t");
  await visit.click("Play");
  await visit.click("Back to the editor");
  await visit.click("Undo");
  await expectDraft(visit, "S.*.E/...../.....");
  expect(await visit.page.getByRole("dialog").count()).toBe(0);
});

test("a link carries the best win of this very text, and a friend can edit a copy", async () => {
  const visit = await openDraft(browser, LANE);
  const plain = await sharedLink(visit);
  expect(plain).toMatch(/^#\/play\/trial\?level=/);
  await visit.click("Play");
  await visit.reaches("ready");
  await visit.press("Enter");
  await visit.wait(1000);
  await visit.reaches("over");
  await visit.sees(visit.page.locator(".result input"));
  await visit.press("t");
  await visit.sees("Ready to play");
  const race = await sharedLink(visit);
  expect(race).toMatch(/^#\/race\//);
  await drag(visit, [[1, 2]]);
  expect(await sharedLink(visit)).toMatch(/^#\/play\//);

  const friend = await browser.open(race);
  await friend.reaches("ready");
  await friend.sees("0.400");
  await friend.go(plain.replace("play/trial", "editor"));
  await friend.sees("Ready to play");
  await expectDraft(friend, "S.*.E/...../.....");
});

test("a level too long for a link is offered as a file", async () => {
  const [dice, tiles] = [new Dice(1), [..."#.*xo%=|+-^>v<abcABCE"]];
  const rows = upTo(900).map(() => upTo(900).map(() => dice.pick(tiles)).join(""));
  const text = `S${rows.join("\n").slice(1)}\n`;
  const visit = await openDraft(browser, text);
  await visit.click("Share");
  await visit.sees("too long for a link");
  expect(await downloaded(visit, "Save as a file") === text).toBe(true);
});

test("the pilot shows its route, can be watched, and is forgotten at a change", async () => {
  const visit = await openDraft(browser, LANE);
  const route = () => visit.page.locator(".map-route").getAttribute("d");
  await visit.click("Can it be won?");
  await visit.sees("Yes. The autopilot won in");
  expect(await route()).toBe("M0.5 0.5L4.5 0.5");
  await visit.click("Watch");
  await visit.eventually(() => visit.page.url()).toMatch(/#\/replay\//);
  await visit.page.goBack();
  await visit.click("Can it be won?");
  await visit.sees("Yes.");
  await drag(visit, [[1, 0], [1, 2]]);
  await visit.eventually(route).toBe("");
  await visit.press("w");
  await visit.sees("No. Some food cannot be reached.");
});

test("the pilot says when it does not know, and can be cancelled", async () => {
  const visit = await openDraft(browser, `ms: 500\nlimit: 1\nS.......E\n...\n...`);
  const { promise: cancelled, resolve } = Promise.withResolvers();
  await visit.page.route(/pilot.*\.wasm/, async (route) => (await cancelled, route.continue()));
  // A page that is open already may make its next request before the route holds.
  await visit.page.reload();
  await visit.sees("Ready to play");
  await visit.press("w");
  await visit.click("Cancel");
  resolve();
  await visit.sees("Ready to play");
  await visit.press("w");
  await visit.sees("Not known.");
});
