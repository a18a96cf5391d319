import { LAB_PREFIX } from "./protocol.ts";

/** Asks the present worker, and any that takes over before `signal` aborts, to keep the lab too. */
export function keepLabForOffline(signal: AbortSignal): void {
  if (origin === "null" || !navigator.serviceWorker) return;
  const { serviceWorker } = navigator;
  // On a first visit there is no worker yet, and the lab may be left before there is.
  const ask = (): void =>
    void serviceWorker.ready.then(({ active }) => active?.postMessage(LAB_PREFIX));
  ask();
  serviceWorker.addEventListener("controllerchange", ask, { signal });
}
