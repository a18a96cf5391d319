// What the browser tests of scores, backups and unfinished games share.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";

export const SMALL = { viewport: { width: 480, height: 420 } };

/** Classic with walls, lost within a few presses. */
export const wallsAt = (level) => `#/play/classic?level=${level}&walls=true`;

/** Steps early upwards into the wall with only one frame of game time passing, and returns the score. */
export async function crash(visit) {
  await visit.press("ArrowUp");
  await visit.wait(20);
  let state;
  do await visit.press("ArrowUp"); while ((state = await visit.state()).phase === "playing");
  return state.score;
}

export async function giveName(visit, name) {
  await (await visit.sees(visit.page.getByLabel("Your name"))).fill(name);
  await visit.press("Enter");
  await visit.sees(`Kept as ${name}`);
}

/** Polls the text of a table's rows, with its spaces made plain. */
export function rowsOf(visit, heading) {
  const { page } = visit;
  const panel = page.locator(".panel", { has: page.getByRole("heading", { name: heading }) });
  return visit.eventually(async () =>
    (await panel.locator("tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim())
  );
}

/** Polls the values in one of the database's stores. */
export function stored(visit, store) {
  return visit.eventually(() =>
    visit.page.evaluate(async (store) => {
      const done = (request) =>
        new Promise((resolve) => request.onsuccess = () => resolve(request.result));
      if ((await indexedDB.databases()).every(({ name }) => name !== "coil")) return;
      const db = await done(indexedDB.open("coil"));
      return done(db.transaction(store).objectStore(store).getAll()).finally(() => db.close());
    }, store)
  );
}

export async function pickFile(visit, button, content, name = "file") {
  const chooser = visit.page.waitForEvent("filechooser");
  await visit.click(button);
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** The text of the file that a button saves. */
export async function downloaded(visit, button) {
  const download = visit.page.waitForEvent("download");
  await visit.click(button);
  return readFileSync(await (await download).path(), "utf8");
}
