import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Worker threads do not run under Deno.
    pool: "forks",
    // Left alone, vitest spares a core. Most tests wait on a browser or a server for part of their time.
    maxWorkers: availableParallelism() + 1,
    include: ["tests/**/*.test.ts"],
    globalSetup: ["tests/support/build_stage.ts", "tests/support/get_browser.ts"],
    // Generous, because shared machines stall: speed is measured in the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
