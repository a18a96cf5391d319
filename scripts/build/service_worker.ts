import { join, relative } from "node:path";
import type { OfflineManifest } from "../../web/features/offline/protocol.ts";
import { bundleForBrowsers } from "./bundle.ts";
import { filesUnder } from "./stale.ts";

/** The worker fetches the page by its folder's address, and only other sites fetch the preview. */
const NOT_LISTED = ["index.html", "preview.png"];

/** Writes `sw.js` for a page that is otherwise complete. */
export async function writeServiceWorker(folder: string, version: string): Promise<void> {
  const files = filesUnder(folder).map((path) => relative(folder, path).replaceAll("\\", "/"))
    .filter((file) => !NOT_LISTED.includes(file));
  const manifest: OfflineManifest = { version, files };
  await bundleForBrowsers({
    entryPoints: ["web/features/offline/service_worker.ts"],
    outfile: join(folder, "sw.js"),
    format: "iife",
    define: { MANIFEST: JSON.stringify(manifest) },
  });
}
