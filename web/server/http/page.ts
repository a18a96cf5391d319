import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { except } from "hono/combine";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

/** Files here have their content's hash in their name, so they never change. */
const HASHED_FOLDER = "/assets/";

/** The levels are plain text. The best quality would hold up the first visitor for seconds, to save 5 KB of all forty. */
function brotliQualityFor(path: string): number {
  return path.endsWith(".txt") ? 9 : constants.BROTLI_MAX_QUALITY;
}

/** In order of preference. Browsers ask for Brotli only over https and on localhost. */
const COMPRESSORS: Record<string, (plain: Uint8Array, path: string) => Promise<Uint8Array>> = {
  br: (plain, path) =>
    promisify(brotliCompress)(plain, {
      params: { [constants.BROTLI_PARAM_QUALITY]: brotliQualityFor(path) },
    }),
  gzip: (plain) => promisify(gzip)(plain, { level: 9 }),
};

interface PageFile {
  readonly plain: Uint8Array<ArrayBuffer>;
  /** By encoding, each made when it is first asked for. */
  readonly compressed: Record<string, Promise<Uint8Array>>;
  readonly headers: Record<string, string>;
}

function cachingOf(path: string, plain: Uint8Array): Record<string, string> {
  if (path.startsWith(HASHED_FOLDER)) {
    return { "Cache-Control": "public, max-age=31536000, immutable" };
  }
  // Weak, because it stands for every encoding.
  const tag = `W/"${createHash("sha256").update(plain).digest("base64url").slice(0, 20)}"`;
  return { "Cache-Control": "no-cache", "ETag": tag };
}

function prepare(path: string, plain: Uint8Array<ArrayBuffer>): PageFile {
  return {
    plain,
    compressed: {},
    headers: {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      ...cachingOf(path, plain),
      // The content security policy depends on the browser, and counts only for a document.
      "Vary": path.endsWith(".html") ? "Accept-Encoding, User-Agent" : "Accept-Encoding",
    },
  };
}

/** Serves the built page from memory. No request ever names a file on disk. */
export async function pageRoutes(folder: string): Promise<Hono> {
  const files = new Map<string, PageFile>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const place = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, place).replaceAll("\\", "/")}`;
    files.set(path, prepare(path, await Deno.readFile(place)));
  }
  return new Hono().get("*", except(`${HASHED_FOLDER}*`, etag()), async (context) => {
    const path = context.req.path === "/" ? "/index.html" : context.req.path;
    const file = files.get(path);
    if (!file) return context.notFound();
    const { plain, compressed, headers } = file;
    const isPacked = headers["Content-Type"] === "image/png";
    const encoding = !isPacked &&
      Object.keys(COMPRESSORS).find((name) =>
        accepts(context, { header: "Accept-Encoding", supports: [name], default: "" })
      );
    const body = encoding
      ? await (compressed[encoding] ??= COMPRESSORS[encoding](plain, path))
      : plain;
    return context.body(body as Uint8Array<ArrayBuffer>, 200, {
      ...headers,
      ...(encoding && { "Content-Encoding": encoding }),
      // Stated, because the answer to HEAD has no body to measure.
      "Content-Length": String(body.length),
    });
  });
}
