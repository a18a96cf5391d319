import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { writeAsset } from "./assets.ts";
import { bundleForBrowsers } from "./bundle.ts";
import { writeLabFiles } from "./lab.ts";
import { writeLevels } from "./levels.ts";
import { inProject } from "./paths.ts";
import { writeScripts } from "./scripts.ts";
import { writeServiceWorker } from "./service_worker.ts";
import { filesUnder, rebuildIfStale } from "./stale.ts";
import { writeTranslations } from "./translations.ts";

/** Of two rules that weigh the same, the one from a later folder wins. */
const STYLE_FOLDERS = ["web/ui/styles", "web/features", "web/games", "web/ui/themes"];

/** A feature's `screen.css` and `screen_*.css` are needed only with a screen that loads on demand. */
async function writeStyles(folder: string, part: "app" | "screens"): Promise<string> {
  // Loaded late: its tables are large, and most runs find nothing stale.
  const { lowerStyles } = await import("./styles.ts");
  const styles = STYLE_FOLDERS.flatMap((each) => filesUnder(inProject(each)))
    .filter((file) =>
      file.endsWith(".css") && /^screen[._]/.test(basename(file)) === (part === "screens")
    )
    .map((sheet) => lowerStyles(relative(inProject(), sheet), Deno.readTextFileSync(sheet)));
  return writeAsset(folder, `${part}.css`, styles.join(""));
}

async function writeBootScript(
  folder: string,
  preloads: Record<string, string[]>,
): Promise<string> {
  const { outputFiles } = await bundleForBrowsers({
    entryPoints: ["web/app/boot.ts"],
    format: "iife",
    write: false,
    define: { PRELOADS: JSON.stringify(preloads) },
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
    const screenStyles = await writeStyles(folder, "screens");
    const { app, home, games, ownScreens } = await writeScripts(folder, {
      WASM_FILES: JSON.stringify(binaries),
      LEVEL_FILE: JSON.stringify(writeLevels(folder)),
      SCREEN_STYLES: JSON.stringify(screenStyles),
      TRANSLATION_FILES: JSON.stringify(translations),
      LAB_FILES: JSON.stringify(await writeLabFiles(folder)),
    });
    const preloads = Object.fromEntries([
      ["home", [
        screenStyles,
        ...new Set([...home, ...Object.values(games).flat()]),
        binaries["core.vector"],
      ]],
      ...Object.entries(games).map((
        [mode, files],
      ) => {
        const screen = ownScreens[mode] ? [screenStyles, ...ownScreens[mode]] : [];
        return [mode, [...new Set([...files, ...screen]), binaries[`core.vector.${mode}`]]];
      }),
      ...Object.entries(translations).map(([language, file]) => [language, [file]]),
    ]);
    const tags = [
      `<link rel="stylesheet" href="assets/${await writeStyles(folder, "app")}">`,
      `<script src="assets/${await writeBootScript(folder, preloads)}"></script>`,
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
