import { describe, expect, test } from "vitest";
import { matrixText, normalStream, numbered } from "../support/data.ts";
import { near, testEngine, texts } from "../support/engine.ts";
import { file, grid, matrixOf, sheetOf } from "../support/files.ts";

const engine = testEngine();

describe("levels", () => {
  const levels = async (inputs, settings = {}, table = "linear_levels") =>
    grid((await engine.run("normalise", inputs, settings)).tables[table]);

  test("linear and log2 turn into each other", async () => {
    const linear = matrixOf("linear", ["gene", "a"], ["ALB", -5], ["INS", 7]);
    expect(await levels({ matrix: linear }, {}, "log2_levels")).toEqual([
      ["gene", "a"],
      ["ALB", 0],
      ["INS", 3],
    ]);
    const fromLog2 = async (lowest) =>
      (await levels({ matrix: matrixOf("log2", ["gene", "a"], ["ALB", lowest], ["INS", 3]) }))[2];
    expect([await fromLog2(0), await fromLog2(1)]).toEqual([
      ["INS", 7],
      ["INS", 8],
    ]);
  });

  test("counts become TPM with lengths, and CPM without", async () => {
    const rows = [
      ["gene", "Length", "a"],
      ["ALB", 1000, 100],
      ["INS", 3000, 150],
    ];
    expect((await levels({ matrix: matrixOf("counts", ...rows) }))[1]).toEqual(["ALB", 666666.7]);
    expect(
      (await levels({ matrix: matrixOf("counts", ["gene", "a"], ["ALB", 100], ["INS", 300]) }))[1],
    ).toEqual(["ALB", 250000]);
  });

  test("quantile normalisation gives each rank its mean, and ties the value at their mean rank", async () => {
    const matrix = matrixOf(
      "log2",
      ["gene", "a", "b", "c"],
      ["A", 5, 4, 3],
      ["B", 2, 1, 4],
      ["C", 3, 4, 6],
      ["D", 4, 2, 8],
    );
    expect((await levels({ matrix }, { quantile: true }, "log2_levels")).slice(1)).toEqual(
      near([
        ["A", 17 / 3, 31 / 6, 2],
        ["B", 2, 2, 3],
        ["C", 3, 31 / 6, 14 / 3],
        ["D", 14 / 3, 3, 17 / 3],
      ]),
    );
  });

  test("whatever is dropped or merged is listed", async () => {
    const matrix = matrixOf(
      "linear",
      ["probe", "symbol", "a", "b", "flat", "empty"],
      ["1_at", "ALB", 1, 2, 5, ""],
      ["2_at", "ALB", 30, 40, 5, ""],
      ["3_at", "---", 1, 2, 5, ""],
      ["4_at", "INS", "NA", 2, 5, ""],
      ["5_at", "TG", 0.1, 0.2, 5, ""],
      ["6_at", "GFAP", 7, 8, 5, ""],
    );
    const { tables, summary } = await engine.run("normalise", { matrix }, { dropBelow: 1 });
    expect(grid(tables.linear_levels)).toEqual([
      ["gene", "a", "b"],
      ["ALB", 30, 40],
      ["GFAP", 7, 8],
    ]);
    expect(texts(tables.preparation, "name")).toEqual([
      "3_at",
      "empty",
      "ALB",
      "INS",
      "flat",
      "TG",
    ]);
    expect(summary).toMatchObject({ rows_set_aside: 3, columns_set_aside: 2 });
    expect(
      (await levels({ matrix }, { gaps: "fill", duplicateGenes: "mean" })).slice(1, 3),
    ).toEqual([
      ["ALB", 15.5, 21],
      ["INS", 3.5, 2],
    ]);
  });

  test("a probe map needs no header, and must fit the matrix", async () => {
    const matrix = matrixOf("linear", ["id", "a"], ["1_at", 1], ["2_at", 2], ["3_at", 3]);
    expect(
      await levels({
        matrix,
        probes: sheetOf(["1_at", "ALB"], ["2_at", "INS"], ["3_at", "A /// B"]),
      }),
    ).toEqual([
      ["gene", "a"],
      ["ALB", 1],
      ["INS", 2],
    ]);
    await expect(
      levels({ matrix, probes: sheetOf(["probe", "gene"], ["9_at", "TG"]) }),
    ).rejects.toThrow(/another platform/);
  });

  describe("replicates", () => {
    const matrix = matrixOf(
      "log2",
      ["gene", "liver_1", "liver_2", "gut rep1", "gut rep2"],
      ["ALB", 9, 11, 1, 2],
      ["INS", 2, 2, 3, 3],
      ["VIL1", 1, 3, 8, 9],
    );
    const MERGED = [
      ["gene", "liver", "gut"],
      ["ALB", 10, 1.5],
      ["INS", 2, 3],
      ["VIL1", 2, 8.5],
    ];
    const sheet = (...tissues) =>
      sheetOf(
        ["sample", "Tissue"],
        ...["liver_1", "liver_2", "gut rep1", "gut rep2"].map((name, j) => [name, tissues[j]]),
      );

    test("merge by the sheet", async () => {
      expect(
        await levels({ matrix, samples: sheet("liver", "Liver", "gut", "gut") }, {}, "log2_levels"),
      ).toEqual(MERGED);
    });

    test("merge by name only once confirmed", async () => {
      const { summary, warnings } = await engine.run("normalise", { matrix });
      expect([summary.tissues, warnings]).toEqual([
        4,
        [expect.stringContaining("replicates of liver and gut")],
      ]);
      expect(await levels({ matrix }, { replicates: "names" }, "log2_levels")).toEqual(MERGED);
    });

    test("are flagged when closer to another tissue", async () => {
      const { warnings } = await engine.run("normalise", {
        matrix,
        samples: sheet("liver", "liver", "liver", "gut"),
      });
      expect(warnings).toEqual([expect.stringMatching(/: gut rep1 \(liver, closer to gut\)\.$/)]);
    });
  });
});

describe("the scale", () => {
  const noise = normalStream(1);
  const guessed = (cell, rows = 600) =>
    file("m.tsv", matrixText(numbered("G", rows), numbered("s", 6), cell));

  test("keeps levels and fold changes apart", async () => {
    await expect(engine.run("normalise", { matrix: guessed(noise) })).rejects.toThrow(
      /needs expression levels/,
    );
    await expect(engine.run("compare", { matrix: guessed(() => 8 + noise()) })).rejects.toThrow(
      /needs log2 fold changes/,
    );
  });

  test("of log2 levels that go below zero is not taken for fold changes", async () => {
    const matrix = guessed((i) => (i % 14) - 5 + 0.3 * noise());
    expect((await engine.run("inspect", { matrix })).summary.possible_scales).toEqual(["log2"]);
  });

  test("of a few replicates of a lopsided response is not taken for levels", async () => {
    const matrix = guessed((i) => 1.5 + 2 * Math.sin(i) * Math.cos(3 * i) + 0.2 * noise());
    expect((await engine.run("inspect", { matrix })).summary.possible_scales).toEqual(["log2fc"]);
  });

  test("is asked for where it is in real doubt", async () => {
    const matrix = guessed(() => 2 ** (0.4 * noise()));
    expect((await engine.run("inspect", { matrix })).summary.scale_in_doubt).toBe(true);
    await expect(engine.run("normalise", { matrix })).rejects.toThrow(
      /could be linear levels.*Say which/,
    );
  });

  test("follows the analysis where the doubt is mild", async () => {
    for (const cell of [() => 0, () => 3 * noise()]) {
      expect((await engine.run("compare", { matrix: guessed(cell, 70) })).summary.genes).toBe(70);
    }
  });

  test("is refused where the values cannot be on it", async () => {
    const matrix = matrixOf("log2", ["gene", "a"], ["ALB", 5000], ["INS", 2]);
    await expect(engine.run("normalise", { matrix })).rejects.toThrow(
      /"ALB" has the value 5000 in "a"/,
    );
  });
});

test("array probes get advice, and following it with GEO's annotation gives genes", async () => {
  const matrix = matrixOf("log2", ["ID_REF", "a", "b"], ["1007_s_at", 5, 6], ["117_at", 7, 9]);
  expect((await engine.run("normalise", { matrix })).warnings.join()).toMatch(/probe map/);
  const probes = sheetOf(
    ["#ID = Affymetrix Probe Set ID"],
    ["#Gene Symbol = A gene symbol, when one is available"],
    ["ID", "GB_ACC", "SPOT_ID", "Gene Title", "Gene Symbol", "ENTREZ_GENE_ID"],
    ["1007_s_at", "U48705", "", "discoidin domain receptor", "DDR1", 780],
    ["117_at", "X51757", "", "heat shock protein", "HSPA6", 3310],
  );
  const { warnings, tables } = await engine.run("normalise", { matrix, probes });
  expect([warnings, texts(tables.log2_levels, "gene")]).toEqual([[], ["DDR1", "HSPA6"]]);
});
