import { describe, expect, test } from "vitest";
import { ANALYSES, faultsIn, otherMethods } from "../support/any-analysis.ts";
import { degenerateCases } from "../support/degenerate-cases.ts";
import { analyses, paperSettings, testEngine } from "../support/engine.ts";

const engine = testEngine({ threads: 2 });

function extremesOf({ type, min, max, choices }) {
  if (type === "choice") return Object.keys(choices);
  const others = {
    boolean: [true, false],
    text: ["", "nothing"],
    names: [[], ["nothing"], ["G1"]],
  };
  return others[type] ?? [min, max];
}

describe.each(ANALYSES)("%s answers soundly, or refuses,", (analysis) => {
  const { options } = analyses[analysis];
  const paper = paperSettings(options);

  test("with each option at its extremes", async () => {
    const cases = Object.entries(options).flatMap(([name, option]) =>
      extremesOf(option).flatMap((value) => [
        [`${name} ${value}`, { settings: { [name]: value } }],
        [`${name} ${value}, as in the paper`, { settings: { ...paper, [name]: value } }],
      ]),
    );
    expect(await faultsIn(engine, analysis, cases)).toEqual([]);
  });

  test.each(otherMethods(analysis))("on degenerate input with %j", async (settings) => {
    expect(await faultsIn(engine, analysis, degenerateCases(analysis, settings))).toEqual([]);
  });
});
