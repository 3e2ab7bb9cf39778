import { afterAll, expect, test } from "vitest";
import { ANALYSES, jobOf, runAny } from "../support/any-analysis.ts";
import { testEngine } from "../support/engine.ts";

const engine = testEngine({ threads: 2 });

// Or else the tests below would pass without any cancel.
let cancels = 0;
afterAll(() => expect(cancels).toBeGreaterThan(0));

test.each(ANALYSES)("%s can be cancelled at each stage, and then runs as before", async (name) => {
  const stages = new Set();
  const onProgress = ({ stage }) => stages.add(stage);
  const { tables } = await runAny(engine, name, {}, { onProgress });
  for (const stage of stages) {
    const job = await jobOf(engine, name);
    const stop = new AbortController();
    const controls = {
      signal: stop.signal,
      onProgress: (progress) => progress.stage === stage && stop.abort(),
    };
    // A short run may end before the cancel reaches it.
    const outcome = await engine.run(name, ...job, controls).then(
      (result) => result.tables,
      (error) => error.kind,
    );
    if (outcome === "cancelled") ++cancels;
    else expect(outcome).toEqual(tables);
    expect((await engine.run(name, ...job)).tables).toEqual(tables);
  }
});
