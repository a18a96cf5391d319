import { basename, relative } from "node:path";
import { writeAsset } from "./assets.ts";
import { bundleForBrowsers } from "./bundle.ts";
import { sourcesOfRounds } from "./chunks.ts";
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

async function gather(name: string, sources: string[]): Promise<Uint8Array> {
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
  return outputFiles![0].contents;
}

/** Gathers each language from every `texts.ts` into two files, and returns their names: what rounds need, and the rest. */
export async function writeTranslations(folder: string): Promise<Record<string, string[]>> {
  const sources = filesUnder(inProject("web")).filter((file) => basename(file) === "texts.ts");
  const ofRounds = await sourcesOfRounds();
  const rounds = sources.filter((file) =>
    ofRounds.has(relative(inProject(), file).replaceAll("\\", "/"))
  );
  const screens = sources.filter((file) => !rounds.includes(file));
  const files: Record<string, string[]> = {};
  for (const [language, name] of Object.entries(EXPORTS)) {
    files[language] = [
      writeAsset(folder, `${language}.js`, await gather(name, rounds)),
      writeAsset(folder, `${language}-screens.js`, await gather(name, screens)),
    ];
  }
  return files;
}
