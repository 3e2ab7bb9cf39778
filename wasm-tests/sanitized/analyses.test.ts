// Every analysis, run by cpp/tests/run_job.cpp under the sanitizer that `npm run test:full` built.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { checkedJob } from "../../web/engine/job.ts";
import { ANALYSES, dataFor, jobOf, otherMethods } from "../support/any-analysis.ts";
import { tableSource } from "../support/atlas.ts";
import { scratchFile } from "../support/command.ts";
import { normalStream, numbered } from "../support/data.ts";
import { degenerateCases } from "../support/degenerate-cases.ts";
import { testEngine } from "../support/engine.ts";

const engine = testEngine({ threads: 1 });

/** The built-in table would take most of the time. */
const ALIASES = tableSource([
  ["symbol", "aliases"],
  ["G1", "X1"],
]);

const wordsOf = (settings) =>
  Object.entries(settings).flatMap(([name, value]) => [
    Array.isArray(value) ? "names" : typeof value,
    name,
    String(value),
  ]);

/** "answered", "refused", or the sanitizer's report. */
async function nativeOutcome(analysis, changed) {
  const job = await jobOf(engine, analysis, {
    ...changed,
    inputs: { aliases: ALIASES, ...changed.inputs },
  });
  const { inputs, settings } = checkedJob(analysis, ...job);
  const words = [analysis];
  for (const [name, { kind, source }] of Object.entries(inputs)) {
    const path = scratchFile(source.name, Buffer.from(await source.blob.arrayBuffer()));
    words.push(...wordsOf({ ...source.recipe, fileName: source.name }), kind, name, path);
  }
  words.push(...wordsOf({ ...settings, software: "GeneWinnow", matrixFile: "matrix.tsv" }));
  const run = spawnSync(process.env.GENEWINNOW_RUN_JOB, words, { encoding: "utf8" });
  return run.status === 0 ? run.stdout : `${run.error ?? run.signal}: ${run.stderr}`;
}

/** Enough genes for the loops to be shared among the threads. */
function enlarged(data) {
  const [count, normal] = [data.genes.length, normalStream(5)];
  const cell = (i, j) => data.cell(i % count, j) + (i < count ? 0 : normal() / 4);
  return { ...data, genes: numbered("G", 5 * count), cell };
}

describe.each(ANALYSES)("%s is clean", (analysis) => {
  const methods = [{}, ...otherMethods(analysis).filter((some) => Object.keys(some).length > 0)];

  test.each(methods)("with %j", async (settings) => {
    const data = enlarged(dataFor(analysis));
    expect(await nativeOutcome(analysis, { data, settings })).toBe("answered");
  });

  test("on degenerate input", async () => {
    for (const [place, [name, changed]] of degenerateCases(analysis).entries()) {
      if (analysis === "references" && changed.settings.size) continue; // Refused before any C++.
      const settings = { ...methods[place % methods.length], ...changed.settings };
      expect
        .soft(await nativeOutcome(analysis, { ...changed, settings }), name)
        .toMatch(/^(answered|refused)$/);
    }
  });
});
