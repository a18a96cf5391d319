// Writes each build of one entry as `.wasm` for the page, and as a module of base64 for the library.

import { Buffer } from "node:buffer";
import { join } from "node:path";
import { workerData } from "node:worker_threads";
import { asc, BUILD_FLAGS, OPTIMISER_FLAGS } from "./wasm.ts";

const { entry, folder }: { entry: string; folder: string } = workerData;

for (const [build, flags] of Object.entries(BUILD_FLAGS)) {
  const file = join(folder, `${entry}.${build}`);
  await asc(`core-as/${entry}.ts`, [...flags, ...OPTIMISER_FLAGS, "-o", `${file}.wasm`]);
  const base64 = Buffer.from(Deno.readFileSync(`${file}.wasm`)).toString("base64");
  Deno.writeTextFileSync(`${file}.js`, `export default "${base64}";\n`);
}
