// Runs every `*.bench.ts` below this folder, or those named. Exits with 1 if a target is missed.

import { cpus } from "node:os";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { filesUnder } from "../build/stale.ts";
import { type Benchmark, describeFigure, isMet } from "./report.ts";

const SUFFIX = ".bench.ts";

const addresses = new Map(
  filesUnder(import.meta.dirname!)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => [basename(file, SUFFIX), pathToFileURL(file).href]),
);
const known = [...addresses.keys()];
const unknown = Deno.args.find((name) => !known.includes(name));
if (unknown) {
  console.error(`bench: there is no benchmark "${unknown}"; there are ${known.join(", ")}`);
  Deno.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Deno ${Deno.version.deno}`);
let misses = 0;
for (const name of Deno.args.length > 0 ? Deno.args : known) {
  console.log(`\n${name}`);
  const benchmark: Benchmark = (await import(addresses.get(name)!)).default;
  for await (const figure of benchmark()) {
    console.log(describeFigure(figure));
    if (!isMet(figure)) misses++;
  }
}
console.log(`\nTargets missed: ${misses}`);
Deno.exit(misses > 0 ? 1 : 0);
