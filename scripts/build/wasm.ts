import { Buffer } from "node:buffer";
import { join } from "node:path";
import { inProject } from "./paths.ts";
import { QUICK_BUILD, rebuildIfStale } from "./stale.ts";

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

/** Writes each build as `.wasm` for the page, and as a module of base64 for the library. */
export function buildWasm(): Promise<void> {
  return rebuildIfStale("wasm", ["core-as"], async (folder) => {
    for (const [build, flags] of Object.entries(BUILD_FLAGS)) {
      const file = join(folder, `core.${build}`);
      await asc("core-as/core.ts", [...flags, ...OPTIMISER_FLAGS, "-o", `${file}.wasm`]);
      const base64 = Buffer.from(Deno.readFileSync(`${file}.wasm`)).toString("base64");
      Deno.writeTextFileSync(`${file}.js`, `export default "${base64}";\n`);
    }
  });
}
