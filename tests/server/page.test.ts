import { Buffer } from "node:buffer";
import { once } from "node:events";
import { get } from "node:http";
import { brotliCompressSync, brotliDecompressSync, constants, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { levelText } from "../../web/engine/binding/tiles/campaign.ts";
import { pageRoutes } from "../../web/server/http/page.ts";
import { parseOrigin } from "../../web/server/http/security.ts";
import { scratchFolder } from "../support/cli.ts";
import { SCRIPT, startSite } from "./client.ts";

/** Unlike `fetch`, this neither tidies the path nor decodes the body. */
async function rawGet(site, path, headers = {}) {
  const { hostname, port } = new URL(site.url);
  const [response] = await once(get({ hostname, port, path, headers, agent: false }), "response");
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body };
}

test("hashed files are cached for good, and all else is checked again", async () => {
  const site = await startSite();
  const files = [
    ["/", "text/html", "no-cache"],
    ["/sw.js", "text/javascript", "no-cache"],
    ["/manifest.webmanifest", "application/manifest+json", "no-cache"],
    ["/assets/main-ABCD1234.js", "text/javascript", "immutable"],
    ["/assets/core-ABCD1234.wasm", "application/wasm", "immutable"],
    ["/assets/gone-ABCD1234.js", "application/json", "no-store"],
    ["/api/scores?mode=classic", "application/json", "no-store"],
  ];
  for (const [path, type, caching] of files) {
    const { headers } = await rawGet(site, path);
    expect(headers["content-type"]).toContain(type);
    expect(headers["cache-control"]).toContain(caching);
    expect("etag" in headers).toBe(caching === "no-cache");
  }
  const { etag } = (await rawGet(site, "/")).headers;
  expect(await rawGet(site, "/", { "If-None-Match": etag }))
    .toMatchObject({ status: 304, headers: { "cache-control": "no-cache" } });
  expect((await rawGet(site, "/sw.js", { "If-None-Match": etag })).status).toBe(200);
  const head = await site.request("", {
    method: "HEAD",
    headers: { "Accept-Encoding": "identity" },
  });
  expect([head.status, head.body, head.headers.get("Content-Length")]).toEqual([200, "", "34"]);
});

test("files are compressed for those who ask, and only for them", async () => {
  const site = await startSite();
  for (
    const [asked, given, unpack] of [["gzip, br", "br", brotliDecompressSync], [
      "gzip, deflate",
      "gzip",
      gunzipSync,
    ]]
  ) {
    const packed = await rawGet(site, "/sw.js", { "Accept-Encoding": asked });
    expect(packed.headers).toMatchObject({ "content-encoding": given, "vary": "Accept-Encoding" });
    expect(String(unpack(packed.body))).toBe(SCRIPT);
  }
  for (const headers of [{}, { "Accept-Encoding": "gzip;q=0" }]) {
    expect(String((await rawGet(site, "/sw.js", headers)).body)).toBe(SCRIPT);
  }
});

test("a level is compressed quickly, and a script as well as can be", async () => {
  const [folder, text] = [scratchFolder(), await levelText("4-1")];
  for (const name of ["level.txt", "app.js"]) Deno.writeTextFileSync(`${folder}/${name}`, text);
  const routes = await pageRoutes(folder);
  const sizeOf = async (path) =>
    (await (await routes.request(path, { headers: { "Accept-Encoding": "br" } })).bytes()).length;
  const [quick, best] = [9, 11].map((quality) =>
    brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }).length
  );
  expect(best).toBeLessThan(quick);
  expect([await sizeOf("/level.txt"), await sizeOf("/app.js")]).toEqual([quick, best]);
});

test("nothing outside the page is served", async () => {
  const site = await startSite();
  const ways = ["/../", "/..%2f", "/..%5c", "/assets/../../", "//", "/%00/", "/%/"];
  for (const way of ways) expect((await rawGet(site, `${way}secret.txt`)).status).toBe(404);
  expect((await rawGet(site, "/%2e%2e/secret.txt")).status).toBe(400);
  expect((await rawGet(site, "/assets/")).status).toBe(404);
});

test("a malformed Host does no harm", async () => {
  const answer = await rawGet(await startSite(), "/api/scores?mode=classic", { Host: "a b[" });
  expect(answer.status).toBe(200);
});

test("every answer has a strict policy, which forbids framing", async () => {
  const site = await startSite();
  for (const path of ["", "sw.js", "nothing", "api/scores", "healthz"]) {
    const { headers } = await site.request(path);
    const policy = headers.get("Content-Security-Policy");
    expect(policy).toMatch(/^default-src 'none'.*frame-ancestors 'none'$/);
    expect(policy).not.toMatch(/'unsafe-|\*/);
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    expect(headers.get("Referrer-Policy")).toBe("no-referrer");
    expect(headers.has("Strict-Transport-Security")).toBe(false);
  }
});

test.for([
  ["(iPhone; CPU iPhone OS 15_8_3 like Mac OS X) CriOS/125.0.6422.80 Safari/604.1", "unsafe-eval"],
  ["(Macintosh; Intel Mac OS X 10_15_7) Version/15.6.1 Safari/605.1.15", "unsafe-eval"],
  ["(iPhone; CPU iPhone OS 16_0 like Mac OS X) Version/16.0 Mobile/15E148", "wasm-unsafe-eval"],
  ["(Macintosh; Intel Mac OS X 10_15_7) Chrome/98.0.4758.80 Safari/537.36", "wasm-unsafe-eval"],
  ["(Linux; Android 15; wv) Version/4.0 Chrome/130.0.0.0 Safari/537.36", "wasm-unsafe-eval"],
])("a browser that says %s may compile Wasm by '%s'", async ([agent, source]) => {
  const { headers } = await rawGet(await startSite(), "/", {
    "User-Agent": `Mozilla/5.0 ${agent}`,
  });
  expect(headers["content-security-policy"]).toContain(`script-src 'self' '${source}';`);
  expect(headers.vary).toBe("Accept-Encoding, User-Agent");
});

test("only an origin can be written into the policy", () => {
  expect(["https://Example.org/", "http://a.test:81", "https://*.a.test"].map(parseOrigin))
    .toEqual(["https://example.org", "http://a.test:81", "https://*.a.test"]);
  for (const text of ["*", "a.test", "https://a.test/x", "https://a;b", "https://a b", "ftp://a"]) {
    expect(parseOrigin(text)).toBeUndefined();
  }
});

test("each request is logged in one line", async () => {
  const site = await startSite();
  await site.request("");
  await site.request(`api/scores?mode=${"x".repeat(5000)}`);
  expect(site.log).toEqual([
    expect.stringMatching(/^127\.0\.0\.1 GET \/ 200 [\d.]+ms$/),
    expect.stringMatching(/^127\.0\.0\.1 GET \/api\/scores\?mode=x{1,200} 400 [\d.]+ms setup$/),
  ]);
});
