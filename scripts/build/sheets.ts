// Where each style sheet goes: into the app's file, the screens' file, or the script of its own name.

import type { Plugin } from "esbuild";
import { basename, relative } from "node:path";
import { PLACE_FOR_STYLES } from "../../web/ui/add_styles.ts";
import { writeAsset } from "./assets.ts";
import { inProject } from "./paths.ts";
import { filesUnder } from "./stale.ts";

function sheetsUnder(...folders: string[]): string[] {
  return folders.flatMap((folder) => filesUnder(inProject(folder)))
    .filter((file) => file.endsWith(".css"));
}

/** `screen.css` and `screen_*.css` are needed only with a screen that loads on demand. */
function isForScreens(sheet: string): boolean {
  return /^screen[._]/.test(basename(sheet));
}

/** Features that make up a game's own screen. Like the game, they cost only those who load them. */
const FEATURES_OF_GAMES = ["web/features/party", "web/features/seats"];

function sheetsOfModules(): string[] {
  return sheetsUnder(
    "web/games",
    "web/draw",
    "web/ui/options",
    "web/ui/parts",
    ...FEATURES_OF_GAMES,
  )
    .filter((sheet) => !isForScreens(sheet));
}

async function joined(sheets: string[]): Promise<string> {
  // Loaded late: its tables are large, and most runs find nothing stale.
  const { lowerStyles } = await import("./styles.ts");
  return sheets
    .map((sheet) => lowerStyles(relative(inProject(), sheet), Deno.readTextFileSync(sheet)))
    .join("");
}

/** Of two rules that weigh the same, the later wins. */
export async function writeAppStyles(folder: string): Promise<string> {
  const ofModules = sheetsOfModules();
  const shared = sheetsUnder("web/ui/styles", "web/features")
    .filter((sheet) => !isForScreens(sheet) && !ofModules.includes(sheet));
  const themes = sheetsUnder("web/ui/themes");
  return writeAsset(
    folder,
    "app.css",
    await joined(shared) + PLACE_FOR_STYLES + await joined(themes),
  );
}

export async function writeScreenStyles(folder: string): Promise<string> {
  return writeAsset(
    folder,
    "screens.css",
    await joined(sheetsUnder("web/features", "web/games").filter(isForScreens)),
  );
}

/** Any other sheet is added by the module of its name, and so costs only those who load that module. */
export const stylesWithModules: Plugin = {
  name: "styles with their modules",
  setup(build) {
    const sheets = sheetsOfModules();
    const unused = new Set(sheets);
    const adder = JSON.stringify(inProject("web/ui/add_styles.ts"));
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const sheet = path.replace(/tsx?$/, "css");
      if (!sheets.includes(sheet)) return;
      unused.delete(sheet);
      const contents = `${Deno.readTextFileSync(path)}
        import { addStyles } from ${adder};
        addStyles(${JSON.stringify(await joined([sheet]))});`;
      return { contents, loader: "default" };
    });
    build.onEnd(() => ({
      errors: [...unused].map((sheet) => ({
        text: `${sheet}: the page has no module of this name`,
      })),
    }));
  },
};
