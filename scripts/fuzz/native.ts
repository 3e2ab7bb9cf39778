import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../toolchain/paths.ts";
import { run } from "../toolchain/run.ts";
import { buildSanitized, nativeEnvironment } from "../toolchain/sanitized.ts";
import { seeds } from "./seeds.ts";

/** Fuzzes one reader. Its corpus stays in build/fuzz, so that each run starts where the last ended. */
export function fuzzReader(format: keyof typeof seeds, seconds: number): void {
  const fuzzer = buildSanitized("address", `fuzz_${format}`);
  const corpus = join(root, "build/fuzz", format);
  mkdirSync(corpus, { recursive: true });
  for (const [i, seed] of seeds[format]().entries()) writeFileSync(join(corpus, `seed-${i}`), seed);
  const limits = [`-max_total_time=${seconds}`, "-timeout=20", "-malloc_limit_mb=256"];
  // At a few hundred runs a second, inputs would otherwise never outgrow the seeds.
  const growth = "-len_control=5";
  const reports = [
    `-artifact_prefix=${corpus}-`,
    "-verbosity=0",
    "-print_funcs=0",
    "-print_final_stats=1",
  ];
  run(fuzzer, [...limits, growth, ...reports, corpus], nativeEnvironment());
  // Running the corpus once more ends with its coverage, in edges (cov) and features (ft).
  run(fuzzer, ["-runs=0", corpus], nativeEnvironment());
}
