// Every static check. All run, so that one pass shows all that is wrong.

import { relative } from "node:path";
import { inProject } from "./build/paths.ts";
import { filesUnder } from "./build/stale.ts";
import { asc, BUILD_FLAGS } from "./build/wasm.ts";
import { tooNewFeatures } from "./check/browser_features.ts";
import { circles, wrongImports } from "./check/imports.ts";

async function deno(...args: string[]): Promise<void> {
  const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: inProject() })
    .spawn().status;
  if (!success) throw new Error(`deno ${args[0]} failed`);
}

/** Source files below these folders, relative to the project. */
function sourcesIn(...folders: string[]): string[] {
  return folders.flatMap((folder) => filesUnder(inProject(folder)))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => relative(inProject(), file).replaceAll("\\", "/"));
}

function isAssemblyScript(path: string): boolean {
  return path.includes("-as/");
}

function checkImports(): void {
  const sources = new Map(
    sourcesIn("core-as", "web", "scripts").map((
      path,
    ) => [path, Deno.readTextFileSync(inProject(path))]),
  );
  const faults = [
    ...[...sources].flatMap(([path, source]) => wrongImports(path, source)),
    ...circles(sources).map((circle) => `a circle: ${circle}`),
  ];
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

async function checkBrowserFeatures(): Promise<void> {
  const inPage = sourcesIn("web").filter((path) => !path.startsWith("web/server/"));
  const faults = await tooNewFeatures(inPage.map((path) => inProject(path)));
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

function checkLock(): void {
  if (/"tarball"\s*:/.test(Deno.readTextFileSync(inProject("deno.lock")))) {
    throw new Error("deno.lock holds download addresses, which tie it to one registry");
  }
}

const CHECKS: Record<string, () => unknown> = {
  "format": () => deno("fmt", "--check", "--quiet"),
  "format of AssemblyScript": () =>
    deno(
      "run",
      "-A",
      "node_modules/prettier/bin/prettier.cjs",
      "--log-level",
      "warn",
      "--check",
      "**/*-as/**/*.ts",
    ),
  "lint": () => deno("lint", "--quiet"),
  "types": () =>
    deno(
      "check",
      "--quiet",
      ...sourcesIn("web", "scripts").filter((path) => !isAssemblyScript(path)),
    ),
  // The compiler skips the branch that a build does not take, so each build is checked.
  // The pilot's entry holds all of the core's.
  "types of AssemblyScript": async () => {
    for (const flags of Object.values(BUILD_FLAGS)) {
      for (const entry of ["core-as/pilot.ts", ...sourcesIn("scripts").filter(isAssemblyScript)]) {
        await asc(entry, [...flags, "--noEmit"]);
      }
    }
  },
  "direction of imports": checkImports,
  "features of the oldest browsers": checkBrowserFeatures,
  "lock file": checkLock,
};

for (const [name, check] of Object.entries(CHECKS)) {
  try {
    await check();
    console.log(`ok      ${name}`);
  } catch (error) {
    console.log(`FAILED  ${name}\n${(error as Error).message}`);
    Deno.exitCode = 1;
  }
}
