import { once } from "node:events";
import { relative } from "node:path";
import { Worker } from "node:worker_threads";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import { inProject } from "./paths.ts";
import { filesUnder, QUICK_BUILD, rebuildIfStale } from "./stale.ts";

/** Vector instructions are faster; the scalar build is for browsers that lack them. */
export const BUILD_FLAGS = {
  vector: ["--enable", "simd"],
  scalar: ["--disable", "simd"],
};

const COMMON_FLAGS = ["--runtime", "stub", "--use", "abort=", "--initialMemory", "1"];

export const OPTIMISER_FLAGS: string[] = QUICK_BUILD ? [] : ["-O3", "--shrinkLevel", "1"];

/** The files that say how Wasm is built. */
export const WASM_BUILD = ["scripts/build/wasm.ts", "scripts/build/wasm_worker.ts"];

const ANY_SIZE = -1;

/**
 * The compiler has passes of its own choosing. Binaryen's usual ones, run after them, make the core
 * both smaller and quicker. A third round finds nothing more.
 */
async function shrink(file: string, hasVectors: boolean): Promise<void> {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const module = binaryen.readBinary(Deno.readFileSync(file));
  const { BulkMemory, BulkMemoryOpt, SignExt, SIMD128 } = binaryen.Features;
  module.setFeatures(BulkMemory | BulkMemoryOpt | SignExt | (hasVectors ? SIMD128 : 0));
  // Every other setting stays as the compiler left it.
  binaryen.setOneCallerInlineMaxSize(ANY_SIZE);
  module.optimize();
  module.optimize();
  if (!module.validate()) throw new Error(`${file} has instructions that its build must not use`);
  Deno.writeFileSync(file, module.emitBinary());
  module.dispose();
}

/** Runs the AssemblyScript compiler, and throws its complaints. What it optimises is also shrunk. */
export async function asc(entry: string, flags: string[]): Promise<void> {
  // Loaded late: it takes a second, and most runs find nothing stale.
  const { default: compiler } = await import("assemblyscript/asc");
  const args = [entry, "--baseDir", inProject(), ...COMMON_FLAGS, ...flags];
  const { error, stderr } = await compiler.main(args);
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString() || error.message}`);
  if (!flags.includes("-O3")) return;
  const hasVectors = BUILD_FLAGS.vector.every((flag) => flags.includes(flag));
  await shrink(flags[flags.indexOf("-o") + 1], hasVectors);
}

export interface Binary {
  readonly name: string;
  readonly entry: string;
  readonly flags: string[];
  readonly inLibrary: boolean;
}

/** Both builds of an entry, with every game in them. */
function wholeBinaries(entry: "core" | "pilot"): Binary[] {
  return Object.entries(BUILD_FLAGS).map(([build, flags]) => (
    { name: `${entry}.${build}`, entry: `core-as/${entry}.ts`, flags, inLibrary: true }
  ));
}

/** So that a page pays for one game only. The few browsers without vectors take the whole core. */
function gameBinaries(): Binary[] {
  return MODES.map((mode) => ({
    name: `core.vector.${mode}`,
    entry: "core-as/core.ts",
    flags: [...BUILD_FLAGS.vector, "--use", `ONLY_GAME=${catalog[mode].id}`],
    inLibrary: false,
  }));
}

/**
 * The compiler keeps a thread busy, so each folder gets its own. It is not a process: in an install from
 * git, Deno lays out `node_modules` anew, and so removes the very program that would be started.
 */
function buildApart(name: string, sources: string[], binaries: Binary[]): Promise<void> {
  return rebuildIfStale(name, [...sources, ...WASM_BUILD], async (folder) => {
    const script = new URL("./wasm_worker.ts", import.meta.url);
    const [code] = await once(new Worker(script, { workerData: { binaries, folder } }), "exit");
    if (code !== 0) throw new Error(`dist/${name} could not be built`);
  });
}

/** Builds all binaries side by side. Editing the pilot leaves the others fresh. */
export async function buildWasm(): Promise<void> {
  const rules = filesUnder(inProject("core-as"))
    .map((file) => relative(inProject(), file))
    .filter((file) => !file.includes("pilot"));
  await Promise.all([
    buildApart("wasm", rules, wholeBinaries("core")),
    buildApart("games", [...rules, "web/engine/catalog.ts"], gameBinaries()),
    buildApart("pilot", ["core-as"], wholeBinaries("pilot")),
  ]);
}
