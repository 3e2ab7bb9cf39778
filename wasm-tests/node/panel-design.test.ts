import { describe, expect, test } from "vitest";
import { genewinnow, scratchFile } from "../support/command.ts";
import { hasRealData, numbered, realData } from "../support/data.ts";
import { records, testEngine, textSource } from "../support/engine.ts";
import { changesSource, listSource, panelOf } from "../support/panels.ts";
import { plantedCompendium } from "../support/planted-data.ts";

const engine = testEngine();
const planted = plantedCompendium();
const inputs = {
  matrix: textSource("changes.tsv", planted.text),
  samples: textSource("samples.tsv", planted.sheet),
};
const gmt = numbered("P", 8)
  .map((name, k) => [name, "", ...planted.names.slice(30 * k, 30 * k + 35)].join("\t"))
  .join("\n");
const pathways = textSource("pathways.gmt", gmt);

describe.each(["greedy", "ois", "random"])("%s selection", (method) => {
  const select = (more, settings) =>
    engine.run("select", { ...inputs, ...more }, { method, ...settings });

  test("counts nominations in the size, and lists those that do not match", async () => {
    const result = await select({ include: listSource(["G7", "g9", "NOSUCH"]) }, { size: 12 });
    const panel = records(result.tables.panel);
    expect(new Set(panelOf(result)).size).toBe(12);
    expect(panel.filter((row) => row.reason === "nominated").map((row) => row.gene)).toEqual([
      "G7",
      "G9",
    ]);
    expect(records(result.tables.include_unmatched)).toEqual([{ gene: "NOSUCH" }]);
  });

  test("picks genes and substitutes only among the candidates that are not excluded", async () => {
    const allowed = planted.names.slice(10, 40);
    const lists = {
      candidates: listSource(planted.names.slice(0, 40)),
      exclude: listSource(planted.names.slice(0, 10)),
    };
    const panel = records((await select(lists, { size: 10 })).tables.panel);
    const substitutes = panel.flatMap((row) => [row.substitute_1, row.substitute_2]);
    expect(allowed).toEqual(
      expect.arrayContaining([...panel.map((row) => row.gene), ...substitutes]),
    );
    expect(panel.filter((row) => substitutes.includes(row.gene))).toEqual([]);
  });

  test("extends a panel, and replaces a failed probe while keeping the rest", async () => {
    const first = panelOf(await select({}, { size: 10 }));
    const extended = panelOf(await select({ include: listSource(first) }, { add: 5 }));
    expect(extended).toHaveLength(15);
    expect(extended).toEqual(expect.arrayContaining(first));

    const [failed, ...rest] = first;
    const mended = panelOf(
      await select({ include: listSource(first), exclude: listSource([failed]) }, { size: 10 }),
    );
    expect(mended).toHaveLength(10);
    expect(mended).toEqual(expect.arrayContaining(rest));
    expect(mended).not.toContain(failed);
  });

  test("names a size that covers every pathway when the given one does not", async () => {
    const small = await select({ pathways }, { size: 5 });
    const size = small.summary.sufficient_size;
    expect(small.warnings.join()).toContain(`A size of ${size} covers them all`);
    const enough = await select({ pathways }, { size });
    expect(enough.summary).toMatchObject({ covered: 8, uncovered_pathways: 0, size });
    expect(records(enough.tables.panel).some((row) => /^covers P\d/.test(row.reason))).toBe(true);
  });
});

test("greedy selection does not depend on the order of genes or columns", async () => {
  const [genes, columns] = [planted.names.toReversed(), planted.columns.toReversed()];
  const matrix = changesSource(genes, columns, (i, j) => planted.values.at(-1 - i).at(-1 - j));
  const reversed = await engine.run("select", { ...inputs, matrix }, { size: 8 });
  expect(panelOf(reversed)).toEqual(panelOf(await engine.run("select", inputs, { size: 8 })));
});

test.each([
  ["a panel larger than the matrix", inputs, { size: 401 }, /cannot be chosen from 400/],
  ["no size", inputs, {}, /Give either the panel's size/],
  ["too many folds", inputs, { size: 5, method: "ois", folds: 50 }, /too few for so many/],
  [
    "one column",
    { matrix: changesSource(planted.names, ["c"], (i) => i / 99) },
    { size: 5 },
    /6 comparisons/,
  ],
  [
    "a constant matrix",
    { matrix: changesSource(planted.names, planted.columns, () => 1) },
    { size: 5 },
    /No gene differs/,
  ],
  [
    "huge values",
    { matrix: changesSource(planted.names, planted.columns, (i, j) => 1e18 * (i - j)) },
    { size: 5 },
    /log2 fold changes cannot have/,
  ],
  [
    "pathways of other genes",
    { ...inputs, pathways: textSource("p.gmt", "P\t\tA\tB\tC\n") },
    { size: 5 },
    /same identifiers/,
  ],
])("%s is refused with its cause", async (_, given, settings, message) => {
  await expect(engine.run("select", given, settings)).rejects.toThrow(message);
});

test("a job too large for memory is refused at once, with what would fit", async () => {
  const matrix = changesSource(numbered("G", 50_000), numbered("c", 6), (i, j) => Math.sin(i * j));
  await expect(engine.run("select", { matrix }, { size: 5, method: "ois" })).rejects.toThrow(
    /needs about 5.0 GB .* at most 4\d,\d+ genes/,
  );
});

test("so are pathway scores that could not all be held", async () => {
  const genes = numbered("G", 12);
  const matrix = changesSource(genes, numbered("c", 10_000), (i, j) => Math.sin(i * j));
  const sets = numbered("set", 10_000).map((name) => [name, "", ...genes.slice(2)].join("\t"));
  const pathways = textSource("sets.gmt", sets.join("\n"));
  await expect(engine.run("gsea", { matrix, pathways })).rejects.toThrow(
    /needs about 5.6 GB .* at most 7,\d+ columns/,
  );
});

test("a coverage report counts every pathway, at its full size", () => {
  const sets = scratchFile("sets.gmt", "big\t\tA\tB\tC\tD\nsmall\t\tA\tX\nother\t\tY\n");
  const run = genewinnow("coverage", scratchFile("panel.txt", "A\nB\nC\n"), "--pathways", sets);
  expect(run.summary()).toMatchObject({ pathways: 3, covered: 1, median_coverage: 0.5 });
  expect(run.summary().mean_coverage).toBeCloseTo(1.25 / 3, 9);
});

test.skipIf(!hasRealData)("the command reproduces the reference scores on mtb", () => {
  const run = genewinnow(
    "select",
    realData("compendia/mtb_log2fc.tsv.gz"),
    ...["--size", 3, "--method", "ois", "--clusters", 1, "--folds", 1],
  );
  expect(run.summary().components).toBe(31);
  expect(run.summary().mean_cis).toBeCloseTo(0.08905, 4);
  expect(run.rows("panel.tsv").map((row) => row.gene)).toEqual(["Rv0034", "Rv1947", "Rv2946c"]);
  const scores = Object.fromEntries(run.rows("scores.tsv").map((row) => [row.gene, row]));
  const relative = [
    scores.Rv0034.dis / 0.015485,
    scores.Rv0034.cis / 0.13344,
    scores.Rv0034.ois / 0.90056,
    scores.Rv1947.ois / 0.89767,
    scores.Rv2946c.ois / 0.87537,
  ];
  for (const ratio of relative) expect(ratio).toBeCloseTo(1, 2);
});
