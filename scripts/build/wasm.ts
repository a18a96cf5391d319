import { inProject } from "./paths.ts";
import { namesIn, QUICK_BUILD, rebuildIfStale } from "./stale.ts";

/** Vector instructions are faster; the scalar build is for browsers that lack them. */
export const BUILD_FLAGS = {
  vector: ["--enable", "simd"],
  scalar: ["--disable", "simd"],
};

export const COMMON_FLAGS = ["--runtime", "stub", "--use", "abort=", "--initialMemory", "1"];

export const OPTIMISER_FLAGS: string[] = QUICK_BUILD ? [] : ["-O3", "--shrinkLevel", "1"];

/** Runs the AssemblyScript compiler, and throws its complaints. */
export async function asc(entry: string, flags: string[]): Promise<void> {
  // Loaded late: it takes a second, and most runs find nothing stale.
  const { default: compiler } = await import("assemblyscript/asc");
  const args = [entry, "--baseDir", inProject(), ...COMMON_FLAGS, ...flags];
  const { error, stderr } = await compiler.main(args);
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString() || error.message}`);
}

/** The compiler keeps a thread busy, so each entry gets a process of its own. */
async function compileApart(entry: string, folder: string): Promise<void> {
  const args = ["run", "-A", inProject("scripts/build/wasm_entry.ts"), entry, folder];
  const { success } = await new Deno.Command(Deno.execPath(), { args, stdin: "null" }).spawn()
    .status;
  if (!success) throw new Error(`core-as/${entry}.ts could not be built`);
}

/** Builds the plain core and the pilot's side by side. Editing the pilot leaves the core fresh. */
export async function buildWasm(): Promise<void> {
  const coreSources = namesIn(inProject("core-as"))
    .filter((name) => !name.startsWith("pilot"))
    .map((name) => `core-as/${name}`);
  await Promise.all([
    rebuildIfStale("wasm", coreSources, (folder) => compileApart("core", folder)),
    rebuildIfStale("pilot", ["core-as"], (folder) => compileApart("pilot", folder)),
  ]);
}
