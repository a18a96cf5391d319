import type { BuildOptions, BuildResult } from "esbuild";
import { ESBUILD_TARGETS } from "./browsers.ts";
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

/** Lowers syntax for the oldest browsers, and refuses what cannot be lowered. */
export function bundleForBrowsers(options: BuildOptions): Promise<BuildResult> {
  return bundle({
    target: ESBUILD_TARGETS,
    minify: true,
    // Left alone, esbuild would only put the failure off until the expression is reached.
    logOverride: { "unsupported-regexp": "error" },
    // All three have had `\p{…}` for years; esbuild counts only those with the newest Unicode.
    supported: { "regexp-unicode-property-escapes": true },
    ...options,
  });
}
