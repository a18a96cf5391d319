import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { listen } from "../../web/server/http/listen.ts";
import { startServer } from "../../web/server/mod.ts";
import { scratchFolder } from "../support/cli.ts";
import { emptySqlite, openStore } from "./databases.ts";

export const SCRIPT = "console.log('coil');\n".repeat(100);

/** Talks to a server. Every answer comes as its status, headers and parsed body. */
export function clientOf(url) {
  async function request(path, init) {
    const response = await fetch(url + path, init);
    const { status, headers } = response;
    const text = await response.text();
    const isJson = text && headers.get("Content-Type") === "application/json";
    return { status, headers, body: isJson ? JSON.parse(text) : text };
  }
  const post = (body, headers) => request("api/scores", { method: "POST", body, headers });
  return {
    url,
    request,
    post,
    send: (name, replay, headers) => post(JSON.stringify({ name, replay }), headers),
    leaderboard: async (query) => (await request(`api/scores?${query}`)).body,
  };
}

function samplePage() {
  const outer = scratchFolder();
  writeFileSync(join(outer, "secret.txt"), "secret");
  const folder = join(outer, "page");
  mkdirSync(join(folder, "assets"), { recursive: true });
  writeFileSync(join(folder, "index.html"), "<!doctype html><title>Coil</title>");
  writeFileSync(join(folder, "manifest.webmanifest"), "{}");
  writeFileSync(join(folder, "sw.js"), SCRIPT);
  writeFileSync(join(folder, "assets", "main-ABCD1234.js"), SCRIPT);
  writeFileSync(join(folder, "assets", "core-ABCD1234.wasm"), new Uint8Array(1000));
  return folder;
}

/** A server in this process, with a sample page, until the test ends. */
export async function startSite({ db = emptySqlite(), port = 0, listener, ...settings } = {}) {
  const store = await openStore(db);
  const log = [];
  listener ??= await listen("127.0.0.1", port);
  const server = await startServer(listener, {
    pageFolder: samplePage(),
    rateLimit: 0,
    trustProxy: false,
    embedders: [],
    log: (line) => log.push(line),
    store,
    ...settings,
  });
  onTestFinished(() => server.stop());
  return { ...clientOf(listener.urls[0]), store, log, ...server };
}

export function expectRefusal(answer, status, code, words = "") {
  expect({ status: answer.status, ...answer.body })
    .toEqual({ status, code, error: expect.stringContaining(words) });
}
