import { defineConfig } from "vitest/config";

// The slow tests, for which `npm run test:full` builds what they need.
export default defineConfig({
  test: {
    include: ["wasm-tests/{full,sanitized}/**/*.test.ts"],
    fileParallelism: false,
    reporters: "verbose",
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
    expect: { poll: { timeout: 120_000, interval: 250 } },
  },
});
