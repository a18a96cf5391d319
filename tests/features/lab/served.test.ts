// The lab on Coil's own server, which has a leaderboard and a strict policy.

import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { openLab, runToEnd } from "./support.ts";

const browser = useBrowser();

let server;
beforeAll(async () => void (server = await serve([])));
afterAll(() => server.stop());

const layoutOfEditor = ({ page }) =>
  page.locator(".cm-scroller").evaluate((element) => getComputedStyle(element).display);

test("within the page's policy, a bot plays and its score is sent as a bot's", async () => {
  const init = () => {
    globalThis.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));
  };
  const visit = await openLab(browser, "#/lab/rush?seed=1", { url: server.url, init });
  expect(await layoutOfEditor(visit)).toBe("flex");
  const { score } = await runToEnd(visit);
  expect(await visit.page.evaluate(() => refused)).toEqual([]);
  expect((await new AxeBuilder({ page: visit.page }).setLegacyMode().analyze()).violations)
    .toEqual([]);

  await visit.click("Send as a bot");
  await visit.page.getByRole("dialog").getByLabel("Bot's name").fill("Chaser");
  await visit.click("Send to leaderboard");
  await visit.sees("on the leaderboard");
  const { entries } = await (await fetch(`${server.url}api/scores?mode=rush&player=bot`)).json();
  expect(entries).toMatchObject([{ name: "Chaser", score }]);
});

test("the editor has its styles in a browser that cannot adopt sheets", async () => {
  const init = () => {
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
  };
  expect(await layoutOfEditor(await openLab(browser, "#/lab", { url: server.url, init })))
    .toBe("flex");
});
