import { loadBinary } from "#binaries";
import { CoilError } from "./errors.ts";

/** Both builds play the same game; the vector one scans boards faster. */
export type Build = "vector" | "scalar";
/** The pilot's binary is the whole core with the autopilot added. */
export type Entry = "core" | "pilot";
export type BinaryName = `${Entry}.${Build}`;

/** A module whose only content is the type of a function that takes a vector. */
const VECTOR_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

const compiled = new Map<BinaryName, Promise<WebAssembly.Module>>();

/** The core, compiled once: by default the best build that this runtime validates. */
export async function loadModule(
  build?: Build,
  entry: Entry = "core",
): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") {
    throw new CoilError("no-wasm", "WebAssembly is missing or switched off here; Coil needs it");
  }
  build ??= WebAssembly.validate(VECTOR_PROBE) ? "vector" : "scalar";
  const name: BinaryName = `${entry}.${build}`;
  const module = compiled.get(name) ?? loadBinary(name).then((bytes) => WebAssembly.compile(bytes));
  compiled.set(name, module);
  try {
    return await module;
  } catch (error) {
    // A download that failed may work next time.
    compiled.delete(name);
    throw error;
  }
}
