// The library of an earlier release, taken from git's history and built by its own scripts.

import { execFileSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as library from "../../../web/engine/mod.ts";
import { inProject } from "../../build/paths.ts";
import { rebuildIfStale } from "../../build/stale.ts";

export const RELEASE = "8f8c3c0";

export type Library = Pick<typeof library, "openGame">;

/** The library's part of the release's build. The rest needs packages that are no longer installed. */
const BUILD_LIBRARY = `
  import { bundle } from "./scripts/build/bundle.ts";
  import { buildWasm } from "./scripts/build/wasm.ts";
  await buildWasm();
  await bundle({
    entryPoints: ["web/engine/mod.ts"],
    outdir: Deno.args[0],
    platform: "neutral",
    target: "es2022",
    splitting: true,
  });`;

/** Finds packages in this checkout's `node_modules`, above the release, and installs none. */
const DENO_FLAGS = ["-A", "--no-config", "--no-lock", "--node-modules-dir=manual"];

function buildRelease(folder: string): Promise<void> {
  const cwd = inProject();
  if (spawnSync("git", ["cat-file", "-e", `${RELEASE}^{commit}`], { cwd }).status !== 0) {
    throw new Error(
      `the control is release ${RELEASE}, which git cannot find here; ` +
        "use a full clone, or run `git fetch --unshallow`",
    );
  }
  const [archive, source] = [join(folder, "source.tar"), join(folder, "source")];
  Deno.mkdirSync(source);
  execFileSync("git", ["archive", "--output", archive, RELEASE], { cwd });
  execFileSync("tar", ["-xf", archive], { cwd: source });
  Deno.writeTextFileSync(join(source, "build_library.ts"), BUILD_LIBRARY);
  execFileSync(Deno.execPath(), ["run", ...DENO_FLAGS, "build_library.ts", folder], {
    cwd: source,
    stdio: "inherit",
  });
  for (const path of [archive, source]) rmSync(path, { recursive: true });
  return Promise.resolve();
}

export async function loadRelease(): Promise<Library> {
  const name = `release-${RELEASE}`;
  await rebuildIfStale(name, [], buildRelease);
  return import(pathToFileURL(inProject("dist", name, "mod.js")).href);
}
