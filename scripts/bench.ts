// usage: npm run bench [-- CASE... products] [--seed N] [--by command,single,page,peer]
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { kebabCase } from "../web/engine/settings.ts";
import { type Case, cases, type Step } from "./bench/cases.ts";
import { buildProduct } from "./bundle/product.ts";
import { installChromiumIfMissing } from "./toolchain/browser.ts";
import { root, wasmFolder } from "./toolchain/paths.ts";
import { referencePython } from "./toolchain/python.ts";
import { run } from "./toolchain/run.ts";
import { buildWasm } from "./toolchain/wasm.ts";

const { values: flags, positionals } = parseArgs({
  options: {
    seed: { type: "string", default: "11" },
    by: { type: "string", default: "command,single,page,peer" },
  },
  allowPositionals: true,
});
const folder = join(root, "build/bench");

// These would hold OpenBLAS to an older processor's kernels.
const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };

function printed(program: string, args: (string | number)[]): string {
  return execFileSync(program, args.map(String), {
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function python(script: string, ...args: (string | number)[]): string {
  return printed(referencePython(), ["-W", "ignore", "-m", `scripts.bench.${script}`, ...args]);
}

function simulatedInputs({ data, before }: Case): string {
  const inputs = join(folder, [...data, flags.seed].join("-"));
  if (!existsSync(join(inputs, "lists.gmt"))) {
    mkdirSync(inputs, { recursive: true });
    python("simulate_inputs", inputs, ...data, flags.seed);
  }
  if (before && !existsSync(join(inputs, before.analysis))) {
    runCommand(before, inputs, join(inputs, before.analysis), "threaded");
  }
  return inputs;
}

function runCommand(step: Step, inputs: string, out: string, build: string): NodeJS.ResourceUsage {
  const usage = `data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))`;
  const [first, ...others] = Object.entries(step.inputs).map(
    ([name, file]) =>
      [name, file === "previous" ? join(out, "../0/panel.tsv") : join(inputs, file)] as const,
  );
  const format = step.format ?? "tsv";
  const named = [...others, ...Object.entries({ ...step.settings, format, build, out })];
  const args = named.flatMap(([name, value]) => [`--${kebabCase(name)}`, String(value)]);
  const command = ["dist/node/cli.js", step.analysis, first?.[1] ?? "", ...args];
  const lines = printed(process.execPath, ["--import", usage, ...command]);
  return JSON.parse(lines.trim().split("\n").at(-1) ?? "") as NodeJS.ResourceUsage;
}

/** Whole commands, from starting Node to the last file written. */
function timeCommands({ steps }: Case, inputs: string, out: string, build: string): object {
  const total = { seconds: 0, "cpu seconds": 0, "peak GB": 0 };
  for (const [place, step] of steps.entries()) {
    const start = performance.now();
    const used = runCommand(step, inputs, join(out, String(place)), build);
    total.seconds += (performance.now() - start) / 1000;
    total["cpu seconds"] += (used.userCPUTime + used.systemCPUTime) / 1e6;
    total["peak GB"] = Math.max(total["peak GB"], (used.maxRSS * 1024) / 1e9);
  }
  return total;
}

function measure(name: string, job: Case): void {
  const inputs = simulatedInputs(job);
  const out = join(folder, "out", name);
  const report = (by: string, figures: () => object) => {
    if (!flags.by.split(",").includes(by)) return;
    const shown = Object.entries(figures()).map(
      ([key, value]) => `${key} ${typeof value === "number" ? value.toFixed(2) : value}`,
    );
    if (shown.length > 0) console.log(`${name}, ${by}: ${shown.join(", ")}`);
  };
  rmSync(out, { recursive: true, force: true });
  report("command", () => timeCommands(job, inputs, out, "threaded"));
  report("single", () => timeCommands(job, inputs, out, "single"));
  report(
    "page",
    () =>
      JSON.parse(
        printed("tsx", ["wasm-tests/support/time-page.ts", inputs, JSON.stringify(job.steps)]),
      ) as object,
  );
  // A peer checks its numbers against the command's.
  if (job.peer && flags.by.includes("peer") && !existsSync(out)) {
    timeCommands(job, inputs, out, "threaded");
  }
  report("peer", () => ({
    ...(job.peer &&
      (JSON.parse(python("other_peers", job.peer, inputs, join(out, "0"))) as object)),
    ...(job.panelPeer &&
      (JSON.parse(
        python("peer", join(inputs, `matrix.${job.data[0]}`), ...job.panelPeer),
      ) as object)),
  }));
}

await buildProduct(["node", "site"]);
installChromiumIfMissing();
const usual = Object.keys(cases).filter((name) => !cases[name]?.large);
for (const name of positionals.length > 0 ? positionals : [...usual, "products"]) {
  const job = cases[name];
  if (job) {
    measure(name, job);
  } else if (name === "products") {
    buildWasm("product_speed");
    run(process.execPath, [join(wasmFolder, "product_speed.cjs")]);
  } else {
    throw new Error(`There is no case "${name}". Choose from ${Object.keys(cases).join(", ")}.`);
  }
}
