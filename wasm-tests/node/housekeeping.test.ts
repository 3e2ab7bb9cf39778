import { describe, expect, test } from "vitest";
import {
  by,
  inTriplicate,
  listSource,
  matrixSource,
  plantedAtlas,
  setsSource,
  tableSource,
} from "../support/atlas.ts";
import { normalStream, numbered } from "../support/data.ts";
import { numbers, records, testEngine, texts } from "../support/engine.ts";

const engine = testEngine();
const atlas = plantedAtlas();
const { matrix, hk } = atlas;
const unseen = atlas.even.slice(100);

describe("housekeeping", () => {
  test("classes the genes that it was not trained on", async () => {
    const { tables, summary } = await engine.run("housekeeping", { matrix, hk });
    const genes = by(tables.genes);
    for (const gene of unseen) {
      expect(genes[gene]).toMatchObject({
        class: "housekeeping",
        hkera_class: "housekeeping",
        training: "",
      });
    }
    expect(new Set(atlas.raised.map((gene) => genes[gene].class))).toEqual(
      new Set(["tissue-specific"]),
    );
    expect(summary).toMatchObject({ hk_examples: 100, ts_examples: 300 });
    expect(summary.hkera_cv_accuracy).toBeGreaterThan(0.98);
    expect(summary.housekeeping).toBeLessThan(230);
    expect(texts(tables.cross_validation, "fold")).toEqual(["1", "2", "3", "4", "5", "mean"]);
    expect(numbers(tables.attribute_means, "hk_examples").reduce((a, b) => a + b)).toBeCloseTo(
      1,
      9,
    );
    expect(by(tables.bands)[unseen[0]].group).toBe("High 1");
  });

  test("cross-validates at chance on lists that mean nothing", async () => {
    const lists = {
      hk: listSource(numbered("OTHER", 300)),
      ts: listSource(numbered("OTHER", 650).slice(300)),
    };
    const { summary, tables } = await engine.run(
      "housekeeping",
      { matrix, ...lists },
      { importance: true },
    );
    expect(summary.hkera_cv_accuracy).toBeLessThan(0.58);
    expect(by(tables.cross_validation, "fold").mean.training_accuracy).toBeGreaterThan(0.58);
    const importance = records(tables.importance);
    expect(importance).toHaveLength(16);
    expect(importance[3].loss).toBeCloseTo(
      summary.hkera_cv_accuracy - importance[3].test_accuracy,
      12,
    );
    expect(importance.some(({ loss }) => loss !== 0)).toBe(true);
  });

  test("gives triplicates the classes of their means", async () => {
    const ofMeans = await engine.run("housekeeping", { matrix, hk });
    const merged = await engine.run("housekeeping", { ...inTriplicate(atlas), hk });
    for (const column of ["class", "hkera_class", "training"]) {
      expect(texts(merged.tables.genes, column)).toEqual(texts(ofMeans.tables.genes, column));
    }
  });

  test("without examples, says what to supply and still ranks", async () => {
    const { tables, warnings } = await engine.run("housekeeping", { matrix });
    expect(warnings.join()).toMatch(/give your own housekeeping genes \(hk\).*orthologs/);
    const { EVEN0, RAISED0 } = by(tables.genes);
    expect(EVEN0).toMatchObject({ class: "housekeeping", hkera: NaN, hkera_class: "" });
    expect(RAISED0.class).toBe("tissue-specific");
    const { hkera, pcall, fpei, phy, exp } = by(tables.methods, "method");
    expect([hkera, pcall, fpei, phy].map(({ needs }) => needs.match(/\((.*)\)/)[1])).toEqual([
      "hk, ts",
      "detection",
      "detection",
      "properties",
    ]);
    expect(exp.needs).toBe("");
  });

  test("trains on another species through its orthologs", async () => {
    const human = ["PSMA", "PSMB", "LSM", "SF3B", "PSMC", "TAF"].flatMap((root) =>
      [1, 2, 3, 4, 5, 6].map((n) => root + n),
    );
    const orthologs = tableSource([
      ["fish", "human"],
      ...human.map((symbol, i) => [atlas.even[i], symbol]),
    ]);
    const { summary, tables } = await engine.run("housekeeping", { matrix, orthologs });
    expect(summary.hk_examples).toBe(36);
    expect(by(tables.genes).EVEN0.training).toBe("hk");
  });

  test("runs PCall, FPEI and Phy on their inputs", async () => {
    const normal = normalStream(2);
    const detection = matrixSource(
      atlas.genes,
      atlas.tissues,
      (i, j) => (atlas.cell(i, j) > 8 ? 0.001 : 0.4),
      "linear",
    );
    const properties = tableSource([
      ["gene", "introns"],
      ...atlas.genes.map((gene, i) => [gene, Math.exp(normal() + (i < 200 ? 3 : 9))]),
    ]);
    const { tables } = await engine.run("housekeeping", { matrix, hk, detection, properties });
    const { EVEN150, RAISED0 } = by(tables.genes);
    expect([EVEN150.pcall, RAISED0.pcall, RAISED0.fpei]).toEqual([1, 1 / 12, 0]);
    expect(EVEN150.fpei).toBe(EVEN150.exp);
    expect(EVEN150.called_by).toMatch(/pcall, fpei, phy/);
    expect(RAISED0.phy).toBeLessThan(0.2);
  });

  test.each([
    ["others", 1000],
    ["ts", 100],
  ])("leaves training genes out of benchmarks, against %s", async (negatives, fewest) => {
    const benchmarks = setsSource({ even: atlas.even, seen: atlas.even.slice(0, 100) });
    const { tables, warnings } = await engine.run(
      "housekeeping",
      { matrix, hk, benchmarks },
      { negatives },
    );
    const { score, tau } = by(tables.auc, "method");
    expect(score).toMatchObject({ benchmark: "even", positives: 100, sensitivity: 1 });
    expect(score.negatives).toBeGreaterThanOrEqual(fewest);
    expect(score.negatives).toBeLessThan(fewest + 10);
    expect(Math.min(score.auc, tau.auc)).toBeGreaterThan(0.98);
    expect(warnings.join()).toMatch(/"seen" was left out/);
    const coverage = records(tables.cross_coverage).filter(({ method }) => method === "score");
    expect(coverage[0].recall).toBe(1);
    expect(coverage.at(-1)).toMatchObject({ precision: 1, random_precision: 100 / 1100 });
  });
});

describe("reference genes", () => {
  const normal = normalStream(4);
  const genes = ["RPL4", "RPS18", "RPL13A", "TBP", "HPRT1", "GUSB", "FOS", "OFF1"];
  const columns = ["a", "b", "c", "d", "e", "f", "hot1", "hot2"];
  const ribosome = columns.map(() => 0.3 * normal());
  const log2 = (i, j) =>
    i < 3
      ? 3 + ribosome[j] + 0.01 * normal()
      : (i === 3 && j >= 6 ? 4 : 0) + (i === 6 ? 2 : 0.1) * normal();
  const plate = matrixSource(
    genes,
    columns,
    (i, j) => (i === 7 ? 0 : 2 ** log2(i, j) / 4),
    "linear",
  );

  test("read minus Cq as log2 levels, without being told the scale", async () => {
    const cq = [
      [18.1, 18.4, 18, 18.9],
      [27.1, 27.5, 27.2, 27.8],
      [24, 24.1, 24.3, 24.9],
      [20.2, 20.3, 20.9, 21],
    ];
    const shortlistAt = async (shift, scale) => {
      const names = ["ACTB", "TBP", "HPRT1", "PPIA"];
      const matrix = matrixSource(names, [..."abcd"], (i, j) => shift - cq[i][j], scale);
      return texts((await engine.run("references", { matrix })).tables.shortlist, "gene");
    };
    expect(await shortlistAt(0)).toEqual(await shortlistAt(40, "log2"));
  });

  test("take one gene of a complex, and none that is silent or unsteady", async () => {
    const { tables } = await engine.run("references", { matrix: plate });
    expect(texts(tables.genorm, "family").slice(0, 2)).toEqual(["ribosome", "ribosome"]);
    const shortlist = texts(tables.shortlist, "gene");
    expect(shortlist.slice(0, 2).sort()).toEqual(["GUSB", "HPRT1"]);
    expect(shortlist).not.toContain("FOS");
    expect(shortlist.filter((gene) => /^RP|OFF/.test(gene))).toHaveLength(1);
  });

  test("depend on the columns picked", async () => {
    const candidates = listSource(["TBP", "HPRT1", "GUSB"]);
    const m = async (pick) =>
      by((await engine.run("references", { matrix: plate, candidates }, { pick })).tables.genorm)
        .TBP.initial_m;
    expect(await m(columns.slice(0, 6))).toBeLessThan(0.3);
    expect(await m(columns)).toBeGreaterThan(1.5);
    await expect(m(["a", "b"])).rejects.toThrow(/at least 3/);
  });

  test("come from the best-scoring genes, with replicates apart", async () => {
    const { tables, summary } = await engine.run(
      "references",
      { ...inTriplicate(atlas), hk },
      { pick: ["liver", "lung", "skin_2"] },
    );
    expect(summary.samples).toBe(7);
    expect(atlas.even).toEqual(expect.arrayContaining(texts(tables.shortlist, "gene")));
  });
});
