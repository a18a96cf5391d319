import { join } from "node:path";
import { inProject } from "./paths.ts";
import { rebuildIfStale } from "./stale.ts";
import { asc, WASM_BUILD } from "./wasm.ts";

/** The core with the exports that set up a scene, for tests and benchmarks. It is kept in `dist/<name>`. */
export async function compileStage(name: string, flags: string[]): Promise<WebAssembly.Module> {
  await rebuildIfStale(
    name,
    ["core-as", "tests/stage-as", ...WASM_BUILD],
    (folder) => asc("tests/stage-as/stage.ts", [...flags, "-o", join(folder, "stage.wasm")]),
  );
  return new WebAssembly.Module(Deno.readFileSync(inProject("dist", name, "stage.wasm")));
}
