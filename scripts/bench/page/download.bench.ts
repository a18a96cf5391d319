// A cold link to a game on a slow network, from a real `coil serve`, and how long the largest world
// takes to open.

import type { Mode } from "../../../web/engine/catalog.ts";
import { type Figure, rounded } from "../report.ts";
import { scratchSqlite, serve } from "../server/setup.ts";
import { median } from "../timing.ts";
import { chosenModes, RUNS } from "./games.ts";
import { openUntilReady, type Session, startSession } from "./session.ts";

const NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};

interface Visit {
  readonly readyMs: number;
  readonly requests: number;
  /** As sent, headers included. */
  readonly kilobytes: number;
}

/** Counts all that is asked for, also once the round has begun. */
async function visit(session: Session, address: string, locale = "en"): Promise<Visit> {
  await using tab = await session.newTab({ locale });
  const { page, cdp } = tab;
  let [requests, bytes] = [0, 0];
  cdp.on(
    "Network.requestWillBeSent",
    ({ request }) => requests += Number(request.url.startsWith("http")),
  );
  cdp.on("Network.loadingFinished", ({ encodedDataLength }) => bytes += encodedDataLength);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", NETWORK);
  const readyMs = await openUntilReady(page, address);
  await page.keyboard.press("Enter");
  await page.waitForLoadState("networkidle");
  return { readyMs, requests, kilobytes: bytes / 1000 };
}

async function* measure(
  session: Session,
  url: string,
  mode: Mode,
  locale: string,
): AsyncIterable<Figure> {
  const visits: Visit[] = [];
  for (let run = 0; run < RUNS; run++) {
    visits.push(await visit(session, `${url}#/play/${mode}`, locale));
  }
  const typical = (figure: keyof Visit): number => median(visits.map((each) => each[figure]));
  const name = `${mode} in ${locale}`;
  yield { name: `${name}, ready after`, value: typical("readyMs") / 1000, unit: "s", atMost: 3.3 };
  yield { name, value: typical("requests"), unit: "requests", atMost: 10 };
  yield { name, value: typical("kilobytes"), unit: "KB", atMost: 85 };
}

export default async function* (): AsyncIterable<Figure> {
  await using session = await startSession();
  await using scratch = await scratchSqlite();
  await using server = await serve(scratch.db);
  const modes = chosenModes();
  for (const mode of modes) yield* measure(session, server.url, mode, "en");
  yield* measure(session, server.url, modes[0], "zh-TW");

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
