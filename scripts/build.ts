// Builds what is missing or stale. With --package, also what only the npm package needs.

import { buildLevels } from "./build/levels.ts";
import { buildPackage } from "./build/package.ts";
import { buildPage } from "./build/page.ts";
import { buildWasm } from "./build/wasm.ts";

await buildLevels();
await buildWasm();
await buildPage();
if (Deno.args.includes("--package")) await buildPackage();
