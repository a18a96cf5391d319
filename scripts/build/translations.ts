import { basename } from "node:path";
import { writeAsset } from "./assets.ts";
import { bundleForBrowsers } from "./bundle.ts";
import { inProject } from "./paths.ts";
import { filesUnder } from "./stale.ts";

/** What each `texts.ts` exports a language as. */
const EXPORTS = { "zh-Hans": "zhHans", "zh-Hant": "zhHant" };

/** The name under which a file asks for its texts. It is its folder's, unless a game has that name too. */
export function keyOf(file: string): string {
  const key = /\btranslated\("(\w+)"/.exec(Deno.readTextFileSync(file))?.[1];
  if (!key) throw new Error(`${file} must call translated("NAME", en)`);
  return key;
}

/** Gathers each language from every folder's `texts.ts` into one file, and returns their names. */
export async function writeTranslations(folder: string): Promise<Record<string, string>> {
  const sources = filesUnder(inProject("web")).filter((file) => basename(file) === "texts.ts");
  const files: Record<string, string> = {};
  for (const [language, name] of Object.entries(EXPORTS)) {
    const contents = sources
      .map((file) => `export { ${name} as ${keyOf(file)} } from ${JSON.stringify(file)};`)
      .join("\n");
    const { outputFiles } = await bundleForBrowsers({
      stdin: { contents, resolveDir: inProject() },
      write: false,
      plugins: [{
        name: "texts alone",
        // Only English needs the loader, and the app has it already.
        setup: (build) =>
          build.onResolve(
            { filter: /\/language\.ts$/ },
            () => ({ external: true, sideEffects: false }),
          ),
      }],
    });
    files[language] = writeAsset(folder, `${language}.js`, outputFiles![0].contents);
  }
  return files;
}
