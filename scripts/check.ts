// Every static check. All run, so that one pass shows all that is wrong.

import { relative } from "node:path";
import { inProject } from "./build/paths.ts";
import { filesUnder } from "./build/stale.ts";
import { asc, BUILD_FLAGS } from "./build/wasm.ts";
import { wrongImports } from "./check/imports.ts";

async function deno(...args: string[]): Promise<void> {
  const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: inProject() })
    .spawn().status;
  if (!success) throw new Error(`deno ${args.join(" ")} failed`);
}

function checkImports(): void {
  const faults = ["core-as", "web", "scripts"]
    .flatMap((folder) => filesUnder(inProject(folder)))
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => {
      const path = relative(inProject(), file).replaceAll("\\", "/");
      return wrongImports(path, Deno.readTextFileSync(file));
    });
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

function checkLock(): void {
  if (/"tarball"\s*:/.test(Deno.readTextFileSync(inProject("deno.lock")))) {
    throw new Error("deno.lock holds download addresses, which tie it to one registry");
  }
}

const CHECKS: Record<string, () => unknown> = {
  "format": () => deno("fmt", "--check", "--quiet"),
  "format of AssemblyScript": () =>
    deno(
      "run",
      "-A",
      "node_modules/prettier/bin/prettier.cjs",
      "--log-level",
      "warn",
      "--check",
      "{core,tests/stage}-as/**/*.ts",
    ),
  "lint": () => deno("lint", "--quiet"),
  "types": () => deno("check", "--quiet", "web", "scripts"),
  // The compiler skips the branch that a build does not take, so each build is checked.
  "types of AssemblyScript": async () => {
    for (const flags of Object.values(BUILD_FLAGS)) {
      await asc("core-as/core.ts", [...flags, "--noEmit"]);
    }
  },
  "direction of imports": checkImports,
  "lock file": checkLock,
};

for (const [name, check] of Object.entries(CHECKS)) {
  try {
    await check();
    console.log(`ok      ${name}`);
  } catch (error) {
    console.log(`FAILED  ${name}\n${(error as Error).message}`);
    Deno.exitCode = 1;
  }
}
