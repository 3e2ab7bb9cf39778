import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  ATLASES,
  by,
  listSource,
  matrixSource,
  setsSource,
  tableSource,
} from "../support/atlas.ts";
import { genewinnow } from "../support/command.ts";
import { hasRealData, numbered, realData } from "../support/data.ts";
import { records, testEngine, texts } from "../support/engine.ts";

const engine = testEngine();
const genes = numbered("GENE", 100);
const universe = listSource(genes);
const range = (from, to) => genes.slice(from, to);

describe("over-representation", () => {
  const lists = listSource([...range(0, 10), "STRANGER"], "mine.txt");
  const pathways = setsSource({
    whole: [...range(0, 6), "UNMEASURED"],
    part: [...range(0, 4), "GENE50"],
    apart: range(60, 70),
    tiny: range(0, 4),
  });

  test("counts only the matrix's genes, and folds a pathway under its like", async () => {
    const matrix = matrixSource(genes, ["a", "b", "c"], (i, j) => i / 10 + j);
    const { tables, summary } = await engine.run("enrich", { lists, pathways, matrix });
    const [whole, part] = records(tables.enrichment);
    const p = [0, 1, 2, 3, 4, 5].reduce((product, k) => (product * (10 - k)) / (100 - k), 1);
    expect(whole).toMatchObject({ list: "mine", pathway: "whole", hits: 6, size: 6, fold: 10 });
    expect(whole.fdr / p).toBeCloseTo(3, 6);
    expect(part).toMatchObject({ folded_under: "whole", genes: range(0, 4).join(" ") });
    expect(summary).toMatchObject({ pathways_tested: 3, significant: 2, universe: 100 });
    expect(texts(tables.unmatched, "gene")).toEqual(["STRANGER"]);
  });

  test("reads human pathways through orthologs, and says when it needs them", async () => {
    const fish = numbered("fin", 100);
    const inputs = { lists: listSource(fish.slice(0, 10)), pathways, universe: listSource(fish) };
    await expect(engine.run("enrich", inputs)).rejects.toThrow(/orthologs/);
    const orthologs = tableSource([["fish", "human"], ...fish.map((gene, i) => [gene, genes[i]])]);
    const { tables } = await engine.run("enrich", { ...inputs, orthologs });
    expect(records(tables.enrichment)[0]).toMatchObject({ pathway: "whole", hits: 6 });
  });

  test("will not guess which genes were measured", async () => {
    await expect(engine.run("enrich", { lists, pathways })).rejects.toThrow(/Give the matrix/);
  });

  test.skipIf(!hasRealData)("finds what liver markers do", () => {
    const matrix = realData(ATLASES.gse2361);
    const markers = join(genewinnow("tissues", matrix).out, "markers.tsv");
    const reactome = realData("pathways/ReactomePathways.gmt");
    const run = genewinnow("enrich", markers, "--matrix", matrix, "--pathways", reactome);
    const liver = run.rows("enrichment.tsv").filter(({ list }) => /liver/i.test(list));
    expect(
      liver
        .slice(0, 10)
        .map(({ pathway }) => pathway)
        .join(),
    ).toMatch(/complement|fibrin clot/i);
  });
});

test("overlap gives pairs and exclusive intersections, in any letter case", async () => {
  const lists = setsSource({ a: range(0, 10), b: range(5, 20) });
  const second = listSource(["gene9", "gene50"], "a.txt");
  const { tables, summary } = await engine.run("overlap", { lists, second });
  expect(records(tables.pairs)[0]).toMatchObject({ shared: 5, jaccard: 0.25, p: NaN });
  expect(records(tables.intersections).map((row) => [row.lists, row.genes])).toEqual([
    ["b", 10],
    ["a", 5],
    ["a & b", 4],
    ["a & b & a (2)", 1],
    ["a (2)", 1],
  ]);
  expect(summary).toMatchObject({ in_all: 1, in_any: 21 });
  const measured = await engine.run("overlap", { lists, universe });
  // scipy.stats.hypergeom.sf(4, 100, 10, 15)
  expect(records(measured.tables.pairs)[0].p).toBeCloseTo(0.00631392472, 9);
  await expect(engine.run("overlap", { lists }, { group: ["a"] })).rejects.toThrow(/from 2 to/);
});

describe("validation", () => {
  const gold = listSource(range(0, 20));

  test("of a list", async () => {
    const { tables } = await engine.run("validate", {
      gold,
      lists: listSource(range(15, 25)),
      universe,
    });
    expect(records(tables.validation)[0]).toMatchObject({
      hits: 5,
      sensitivity: 0.25,
      specificity: 75 / 80,
      precision: 0.5,
      accuracy: 0.8,
      f1: 1 / 3,
    });
  });

  test("of scores, in either direction", async () => {
    const scores = tableSource([
      ["gene", "score", "p"],
      ...genes.map((gene, i) => [gene, i < 10 ? 1 : 0, i / 100]),
    ]);
    const auc = async (settings) =>
      by((await engine.run("validate", { gold, scores }, settings)).tables.auc, "score");
    expect((await auc({})).score.auc).toBeCloseTo(0.75, 12);
    expect((await auc({ score: ["p"], lowIsBest: true })).p.auc).toBeCloseTo(1, 12);
    await expect(auc({ score: ["gene"] })).rejects.toThrow(/no number/);
  });

  test("refuses a gold standard of other genes", async () => {
    const inputs = { gold: listSource(["STRANGER"]), lists: gold, universe };
    await expect(engine.run("validate", inputs)).rejects.toThrow(/holds none of the measured/);
  });
});

test("a gene under two names is one gene, without a matrix too", async () => {
  const lists = setsSource({ old: ["SEPT2", "AARS", "INS"], new: ["SEPTIN2", "AARS1", "ALB"] });
  expect((await engine.run("overlap", { lists })).summary.in_all).toBe(2);
  const panel = listSource(["SEPT2", "SEPTIN2", "ALB"]);
  expect((await engine.run("coverage", { panel, pathways: lists })).summary.size).toBe(2);
});
