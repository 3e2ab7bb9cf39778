// usage: npm run test:full [-- [parts] [--minutes N]], as docs/testing.md describes
import { parseArgs } from "node:util";
import { buildProduct } from "./bundle/product.ts";
import { fuzzReader } from "./fuzz/native.ts";
import { fuzzUnpacking } from "./fuzz/packed.ts";
import { fuzzProjectReader } from "./fuzz/project.ts";
import { installChromiumIfMissing } from "./toolchain/browser.ts";
import { run } from "./toolchain/run.ts";
import { buildSanitized, nativeEnvironment } from "./toolchain/sanitized.ts";

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "10" } },
  allowPositionals: true,
});
const seconds = Math.ceil(60 * Number(values.minutes));

function runFullTests(folder: string, env = process.env): void {
  run("vitest", ["run", "--config", "vitest.full.config.ts", `wasm-tests/${folder}/`], env);
}

async function runSanitized(sanitizer: "address" | "thread"): Promise<void> {
  const env = nativeEnvironment();
  run(buildSanitized(sanitizer, "core_tests"), ["--gtest_brief=1"], env);
  await buildProduct(["node"]);
  runFullTests("sanitized", { ...env, GENEWINNOW_RUN_JOB: buildSanitized(sanitizer, "run_job") });
}

const parts: Record<string, () => void | Promise<void>> = {
  asan: () => runSanitized("address"),
  tsan: () => runSanitized("thread"),
  "fuzz-table": () => fuzzReader("table", seconds),
  "fuzz-sets": () => fuzzReader("sets", seconds),
  "fuzz-model": () => fuzzReader("model", seconds),
  "fuzz-project": () => fuzzProjectReader(seconds),
  "fuzz-packed": () => fuzzUnpacking(seconds),
  slow: async () => {
    await buildProduct();
    installChromiumIfMissing();
    runFullTests("full");
  },
};

const names = Object.keys(parts);
if (!(seconds > 0) || positionals.some((name) => !names.includes(name))) {
  console.error(`Choose among ${names.join(", ")}, and give --minutes a positive number.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : names) {
  console.log(`\n${name}`);
  await parts[name]?.();
}
