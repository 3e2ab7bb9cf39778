import { describe, expect, test } from "vitest";
import { hasRealData, normalStream, numbered, realData } from "../support/data.ts";
import { numbers, pathSource, records, testEngine, textSource } from "../support/engine.ts";
import { changesSource, listSource, modelOf, panelOf, realCompendium } from "../support/panels.ts";
import { plantedCompendium } from "../support/planted-data.ts";

const engine = testEngine();
const quick = { draws: 1, intervals: false };
const row = (table, method, more = {}) =>
  records(table).find((found) =>
    Object.entries({ method, level: "gene", ...more }).every(
      ([key, value]) => found[key] === value,
    ),
  );

describe("on planted data", () => {
  const { names, columns, values, text } = plantedCompendium();
  const foldOf = (j) => Math.floor(j / 20);
  const sheet = (fold) =>
    textSource(
      "samples.tsv",
      [
        "sample\tstudy\tfold",
        ...columns.map((name, j) => `${name}\ts${Math.floor(j / 10)}\t${fold(j)}`),
      ].join("\n"),
    );
  const inputs = { matrix: textSource("changes.tsv", text), samples: sheet(foldOf) };

  test("a method stands beside the paper's, random panels and no change", async () => {
    const { tables } = await engine.run("evaluate", inputs, { size: 10, draws: 4 });
    expect(records(tables.metrics).map((found) => found.method)).toEqual([
      "greedy+ridge",
      "ois+pcr",
      "random+ridge",
      "no-change",
    ]);
    const random = row(tables.metrics, "random+ridge");
    expect(row(tables.metrics, "greedy+ridge").relative_error).toBeLessThan(
      random.relative_error_min,
    );
    expect(random.relative_error_min).toBeLessThan(random.relative_error_max);
    expect(row(tables.metrics, "no-change")).toMatchObject({
      relative_error: 1,
      tested_on: "held-out studies",
    });
  });

  test("changing a held-out study changes neither its fold's panel nor its model", async () => {
    const noise = normalStream(5);
    const matrix = changesSource(names, columns, (i, j) => (j < 10 ? 3 * noise() : values[i][j]));
    const [before, after] = [
      await engine.run("evaluate", inputs, { size: 12, ...quick }),
      await engine.run("evaluate", { ...inputs, matrix }, { size: 12, ...quick }),
    ];
    const ofFold = ({ tables }, fold) =>
      [...records(tables.fold_panels), ...records(tables.folds)].filter(
        (found) => found.fold === fold,
      );
    expect(ofFold(after, "0")).toEqual(ofFold(before, "0"));
    expect(ofFold(after, "1")).not.toEqual(ofFold(before, "1"));
  });

  test("folds that split studies are not used", async () => {
    const result = await engine.run(
      "evaluate",
      { ...inputs, samples: sheet((j) => j % 2) },
      { size: 10, ...quick },
    );
    expect(result.warnings.join()).toContain("does not hold out whole studies");
    expect(result.summary.test_folds).toBe(5);
  });

  test.each([Infinity, 20])(
    "training columns in a test matrix are found by their values, if its first has %f genes",
    async (genes) => {
      const other = plantedCompendium({ comparisons: 3, seed: 4 });
      const first = (i) => (i < genes ? other.values[i][0] : NaN);
      const cell = (i, j) => [first(i), values[i][7], other.values[i][2]][j];
      const test = changesSource(names, [columns[0], "copy", "new"], cell);
      const result = await engine.run("evaluate", { ...inputs, test }, { ...quick, size: 15 });
      expect(result.warnings).toContainEqual(expect.stringContaining("the test data of copy, so"));
    },
  );

  test("a test matrix gives the error of the trained model, in which gaps do not count", async () => {
    const other = plantedCompendium({ comparisons: 12, seed: 4 });
    const cell = (i, j) => ((i + j) % 9 === 0 ? NaN : other.values[i][j]);
    const tested = numbered("t", 12);
    const panel = names.slice(0, 15);
    const given = { ...inputs, panel: listSource(panel) };
    const { summary } = await engine.run(
      "evaluate",
      { ...given, test: changesSource(names, tested, cell) },
      quick,
    );

    const model = modelOf(await engine.run("train", given));
    const { tables } = await engine.run("extrapolate", {
      matrix: changesSource(panel, tested, cell),
      model,
    });
    const pairs = tested.flatMap((column, j) =>
      [...numbers(tables.extrapolated, column)].map((predicted, i) => [predicted, cell(i, j)]),
    );
    const sum = (term) =>
      pairs.reduce((total, [predicted, truth]) => total + (term(predicted, truth) || 0), 0);
    expect(summary.relative_error).toBeCloseTo(
      sum((p, t) => (p - t) ** 2) / sum((_, t) => t ** 2),
      4,
    );
  });

  test("the error falls with the size", async () => {
    const { tables } = await engine.run("sizes", inputs, { size: 16, points: 3, draws: 1 });
    const errors = [4, 8, 16].map(
      (size) => row(tables.curve, "greedy+ridge", { size }).relative_error,
    );
    expect(errors[1]).toBeLessThan(errors[0]);
    expect(errors[2]).toBeLessThan(errors[1]);
  });
});

test("a panel fitted to noise is not reported as predictive", async () => {
  const [genes, columns] = [numbered("G", 600), numbered("c", 40)];
  const matrix = changesSource(genes, columns, normalStream(8));
  const panel = listSource(panelOf(await engine.run("select", { matrix }, { size: 10 })));
  const { summary } = await engine.run("train", { matrix, panel });
  expect(summary.held_out_r2).toBeLessThan(0.005);
});

describe.skipIf(!hasRealData)("on the real compendia", () => {
  const real = (name) => ({
    matrix: pathSource(realData(`compendia/${name}_log2fc.tsv.gz`)),
    samples: pathSource(realData(`compendia/${name}_samples.tsv`)),
  });
  const mtb = real("mtb");
  const pathways = pathSource(realData("pathways/mtb_kegg.gmt"));

  test("the default beats the paper's method by a quarter, and needs a quarter of its genes", async () => {
    const { tables } = await engine.run("sizes", mtb, { size: 280, points: 3, draws: 1 });
    const errors = (method) =>
      [70, 140, 280].map((size) => row(tables.curve, method, { size }).relative_error);
    const [ours, paper] = [errors("greedy+ridge"), errors("ois+pcr")];
    expect(ours.reduce((sum, error, k) => sum + error / paper[k], 0) / 3).toBeLessThan(0.75);
    expect(ours[0]).toBeLessThan(paper[2]);

    const { summary } = await engine.run(
      "evaluate",
      { matrix: mtb.matrix },
      { size: 70, ...quick },
    );
    expect(summary.held_out_unit).toBe("blocks of correlated comparisons");
    expect(summary.relative_error).toBeGreaterThan(0.9 * ours[0]);
  });

  test("140 genes cover KEGG, follow its pathways better, and have intervals that hold", async () => {
    expect(
      (await engine.run("select", { ...mtb, pathways }, { size: 140 })).summary.uncovered_pathways,
    ).toBe(0);
    const { tables, summary } = await engine.run(
      "evaluate",
      { ...mtb, pathways },
      { size: 140, draws: 1 },
    );
    const correlation = (method) => row(tables.metrics, method, { level: "pathway" }).pearson;
    expect(correlation("greedy+ridge")).toBeGreaterThan(correlation("ois+pcr"));
    expect(Math.abs(summary.interval_coverage - 0.9)).toBeLessThan(0.03);
    for (const third of ["low", "middle", "high"]) {
      expect(Math.abs(summary[`interval_coverage_${third}_variance`] - 0.9)).toBeLessThan(0.05);
    }
  });

  test("a model calls pathways in held-out studies, and seldom in noise", async () => {
    const data = realCompendium("mtb");
    const training = {
      matrix: data.source(
        data.genes,
        data.columnsWhere(({ fold }) => fold !== "3"),
      ),
      samples: mtb.samples,
    };
    const panel = panelOf(await engine.run("select", training, { size: 140 }));
    const model = modelOf(await engine.run("train", { ...training, panel: listSource(panel) }));
    const summaryOf = async (matrix) =>
      (await engine.run("extrapolate", { matrix, model, pathways })).summary;

    const heldOut = await summaryOf(
      data.source(
        panel,
        data.columnsWhere(({ fold }) => fold === "3"),
      ),
    );
    expect(heldOut.suitability).toBe("suits");
    expect(heldOut.columns_with_calls).toBeGreaterThan(heldOut.columns / 2);
    const noise = await summaryOf(changesSource(panel, numbered("n", 200), normalStream(6)));
    expect(noise.suitability).toBe("unsuited");
    expect(noise.columns_with_calls).toBeLessThanOrEqual(10);
  });
});
