#!/usr/bin/env node
// The package's `coil`: starts the bundled command line on the Deno that npm installed with it.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

// Deno's own launcher would leave it running after a signal, so this asks only where it is.
const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const flags = ["--allow-all", "--quiet", "--no-config", "--no-lock", "--node-modules-dir=none"];

const child = spawn(deno, ["run", ...flags, main, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
});

// Windows sends its signals to Deno too, and there `kill` would end it outright.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}

child.on("error", (error) => {
  console.error(`coil: cannot start Deno: ${error.message}`);
  process.exit(1);
});
child.on("exit", (code, signal) => {
  if (!signal) process.exit(code);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
