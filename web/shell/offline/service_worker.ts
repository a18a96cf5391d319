// Keeps one whole version of the page, so that it opens with no network and never mixes versions.
// A newer version installs beside it, and waits until every tab has closed. It never skips that wait:
// a browser may put the change off for minutes, and it would then land in the middle of a game.

import type { OfflineManifest, WorkerRequest } from "./protocol.ts";

/** Filled in by the build. */
declare const MANIFEST: OfflineManifest;

// The little of a worker's scope that is used here: its full types clash with the page's.
interface WorkerEvents {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: WorkerEvents["install"];
  message: WorkerEvents["install"] & { data: WorkerRequest };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
const worker = self as unknown as {
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
  clients: { claim(): Promise<void> };
};

const { version, entry, files, translations } = MANIFEST;
const ROOT = new URL("./", location.href).href;
/** Copies of Coil in other folders of the same host have caches of their own. */
const CACHE_PREFIX = `coil ${ROOT} `;
const CACHE = CACHE_PREFIX + version;
const KNOWN = new Set([files, ...Object.values(translations)].flat().map((file) => ROOT + file));

async function keep(wanted: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = wanted.filter((file) => !kept.has(ROOT + file));
  // Only assets are named by their content; the browser's copy of anything else may be old.
  await cache.addAll(
    missing.map((file) =>
      new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" })
    ),
  );
}

async function install(): Promise<void> {
  const page = await fetch(ROOT, { cache: "reload" });
  if (!(await page.clone().text()).includes(entry)) throw new Error("the host is between versions");
  await keep(files);
  for (const inLanguage of await languagesInUse()) await keep(inLanguage);
  await (await caches.open(CACHE)).put(ROOT, page);
}

const markOf = (language: string): string => `${ROOT}language/${language}`;

/** The files of each language that an earlier version was asked to keep. */
async function languagesInUse(): Promise<(readonly string[])[]> {
  const marked = await Promise.all(
    Object.keys(translations).map((language) => caches.match(markOf(language))),
  );
  return Object.values(translations).filter((_, place) => marked[place]);
}

async function keepLanguage(language: string): Promise<void> {
  await keep(translations[language] ?? []);
  await (await caches.open(CACHE)).put(markOf(language), new Response());
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) =>
    name.startsWith(CACHE_PREFIX) && name !== CACHE
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener(
  "message",
  (event) => event.waitUntil(keepLanguage(event.data.keepLanguage)),
);

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (address !== ROOT && !KNOWN.has(address)) return;
  const kept = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
