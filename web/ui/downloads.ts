// Downloads that the page can go on without. One that fails is told of, and can be tried again.

import { signal } from "@preact/signals";

type Download = () => Promise<unknown>;

export const failedDownloads = signal<readonly Download[]>([]);

/** Never rejects. A failure is forgotten once `wanted` aborts. */
export async function download(load: Download, wanted: AbortSignal): Promise<void> {
  try {
    await load();
  } catch {
    if (wanted.aborted) return;
    const again: Download = () => download(load, wanted);
    failedDownloads.value = [...failedDownloads.peek(), again];
    wanted.addEventListener("abort", () => {
      failedDownloads.value = failedDownloads.peek().filter((each) => each !== again);
    });
  }
}

export async function repeatFailedDownloads(): Promise<void> {
  const failed = failedDownloads.peek();
  failedDownloads.value = [];
  await Promise.all(failed.map((again) => again()));
}

/** Reloads, unless that would leave the player with the browser's error page. Says whether it did. */
export async function reloadIfReachable(): Promise<boolean> {
  const answer = await fetch("./", { cache: "no-cache" }).catch(() => undefined);
  if (answer?.ok) location.reload();
  return !!answer?.ok;
}

/** A browser may remember that a script failed, and a host may have a new version: reloading mends both. */
export async function tryAgain(): Promise<void> {
  await repeatFailedDownloads();
  if (failedDownloads.peek().length > 0) await reloadIfReachable();
}
