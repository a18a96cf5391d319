import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { writeAsset, writeAssets } from "./assets.ts";
import { bundleForBrowsers } from "./bundle.ts";
import { HOME_ENTRIES, ROUND_ENTRIES } from "./chunks.ts";
import { writeLabFiles } from "./lab.ts";
import { writeLevels } from "./levels.ts";
import { inProject } from "./paths.ts";
import { writeScripts } from "./scripts.ts";
import { writeServiceWorker } from "./service_worker.ts";
import { writeAppStyles, writeScreenStyles } from "./sheets.ts";
import { filesUnder, rebuildIfStale } from "./stale.ts";
import { writeTranslations } from "./translations.ts";

async function writeBootScript(
  folder: string,
  preloads: Record<string, string[]>,
  levelFile: string,
): Promise<string> {
  const { outputFiles } = await bundleForBrowsers({
    entryPoints: ["web/app/boot.ts"],
    format: "iife",
    write: false,
    define: { PRELOADS: JSON.stringify(preloads), LEVEL_FILE: JSON.stringify(levelFile) },
  });
  return writeAsset(folder, "boot.js", outputFiles![0].contents);
}

function writeBinaries(folder: string): string {
  const files = ["dist/wasm", "dist/games", "dist/pilot"]
    .flatMap((built) => filesUnder(inProject(built)));
  return writeAssets(folder, "*.wasm", files.filter((file) => file.endsWith(".wasm")));
}

/** Builds the page as static files that name each other only by relative paths. */
export function buildPage(): Promise<void> {
  return rebuildIfStale("page", ["web", "core-as", "scripts/build"], async (folder) => {
    cpSync(inProject("web/app/public"), folder, { recursive: true });
    Deno.mkdirSync(join(folder, "assets"));
    const [wasmFile, translations] = [writeBinaries(folder), await writeTranslations(folder)];
    const screenStyles = await writeScreenStyles(folder);
    const levelFile = writeLevels(folder);
    const { app, addedBy } = await writeScripts(folder, {
      WASM_FILE: JSON.stringify(wasmFile),
      LEVEL_FILE: JSON.stringify(levelFile),
      SCREEN_STYLES: JSON.stringify(screenStyles),
      TRANSLATION_FILES: JSON.stringify(translations),
      LAB_FILES: JSON.stringify(await writeLabFiles(folder)),
    });
    const preloads = Object.fromEntries([
      ["home", [screenStyles, ...addedBy(HOME_ENTRIES), wasmFile.replace("*", "core.vector")]],
      ...ROUND_ENTRIES.map(([mode, entries]) => [
        mode,
        [...addedBy(entries), wasmFile.replace("*", `core.vector.${mode}`)],
      ]),
      ...Object.entries(translations).flatMap(([language, [rounds, screens]]) => [
        [language, [rounds]],
        [`home ${language}`, [screens]],
      ]),
    ]);
    const tags = [
      `<link rel="stylesheet" href="assets/${await writeAppStyles(folder)}">`,
      `<script src="assets/${await writeBootScript(folder, preloads, levelFile)}"></script>`,
      `<script type="module" src="assets/${app}"></script>`,
    ];
    const page = Deno.readTextFileSync(inProject("web/app/index.html"))
      .replace("<!-- assets -->", tags.join("")).replaceAll(/^ +/gm, "");
    const hash = createHash("sha256").update(page);
    for (const file of filesUnder(folder)) hash.update(Deno.readFileSync(file));
    const version = hash.digest("hex").slice(0, 12);
    Deno.writeTextFileSync(join(folder, "index.html"), page.replace("<!-- version -->", version));
    await writeServiceWorker(folder, version);
  });
}
