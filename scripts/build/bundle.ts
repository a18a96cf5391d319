import type { BuildOptions, BuildResult } from "esbuild";
import { inProject } from "./paths.ts";

/** Runs esbuild with what all bundles share. */
export async function bundle(options: BuildOptions): Promise<BuildResult> {
  const esbuild = await import("esbuild");
  try {
    return await esbuild.build({
      absWorkingDir: inProject(),
      bundle: true,
      format: "esm",
      charset: "utf8",
      logLevel: "warning",
      ...options,
    });
  } finally {
    await esbuild.stop();
  }
}
