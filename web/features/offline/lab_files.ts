import { LAB_PREFIX } from "./protocol.ts";

function askWorker(): void {
  // On a first visit there is no worker yet.
  navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(LAB_PREFIX));
}

/**
 * Has the service worker keep the lab too. It asks again when a download that failed may work, even
 * if the lab has been left by then: an old worker's files may be gone from the host.
 */
export function keepLabForOffline(): void {
  if (origin === "null" || !navigator.serviceWorker) return;
  askWorker();
  navigator.serviceWorker.addEventListener("controllerchange", askWorker);
  addEventListener("online", askWorker);
}
