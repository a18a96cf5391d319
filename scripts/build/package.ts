// What the npm package holds besides the page: the library, its types and the command line.

import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { inProject } from "./paths.ts";
import { filesUnder, rebuildIfStale } from "./stale.ts";

const SOURCES = ["web", "core-as", "scripts/cli", "scripts/build"];

const CLI_ENTRIES = {
  main: "scripts/cli/main.ts",
  // The server's threads, which web/server/threads.ts looks for under these names.
  check_worker: "web/server/check_worker.ts",
  sqlite_worker: "web/server/sqlite_worker.ts",
};

/** Lets bundled CommonJS libraries load Node's own modules. */
const REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

async function buildLibrary(outdir: string): Promise<void> {
  await bundle({
    entryPoints: ["web/engine/mod.ts"],
    outdir,
    platform: "neutral",
    target: "es2022",
    splitting: true,
  });
}

async function buildCli(outdir: string): Promise<void> {
  await bundle({
    entryPoints: CLI_ENTRIES,
    outdir,
    platform: "node",
    splitting: true,
    banner: { js: REQUIRE },
  });
}

async function buildTypes(folder: string): Promise<void> {
  const { success } = await new Deno.Command("node", {
    args: [
      ...[join("node_modules", "typescript", "bin", "tsc"), "web/engine/mod.ts"],
      ...["--ignoreConfig", "--strict", "--target", "esnext", "--module", "nodenext"],
      ...["--declaration", "--emitDeclarationOnly", "--allowImportingTsExtensions", "--noCheck"],
      ...["--stripInternal", "--rootDir", ".", "--outDir", folder],
    ],
    cwd: inProject(),
  }).spawn().status;
  if (!success) throw new Error("the library's types could not be written");
  // Declarations must name each other as scripts, the form that every resolver accepts.
  for (const file of filesUnder(folder)) {
    Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replaceAll('.ts"', '.js"'));
  }
}

export async function buildPackage(): Promise<void> {
  await rebuildIfStale("library", SOURCES, buildLibrary);
  await rebuildIfStale("types", SOURCES, buildTypes);
  await rebuildIfStale("cli", SOURCES, buildCli);
}
