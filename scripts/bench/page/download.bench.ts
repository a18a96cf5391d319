// What a first visit downloads, and how long the largest world takes to open.

import { gzipSync } from "node:zlib";
import { MODES } from "../../../web/engine/catalog.ts";
import { type Figure, rounded } from "../report.ts";
import { median } from "../timing.ts";
import { openUntilReady, type Session, startSession } from "./session.ts";

const LOCALES = ["en", "zh-TW"];

/** Every file requested before the game was ready, gzipped one by one. */
async function kilobytesUntilReady(
  session: Session,
  mode: string,
  locale: string,
): Promise<number> {
  await using tab = await session.newTab({ locale });
  const readyMs = await openUntilReady(tab.page, `${session.url}#/play/${mode}`);
  const addresses = await tab.page.evaluate(
    (readyMs) =>
      performance.getEntriesByType("resource").flatMap(({ name, startTime }) =>
        startTime < readyMs ? name : []
      ),
    readyMs,
  );
  let bytes = 0;
  for (const address of new Set([session.url, ...addresses])) {
    bytes += gzipSync(await (await fetch(address)).bytes(), { level: 9 }).length;
  }
  return bytes / 1000;
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  for (const mode of MODES) {
    for (const locale of LOCALES) {
      const value = await kilobytesUntilReady(session, mode, locale);
      yield { name: `${mode} in ${locale}, gzipped, until ready`, value, unit: "KB" };
    }
  }

  const timesMs: Record<number, number[]> = { 256: [], 16384: [] };
  for (let round = 0; round < 7; round++) {
    for (const [size, times] of Object.entries(timesMs)) {
      await using tab = await session.newTab();
      times.push(await openUntilReady(tab.page, `${session.url}#/play/expanse?size=${size}`));
    }
  }
  const [smallMs, largeMs] = Object.values(timesMs).map(median);
  yield {
    name: "opening Expanse 16,384 against 256",
    value: largeMs / smallMs,
    unit: "times",
    atMost: 2,
    detail: `${rounded(largeMs)} ms and ${rounded(smallMs)} ms`,
  };
}
