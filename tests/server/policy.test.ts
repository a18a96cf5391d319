import { expect, onTestFinished, test } from "vitest";
import { PAGE_FOLDER } from "../../scripts/cli/files.ts";
import { MODES } from "../../web/engine/catalog.ts";
import { useBrowser } from "../support/browser.ts";
import { startSite } from "./client.ts";

const browser = useBrowser();

function noteViolations() {
  globalThis.violations = [];
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    globalThis.violations.push(`${violatedDirective} ${blockedURI}`);
  });
}

test("every game runs under the policy, which stops an inline script", async () => {
  const { url } = await startSite({ pageFolder: PAGE_FOLDER });
  const visit = await browser.open("", { url, init: noteViolations });
  for (const mode of MODES) {
    await visit.go(`#/play/${mode}`);
  }
  const violations = () => visit.page.evaluate(() => globalThis.violations);
  expect(await violations()).toEqual([]);
  await visit.page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
  });
  await visit.eventually(violations).toEqual(["script-src-elem inline"]);
});

test("another site can frame the page only if it is named", async () => {
  const outer = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const page = `<iframe src="${new URL(url).searchParams.get("src")}"></iframe>`;
    return new Response(page, { headers: { "Content-Type": "text/html" } });
  });
  onTestFinished(() => outer.shutdown());
  const origin = `http://127.0.0.1:${outer.addr.port}`;
  const shown = [];
  for (const embedders of [[origin], []]) {
    const site = await startSite({ embedders });
    const { page } = await browser.open("", { url: `${origin}/?src=${site.url}` });
    shown.push(await page.frames()[1].title() === "Coil");
  }
  expect(shown).toEqual([true, false]);
});
