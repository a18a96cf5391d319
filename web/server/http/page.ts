import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";

/** Files here have their content's hash in their name, so they never change. */
const HASHED_FOLDER = "/assets/";

interface PageFile {
  readonly plain: Uint8Array<ArrayBuffer>;
  /** Missing where compressing gains little. */
  readonly gzipped?: Uint8Array<ArrayBuffer>;
  readonly headers: Record<string, string>;
}

function prepare(path: string, plain: Uint8Array<ArrayBuffer>): PageFile {
  const gzipped = new Uint8Array(gzipSync(plain, { level: 9 }));
  const hashed = path.startsWith(HASHED_FOLDER);
  return {
    plain,
    gzipped: gzipped.length < 0.9 * plain.length ? gzipped : undefined,
    headers: {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Cache-Control": hashed ? "public, max-age=31536000, immutable" : "no-cache",
      // Weak, because it stands for both encodings.
      "ETag": `W/"${createHash("sha256").update(plain).digest("base64url").slice(0, 20)}"`,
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
  return new Hono().get("*", etag(), (context) => {
    const file = files.get(context.req.path === "/" ? "/index.html" : context.req.path);
    if (!file) return context.notFound();
    const { plain, gzipped, headers } = file;
    const encoding = accepts(context, {
      header: "Accept-Encoding",
      supports: ["gzip"],
      default: "",
    });
    const body = encoding && gzipped ? gzipped : plain;
    return context.body(body, 200, {
      ...headers,
      ...(body === gzipped && { "Content-Encoding": encoding }),
      // Stated, because the answer to HEAD has no body to measure.
      "Content-Length": String(body.length),
    });
  });
}
