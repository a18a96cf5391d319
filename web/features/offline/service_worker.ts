// Keeps a whole version of the page, so that it opens with no network. The host always has the last
// word on the page itself: it may have a new version, new headers, or another site by now.
// Assets are named by their content, so versions never mix, and an open tab goes on finding its own.

import { LAB_PREFIX, type OfflineManifest, ROUND_LOCK } from "./protocol.ts";

/** Filled in by the build. */
declare const MANIFEST: OfflineManifest;

// The few parts of a worker's scope that are used here: its full types clash with the page's.
interface WorkerEvent {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<{ postMessage(message: string): void }[]>;
  };
};

const { version, files } = MANIFEST;
const ROOT = new URL("./", location.href).href;
/** Copies of Coil in other folders of the same host have caches of their own. */
const CACHE_PREFIX = `coil ${ROOT} `;
const CACHE = CACHE_PREFIX + version;
/** In the page of every version, whether or not a host has minified it. */
const COIL_MARK = /application-name"? content="?Coil\b/;
/** A host that takes longer than this counts as no network. */
const PATIENCE_MS = 3000;
const FILES_AT_ONCE = 6;

function isOfLab(file: string): boolean {
  return file.startsWith(`assets/${LAB_PREFIX}`);
}

/** Whether any version has kept the lab, which then stays kept through updates. */
async function labIsWanted(): Promise<boolean> {
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX)) continue;
    const kept = await (await caches.open(name)).keys();
    if (kept.some(({ url }) => isOfLab(url.slice(ROOT.length)))) return true;
  }
  return false;
}

/** Fetches those that the cache lacks. */
async function keepFiles(wanted: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  // Only assets are named by their content; the browser's copy of anything else may be old.
  const missing = wanted.filter((file) => !kept.has(ROOT + file))
    .map((file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }));
  while (missing.length > 0) {
    await navigator.locks.request(ROUND_LOCK, () => {});
    await cache.addAll(missing.splice(0, FILES_AT_ONCE));
  }
}

/** The page goes in last, so a cache that has it is whole. */
async function keep(page: Response): Promise<void> {
  await keepFiles(await labIsWanted() ? files : files.filter((file) => !isOfLab(file)));
  const cache = await caches.open(CACHE);
  // A copy, because browsers refuse to open a kept page that came by a redirect.
  await cache.put(ROOT, new Response(page.body, page));
}

async function install(): Promise<void> {
  const page = await fetch(ROOT, { cache: "no-cache" });
  const text = await page.clone().text();
  if (!text.includes(version)) throw new Error("the host is between versions");
  await keep(page);
  await worker.skipWaiting();
}

async function announce(): Promise<void> {
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage(version);
}

async function dropCaches(except?: string): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== except) await caches.delete(name);
  }
}

async function dropUnusedVersions(): Promise<void> {
  const tabs = await worker.clients.matchAll();
  if (tabs.length === 0 && !worker.registration.installing) await dropCaches(CACHE);
}

/** Mends what is kept if the host still has this version, and removes it if Coil has left the host. */
async function follow(answer: Response): Promise<void> {
  const page = answer.type === "opaqueredirect" ? await fetch(ROOT) : answer;
  const text = await page.clone().text();
  if (text.includes(version)) return keep(page);
  if (![200, 404, 410].includes(page.status) || COIL_MARK.test(text)) return;
  await worker.registration.unregister();
  await dropCaches();
}

async function openPage(event: WorkerEvent): Promise<Response> {
  const asked = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(dropUnusedVersions());
  event.waitUntil(asked.then((answer) => follow(answer.clone())).catch(() => {}));
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), patience]);
  if (answer && answer.status < 500) return answer;
  return await caches.match(ROOT, { cacheName: CACHE, ignoreVary: true }) ?? asked;
}

async function openFile(request: Request, cacheName?: string): Promise<Response> {
  return await caches.match(request.url, { cacheName, ignoreVary: true }) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(announce()));
worker.addEventListener("message", (event) => {
  // With no network, the lab asks again when it is next opened.
  if (event.data === LAB_PREFIX) event.waitUntil(keepFiles(files.filter(isOfLab)).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(openPage(event));
  else if (path.startsWith("assets/")) event.respondWith(openFile(request));
  else if (files.includes(path)) event.respondWith(openFile(request, CACHE));
});
