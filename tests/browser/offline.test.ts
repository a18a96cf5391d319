import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startStaticHost } from "../../scripts/browser/static_host.ts";
import { inProject } from "../../scripts/build/paths.ts";
import { MODES } from "../../web/engine/mod.ts";
import { newVisit, useBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";

const browser = useBrowser();
const GAME = "#/play/classic?seed=1";

function hostCopy() {
  const folder = scratchFolder();
  cpSync(inProject("dist/page"), folder, { recursive: true });
  const host = startStaticHost(folder);
  onTestFinished(host.stop);
  return { folder, host };
}

async function visitOnce(host, settings) {
  const visit = await browser.open(GAME, { url: host.url, serviceWorkers: "allow", ...settings });
  await visit.eventually(() => visit.page.evaluate(() => !!navigator.serviceWorker.controller))
    .toBe(true);
  return visit;
}

test("after one visit to a subfolder, every game plays with no network, in the language used", async () => {
  const { host } = hostCopy();
  const visit = await visitOnce(host, { locale: "zh-CN" });
  await visit.eventually(() =>
    visit.page.evaluate(async () => !!await caches.match("language/zh-Hans"))
  ).toBe(true);
  await host.stop();

  await visit.page.goto("about:blank");
  for (const mode of MODES) {
    await visit.go(`#/play/${mode}`);
    await visit.eventually(() => visit.page.locator(".board-room").getAttribute("data-mode")).toBe(
      mode,
    );
    expect(await visit.page.title()).toMatch(/^\p{Script=Han}+ · Coil$/u);
    await visit.press("Enter");
    await visit.page.clock.fastForward(200);
    expect((await visit.state()).step).toBeGreaterThan(0);
    await visit.press("KeyR");
  }
});

test("an update waits for the game and for other tabs, then replaces everything at once", async () => {
  const { folder, host } = hostCopy();
  const visit = await visitOnce(host);
  await visit.press("ArrowUp");

  // A new version: its entry script has another name, and the old one is gone from the host.
  const [entry] = /assets\/main-\w+\.js/.exec(readFileSync(join(folder, "index.html"), "utf8"));
  renameSync(join(folder, entry), join(folder, "assets/main-NEW.js"));
  for (const file of ["index.html", "sw.js"]) {
    const text = readFileSync(join(folder, file), "utf8");
    writeFileSync(
      join(folder, file),
      text.replaceAll(entry, "assets/main-NEW.js").replace(/version:"\w+"/, 'version:"new"'),
    );
  }
  const entryOf = ({ page }) => page.locator("script[type=module]").getAttribute("src");
  await visit.page.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
  await visit.eventually(() =>
    visit.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)
  ).toBe(true);

  const second = await newVisit(visit.page.context(), host.url);
  await second.go("");
  await second.sees("Nine levels");
  expect([await entryOf(visit), await entryOf(second)]).toEqual([entry, entry]);
  expect((await visit.state()).heading).toBe("up");

  await second.page.close();
  // A page outside the game's folder can see the caches, and holds no version.
  const outside = await newVisit(visit.page.context(), host.url);
  await outside.page.goto(new URL("/elsewhere", host.url).href);
  await visit.page.close();
  await outside.eventually(() => outside.page.evaluate(() => caches.keys())).toEqual([
    `coil ${host.url} new`,
  ]);

  await outside.go("");
  await outside.sees("Nine levels");
  expect(await entryOf(outside)).toBe("assets/main-NEW.js");
});

test("in another site's frame it takes the keys on a press, whatever type its Wasm is given", async () => {
  const outer = scratchFolder();
  writeFileSync(
    join(outer, "index.html"),
    `<input autofocus><iframe width="700" height="420" src="${browser.host.url}${GAME}"></iframe>`,
  );
  const site = startStaticHost(outer);
  onTestFinished(site.stop);
  const visit = await browser.open(undefined, { url: site.url.replace("127.0.0.1", "localhost") });
  let retyped = 0;
  await visit.page.context().route("**/*.wasm", async (route) => {
    retyped++;
    await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  });
  await visit.go("");
  const frame = visit.page.frames()[1];
  const heading = () => frame.evaluate(() => globalThis.coil?.state()?.heading);
  await visit.eventually(heading).toBe("left");

  await frame.locator(".board canvas").click();
  await visit.press("ArrowUp");
  expect([await heading(), retyped]).toEqual(["up", 1]);
});

test("opened from disk, it says what to do; from a host it does not", async () => {
  const visit = await browser.open(GAME);
  expect(await visit.page.locator("#from-disk").isVisible()).toBe(false);
  await visit.page.goto(pathToFileURL(inProject("dist/page/index.html")).href);
  await visit.sees("needs a web server");
});
