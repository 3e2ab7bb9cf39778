import { describe, expect, test } from "vitest";
import { matrixText, normalStream, numbered } from "../support/data.ts";
import { near, records, testEngine, texts } from "../support/engine.ts";
import { file, grid, matrixOf, sheetOf } from "../support/files.ts";

const engine = testEngine();

describe("fold changes", () => {
  const matrix = matrixOf(
    "log2",
    ["gene", "c1", "c2", "t1", "c3", "c4", "t2"],
    ["ALB", 5, 7, 9, 1, 1, 0],
    ["INS", 2, "NA", 3, 4, 4, 4],
  );
  const sheet = (fields) =>
    sheetOf(
      ["sample", ...Object.keys(fields)],
      ...["c1", "c2", "t1", "c3", "c4", "t2"].map((name, j) => [
        name,
        ...Object.values(fields).map((cells) => cells[j]),
      ]),
    );
  const plate = [1, 1, 1, 2, 2, 2];
  const dose = [0, 0, 5, 0, 0, 5];

  test.each([
    [{ plate, "Dose (uM)": dose }, {}],
    [{ "cell type": plate, control: ["yes", "TRUE", "no", 1, 1, 0] }, {}],
    [{ time_h: plate, treatment: ["DMSO", "DMSO", "BaP", "vehicle", "vehicle", "BaP"] }, {}],
    [{ chemical: ["A", "A", "A", "B", "B", "B"], dose }, {}],
    [
      { donor: plate, genotype: ["wt", "wt", "ko", "wt", "wt", "ko"] },
      { control: ["WT"], matchOn: ["donor"] },
    ],
  ])("are against the matched controls of %j", async (fields, settings) => {
    const { tables } = await engine.run("compare", { matrix, samples: sheet(fields) }, settings);
    expect(grid(tables.fold_changes).slice(1)).toEqual([
      ["ALB", -2, 2, 3, 0, 0, -1],
      ["INS", NaN, NaN, 1, 0, 0, 0],
    ]);
  });

  test("need controls in every group", async () => {
    const samples = sheet({ plate, dose: [0, 0, 5, 5, 5, 5] });
    await expect(engine.run("compare", { matrix, samples })).rejects.toThrow(
      /no usable control with plate 2 for c3, c4 and t2/,
    );
  });

  test("of counts sum the probes, ignore depth and damp low counts", async () => {
    const steady = ["ACTB", "GAPDH", "RPL7", "TUBB", "B2M"].map((gene, i) => [
      `${gene}_${i}`,
      500,
      2000,
      1000,
    ]);
    const counts = matrixOf(
      "counts",
      ["", "c1", "c2", "t"],
      ...steady,
      ["CYP1A1_7", 10, 40, 200],
      ["CYP1A1_8", 20, 80, 52],
      ["INS_9", 0, 0, 4],
    );
    const samples = sheetOf(["well", "dose"], ["c1", 0], ["c2", 0], ["t", 1]);
    const { tables } = await engine.run("compare", { matrix: counts, samples });
    expect(grid(tables.fold_changes).slice(-3)).toEqual(
      near([
        ["B2M", 0, 0, 0],
        ["CYP1A1", 0, 0, 2],
        ["INS", 0, 0, 1],
      ]),
    );
  });

  test("of counts leave out the failed wells", async () => {
    const noise = normalStream(2);
    const wells = [...numbered("ok", 5), "shallow", "sparse", "swapped"];
    const count = (i, j) => {
      const level = 2 ** (4 + ((j === 7 ? 7 * i + (i >> 3) : i) % 8) + 0.2 * noise());
      return Math.round(j === 5 ? level / 50 : j === 6 && i % 3 ? 0 : level);
    };
    const inputs = {
      matrix: file("c.tsv", matrixText(numbered("G", 400), wells, count)),
      samples: sheetOf(["well", "dose"], ...wells.map((well) => [well, 0])),
    };
    const { tables, summary } = await engine.run("compare", inputs);
    expect(texts(tables.sample_quality, "failed").slice(4)).toEqual([
      "",
      "too few reads",
      "too few genes detected",
      "unlike its replicates",
    ]);
    expect(summary.columns).toBe(5);
    expect((await engine.run("compare", inputs, { keepFailed: true })).summary.columns).toBe(8);
  });

  test.each(["1 000", "1\u202F000 mg/kg", "1'000", "1,000"])(
    "may have a dose of %j",
    async (dose) => {
      const samples = sheet({ dose: [0, 0, dose, 0, 0, dose] });
      const { tables } = await engine.run("compare", { matrix, samples });
      expect(texts(tables.dose_response, "dose").slice(0, 2)).toEqual(["0", "1000"]);
    },
  );

  test("are summarised by dose, and dose 0 stays in the BMDExpress file", async () => {
    const samples = sheet({
      chemical: ["DMSO", "DMSO", "A/b", "A/b", "A/b", "C"],
      dose: [0, 0, "1 uM", "500 nM", "500 nM", "2 uM"],
    });
    const { tables, files } = await engine.run("compare", { matrix, samples });
    expect(records(tables.dose_response).slice(0, 3)).toEqual([
      { gene: "ALB", chemical: "A/b", dose: 0, mean: 0, se: 2, wells: 2 },
      { gene: "ALB", chemical: "A/b", dose: 0.5, mean: -5, se: 0, wells: 2 },
      { gene: "ALB", chemical: "A/b", dose: 1, mean: 3, se: NaN, wells: 1 },
    ]);
    expect(Object.keys(files)).toEqual(["bmdexpress_a_b.txt", "bmdexpress_c.txt"]);
    expect(new TextDecoder().decode(files["bmdexpress_c.txt"])).toBe(
      "SampleID\tc1\tc2\tt2\nDose\t0\t0\t2\nALB\t-2\t2\t-6\n",
    );
  });
});
