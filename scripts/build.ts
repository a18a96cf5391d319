import { buildWasm } from "./build/wasm.ts";

await buildWasm();
