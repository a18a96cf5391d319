import { effect } from "@preact/signals";
import { language } from "../texts/section.ts";
import type { WorkerRequest } from "./protocol.ts";

let registered: Promise<ServiceWorkerRegistration | undefined> | undefined;

function ask(worker: ServiceWorker | null | undefined, request: WorkerRequest): void {
  worker?.postMessage(request);
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    await navigator.serviceWorker.register("sw.js");
    const registration = await navigator.serviceWorker.ready;
    effect(() => ask(registration.active, { kind: "keep-language", language: language.value }));
    return registration;
  } catch {
    // Plain http and some frames have no service workers. Everything else works without one.
  }
}

/** Has the whole page kept for use with no network. */
export function keepForOffline(): Promise<ServiceWorkerRegistration | undefined> {
  return registered ??= register();
}

/** Moves to a newer version if one is waiting and this is the only tab. For screens with nothing to lose. */
export async function takeUpdate(signal: AbortSignal): Promise<void> {
  const waiting = (await keepForOffline())?.waiting;
  if (!waiting || signal.aborted) return;
  // The old version's files go when the new one takes over, so this page cannot stay.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  ask(waiting, { kind: "take-over" });
}
