import { effect } from "@preact/signals";
import { language } from "../texts/section.ts";
import type { WorkerRequest } from "./protocol.ts";

let registered: Promise<void> | undefined;

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
    const registration = await navigator.serviceWorker.ready;
    effect(() => {
      const request: WorkerRequest = { keepLanguage: language.value };
      registration.active?.postMessage(request);
    });
  } catch {
    // Plain http and some frames have no service workers. Everything else works without one.
  }
}

/** Has the whole page kept for use with no network. */
export function keepForOffline(): Promise<void> {
  return registered ??= register();
}
