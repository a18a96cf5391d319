// What the editor's browser tests share.

import { expect } from "vitest";

export const SMALL_PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};

export const ROOM = "S....\n.....\n..*..\n....E\n";

/** The texts of the drafts in storage, the last changed first. */
export function storedDrafts({ page }) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.onsuccess = () => resolve(request.result));
    const db = await done(indexedDB.open("coil-documents"));
    const all = await done(db.transaction("documents").objectStore("documents").getAll());
    db.close();
    return all.sort((a, b) => b.changedAtMs - a.changedAtMs).map(({ text }) => text);
  });
}

/** Waits until the last draft changed is stored as these lines, given with `/` between. */
export function expectDraft(visit, lines) {
  return visit.eventually(async () => (await storedDrafts(visit))[0])
    .toBe(`${lines.replaceAll("/", "\n")}\n`);
}

export function paste({ page }, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function openDraft(browser, text = ROOM, settings) {
  const visit = await browser.open("#/editor/drafts", settings);
  await visit.sees("No levels yet");
  await paste(visit, text);
  await visit.sees(visit.page.getByRole("application"));
  await visit.eventually(() => storedDrafts(visit)).toHaveLength(1);
  return visit;
}

/** The cells in sight: left, top, width and height. */
export async function sightOf({ page }) {
  return (await page.locator(".edited-map svg").getAttribute("viewBox")).split(" ").map(Number);
}

/** Where on the page the middles of cells are. */
export async function pointsOf(visit, ...cells) {
  const box = await visit.page.getByRole("application").boundingBox();
  const [left, top, width] = await sightOf(visit);
  const side = box.width / width;
  return cells.map(([x, y]) => [box.x + (x + 0.5 - left) * side, box.y + (y + 0.5 - top) * side]);
}

export async function drag(visit, cells, button = "left") {
  const { mouse } = visit.page;
  const [first, ...rest] = await pointsOf(visit, ...cells);
  await mouse.move(...first);
  await mouse.down({ button });
  for (const point of rest) await mouse.move(...point);
  await mouse.up({ button });
}

export async function choose({ page }, name) {
  const radio = page.getByRole("radio", { name, exact: true });
  await radio.click();
  expect(await radio.isChecked()).toBe(true);
}
