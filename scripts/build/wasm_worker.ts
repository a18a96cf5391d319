// Compiles a list of binaries. Those for the library are also written as modules of base64.

import { Buffer } from "node:buffer";
import { join } from "node:path";
import { workerData } from "node:worker_threads";
import { asc, type Binary, OPTIMISER_FLAGS } from "./wasm.ts";

const { binaries, folder }: { binaries: Binary[]; folder: string } = workerData;

for (const { name, entry, flags, inLibrary } of binaries) {
  const file = join(folder, name);
  await asc(entry, [...flags, ...OPTIMISER_FLAGS, "-o", `${file}.wasm`]);
  if (!inLibrary) continue;
  const base64 = Buffer.from(Deno.readFileSync(`${file}.wasm`)).toString("base64");
  Deno.writeTextFileSync(`${file}.js`, `export default "${base64}";\n`);
}
