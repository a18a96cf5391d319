import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";

/** Serves the built page from memory. No request ever names a file on disk. */
export async function pageRoutes(folder: string): Promise<Hono> {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    files.set(`/${relative(folder, path).replaceAll("\\", "/")}`, await Deno.readFile(path));
  }
  return new Hono().get("*", (context) => {
    const path = context.req.path === "/" ? "/index.html" : context.req.path;
    const body = files.get(path);
    if (!body) return context.notFound();
    return context.body(body, 200, {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
    });
  });
}
