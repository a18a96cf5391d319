// Runs every `*.bench.ts` here, or those named. Exits with 1 if a target is missed.

import { cpus } from "node:os";
import { type Benchmark, describeFigure, isMet } from "./report.ts";

const SUFFIX = ".bench.ts";

const known = [...Deno.readDirSync(import.meta.dirname!)]
  .flatMap(({ name }) => name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : [])
  .sort();
const unknown = Deno.args.find((name) => !known.includes(name));
if (unknown) {
  console.error(`bench: there is no benchmark "${unknown}"; there are ${known.join(", ")}`);
  Deno.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Deno ${Deno.version.deno}`);
let misses = 0;
for (const name of Deno.args.length > 0 ? Deno.args : known) {
  console.log(`\n${name}`);
  const benchmark: Benchmark = (await import(`./${name}${SUFFIX}`)).default;
  for await (const figure of benchmark()) {
    console.log(describeFigure(figure));
    if (!isMet(figure)) misses++;
  }
}
console.log(`\nTargets missed: ${misses}`);
Deno.exit(misses > 0 ? 1 : 0);
