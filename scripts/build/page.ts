import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { writeAsset } from "./assets.ts";
import { bundleForBrowsers } from "./bundle.ts";
import { ROUND_ENTRIES } from "./chunks.ts";
import { writeLabFiles } from "./lab.ts";
import { writeLevels } from "./levels.ts";
import { inProject } from "./paths.ts";
import { writeScripts } from "./scripts.ts";
import { writeServiceWorker } from "./service_worker.ts";
import { writeAppStyles, writeScreenStyles } from "./sheets.ts";
import { filesUnder, rebuildIfStale } from "./stale.ts";
import { writeTranslations } from "./translations.ts";

/** It shows every game, and may show a level of one's own. */
const HOME_ENTRIES = [
  "web/features/home/screen",
  "web/engine/binding/text_tools/tools",
  "web/games/trial/level_bytes",
  ...ROUND_ENTRIES.map(([, [view]]) => view),
];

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

function writeBinaries(folder: string): Record<string, string> {
  const binaries = ["dist/wasm", "dist/games", "dist/pilot"].flatMap((built) =>
    filesUnder(inProject(built))
  )
    .filter((file) => file.endsWith(".wasm"));
  const write = (file: string): string => writeAsset(folder, file, Deno.readFileSync(file));
  return Object.fromEntries(binaries.map((file) => [basename(file, ".wasm"), write(file)]));
}

/** Builds the page as static files that name each other only by relative paths. */
export function buildPage(): Promise<void> {
  return rebuildIfStale("page", ["web", "core-as", "scripts/build"], async (folder) => {
    cpSync(inProject("web/app/public"), folder, { recursive: true });
    Deno.mkdirSync(join(folder, "assets"));
    const [binaries, translations] = [writeBinaries(folder), await writeTranslations(folder)];
    const screenStyles = {
      "all": await writeScreenStyles(folder, "web/features", "web/games"),
      "play/party": await writeScreenStyles(folder, "web/features/party", "web/features/seats"),
    } as Record<string, string>;
    const levelFile = writeLevels(folder);
    const { app, addedBy } = await writeScripts(folder, {
      WASM_FILES: JSON.stringify(binaries),
      LEVEL_FILE: JSON.stringify(levelFile),
      SCREEN_STYLES: JSON.stringify(screenStyles),
      TRANSLATION_FILES: JSON.stringify(translations),
      LAB_FILES: JSON.stringify(await writeLabFiles(folder)),
    });
    const preloads = Object.fromEntries([
      ["home", [screenStyles.all, ...addedBy(HOME_ENTRIES), binaries["core.vector"]]],
      ...ROUND_ENTRIES.map(([mode, entries]) => [
        mode,
        [screenStyles[`play/${mode}`] ?? [], addedBy(entries), binaries[`core.vector.${mode}`]]
          .flat(),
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
      .replace("<!-- assets -->", tags.join(""));
    const hash = createHash("sha256").update(page);
    for (const file of filesUnder(folder)) hash.update(Deno.readFileSync(file));
    const version = hash.digest("hex").slice(0, 12);
    Deno.writeTextFileSync(join(folder, "index.html"), page.replace("<!-- version -->", version));
    await writeServiceWorker(folder, version);
  });
}
