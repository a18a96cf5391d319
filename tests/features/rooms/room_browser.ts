import { expect } from "vitest";
import { inProject } from "../../../scripts/build/paths.ts";
import { PATIENCE_MS, useBrowser } from "../../support/browser.ts";

export const PAGE = { pageFolder: inProject("dist/page") };
export const SMALL = { viewport: { width: 360, height: 640 } };

/** A name for this machine under which a page is no secure context, as on a school's network. */
export function plainHttp(url) {
  return url.replace("127.0.0.1", "coil.test");
}

/** The server keeps a room's time, so these pages' clocks run. */
export function useRoomBrowser() {
  const browser = useBrowser(["--host-resolver-rules=MAP coil.test 127.0.0.1"]);

  async function open(url, hash, settings) {
    const visit = await browser.open(undefined, { url, realTime: true, ...SMALL, ...settings });
    visit.eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });
    await visit.page.goto(visit.url + hash);
    return visit;
  }

  return {
    open,
    async join(url, name, settings) {
      const visit = await open(url, "#/room/TEST", settings);
      await giveName(visit, name);
      return visit;
    },
  };
}

export async function giveName({ page }, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join", exact: true }).click();
}

/** The inputs that a page sends in Party from now on. */
export function inputsOf({ page }) {
  const inputs = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type, input } = JSON.parse(payload);
      if (type === "input") inputs.push(input);
    }));
  return inputs;
}
