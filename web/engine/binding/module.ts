import { loadBinary, smallestBinary } from "#binaries";
import { bestBuild, type Build } from "./build.ts";
import { CoilError } from "./errors.ts";

/** The pilot's binary is the whole core with the autopilot added. */
export type Entry = "core" | "pilot";

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** The core, compiled once: by default the best build. Given a `mode`, it may hold only that game. */
export async function loadModule(
  build?: Build,
  entry: Entry = "core",
  mode?: string,
): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") {
    throw new CoilError("no-wasm", "WebAssembly is missing or switched off here; Coil needs it");
  }
  const whole = `${entry}.${build ?? bestBuild()}`;
  const name = mode && !compiled.has(whole) ? smallestBinary(whole, mode) : whole;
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
