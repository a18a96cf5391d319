import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { ROUND_LOCK } from "./protocol.ts";

/** The first screen has the network to itself for this long. */
const HEAD_START_MS = 1500;

/** True once the host has another version than the one that this tab runs. */
export const newVersionOut = signal(false);

/** Keeps the host's present version, or goes on with a download that was cut short. */
function keepNewest(): void {
  // A tab also hides as it closes, when it could only revive a worker that has removed itself.
  if (document.hidden) return;
  navigator.serviceWorker.register("sw.js").then((registration) => registration.update())
    // With no network, or with storage blocked, whatever is kept stays as it is.
    .catch(() => {});
}

/** Holds the worker's downloads back until the function that it returns is called. */
function holdDownloads(): () => void {
  let release: () => void;
  const released = new Promise<void>((resolve) => release = resolve);
  navigator.locks.request(ROUND_LOCK, { mode: "shared" }, () => released).catch(() => {});
  return release!;
}

/** Has the whole page kept for use with no network, and up to date, except while `playing`. */
export function keepForOffline(playing: ReadonlySignal<boolean>): void {
  // Plain http and sandboxed frames have no service workers. All else works without one.
  if (origin === "null" || !navigator.serviceWorker) return;
  const version = document.querySelector<HTMLMetaElement>("meta[name=version]")!.content;
  navigator.serviceWorker.onmessage = ({ data }) => newVersionOut.value = data !== version;
  effect(() => {
    if (playing.value) return holdDownloads();
    const timer = setTimeout(keepNewest, HEAD_START_MS);
    document.addEventListener("visibilitychange", keepNewest);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", keepNewest);
    };
  });
}
