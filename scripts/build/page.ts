import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import type { Metafile } from "esbuild";
import { bundleForBrowsers } from "./bundle.ts";
import { fewChunks } from "./chunks.ts";
import { inProject } from "./paths.ts";
import { writeServiceWorker } from "./service_worker.ts";
import { filesUnder, rebuildIfStale } from "./stale.ts";

const ENTRY = "web/shell/main.tsx";

/** Writes a file under `assets/`, named by its content so that it can be cached for ever. */
function writeAsset(folder: string, name: string, content: Uint8Array): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const file = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  Deno.writeFileSync(join(folder, "assets", file), content);
  return file;
}

/** Joins the style sheets of one folder, in the order of their names. */
async function writeStyles(folder: string, name: "first" | "later" | "themes"): Promise<string> {
  // Loaded late: its tables are large, and most runs find nothing stale.
  const { lowerStyles } = await import("./styles.ts");
  const styles = filesUnder(inProject("web/shell/styles", name))
    .map((sheet) => lowerStyles(relative(inProject(), sheet), Deno.readTextFileSync(sheet)));
  return `assets/${writeAsset(folder, `${name}.css`, new TextEncoder().encode(styles.join("")))}`;
}

async function writeBootScript(folder: string): Promise<string> {
  const { outputFiles } = await bundleForBrowsers({
    entryPoints: ["web/shell/boot.ts"],
    format: "iife",
    write: false,
    define: { THEME_STYLES: JSON.stringify(await writeStyles(folder, "themes")) },
  });
  return `assets/${writeAsset(folder, "boot.js", outputFiles![0].contents)}`;
}

function writeBinaries(folder: string): Record<string, string> {
  const binaries = ["dist/wasm", "dist/pilot"].flatMap((built) => filesUnder(inProject(built)))
    .filter((file) => file.endsWith(".wasm"));
  return Object.fromEntries(
    binaries.map((
      file,
    ) => [basename(file, ".wasm"), writeAsset(folder, file, Deno.readFileSync(file))]),
  );
}

/** The entry script, and preloads for what it imports, which would otherwise wait for it to arrive. */
function scriptTags(entry: string, { outputs }: Metafile): string[] {
  const { imports } = outputs[entry];
  return [
    `<script type="module" src="assets/${basename(entry)}"></script>`,
    ...imports.filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => `<link rel="modulepreload" href="assets/${basename(path)}">`),
  ];
}

/** Builds the page as static files that name each other only by relative paths. */
export function buildPage(): Promise<void> {
  return rebuildIfStale("page", ["web", "core-as"], async (folder) => {
    cpSync(inProject("web/shell/public"), folder, { recursive: true });
    Deno.mkdirSync(join(folder, "assets"));
    const options = {
      entryPoints: [ENTRY],
      outdir: join(folder, "assets"),
      entryNames: "[name]-[hash]",
      chunkNames: "[hash]",
      splitting: true,
      metafile: true,
      define: {
        WASM_FILES: JSON.stringify(writeBinaries(folder)),
        LATER_STYLES: JSON.stringify(await writeStyles(folder, "later")),
      },
    };
    const { metafile } = await bundleForBrowsers({
      ...options,
      plugins: [await fewChunks(ENTRY, options)],
    });
    const [entry] = Object.entries(metafile!.outputs).find(([, { entryPoint }]) =>
      entryPoint === ENTRY
    )!;
    const tags = [
      `<link rel="stylesheet" href="${await writeStyles(folder, "first")}">`,
      `<script src="${await writeBootScript(folder)}"></script>`,
      ...scriptTags(entry, metafile!),
    ];
    const page = Deno.readTextFileSync(inProject("web/shell/index.html"))
      .replace("<!-- assets -->", tags.join(""));
    const hash = createHash("sha256").update(page);
    for (const file of filesUnder(folder)) hash.update(Deno.readFileSync(file));
    const version = hash.digest("hex").slice(0, 12);
    Deno.writeTextFileSync(join(folder, "index.html"), page.replace("<!-- version -->", version));
    await writeServiceWorker(folder, version);
  });
}
