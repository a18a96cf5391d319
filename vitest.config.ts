import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Worker threads do not run under Deno.
    pool: "forks",
    include: ["tests/**/*.test.ts"],
    globalSetup: ["tests/support/build_stage.ts", "tests/support/get_browser.ts"],
    // Generous, because shared machines stall: speed is measured in the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
