import { createHash } from "node:crypto";
import { basename, join, relative } from "node:path";
import type { Metafile } from "esbuild";
import type { OfflineManifest } from "../../web/shell/offline/protocol.ts";
import { bundle } from "./bundle.ts";
import { filesUnder } from "./stale.ts";

const TRANSLATION_FOLDERS = { "zh-Hans": "/zh_hans/", "zh-Hant": "/zh_hant/" };

/** The worker fetches the page by its folder's address, and only other sites fetch the preview. */
const NOT_LISTED = ["index.html", "preview.png"];

/** Writes `sw.js` for a page that is otherwise complete. */
export async function writeServiceWorker(
  folder: string,
  entry: string,
  { outputs }: Metafile,
): Promise<void> {
  const paths = filesUnder(folder);
  const hash = createHash("sha256");
  for (const path of paths) hash.update(Deno.readFileSync(path));

  const chunksFrom = (source: string): string[] =>
    Object.entries(outputs)
      .filter(([, { inputs }]) => Object.keys(inputs).some((input) => input.includes(source)))
      .map(([path]) => `assets/${basename(path)}`);
  const translations = Object.fromEntries(
    Object.entries(TRANSLATION_FOLDERS).map(([language, source]) => [language, chunksFrom(source)]),
  );
  const apart = [...NOT_LISTED, ...Object.values(translations).flat()];
  const manifest: OfflineManifest = {
    version: hash.digest("hex").slice(0, 12),
    entry,
    files: paths.map((path) => relative(folder, path).replaceAll("\\", "/")).filter((file) =>
      !apart.includes(file)
    ),
    translations,
  };
  await bundle({
    entryPoints: ["web/shell/offline/service_worker.ts"],
    outfile: join(folder, "sw.js"),
    format: "iife",
    minify: true,
    define: { MANIFEST: JSON.stringify(manifest) },
  });
}
