import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";
import { LAB_PREFIX } from "../../web/features/offline/protocol.ts";
import { writeAsset } from "./assets.ts";
import { bundleForBrowsers } from "./bundle.ts";

/** Writes the lab's editor, worker and interpreter. Returns the names of those that the page asks for. */
export async function writeLabFiles(folder: string): Promise<Record<"editor" | "worker", string>> {
  async function writeScript(name: string, entry: string, options?: BuildOptions): Promise<string> {
    const entryPoints = [`web/features/lab/${entry}`];
    const { outputFiles } = await bundleForBrowsers({ entryPoints, write: false, ...options });
    return writeAsset(folder, LAB_PREFIX + name, outputFiles![0].contents);
  }
  const wasm = fileURLToPath(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
  const interpreter = writeAsset(folder, `${LAB_PREFIX}quickjs.wasm`, Deno.readFileSync(wasm));
  return {
    editor: await writeScript("editor.js", "editor/editor.ts"),
    // A plain script: the oldest Firefox has no modules in workers.
    worker: await writeScript("worker.js", "sandbox/worker.ts", {
      format: "iife",
      define: {
        "INTERPRETER_FILE": JSON.stringify(interpreter),
        "import.meta.url": "location.href",
      },
    }),
  };
}
