import { describe, expect, test } from "vitest";
import { records, testEngine, texts } from "../support/engine.ts";
import { grid, matrixOf, sheetOf, transposed } from "../support/files.ts";
import { changesSource } from "../support/panels.ts";
import { plantedCompendium } from "../support/planted-data.ts";

const engine = testEngine();

// Two plates, of which the second reads 10 higher. On each, two wells rise by 1 and by 3.
const WELLS = ["a", "b", "c", "d", "e", "f", "g", "h"];
const LEVELS = [5, 5, 6, 8, 15, 15, 16, 18];
const plate = [1, 1, 1, 1, 2, 2, 2, 2];
const twice = (...cells) => [...cells, ...cells];
const dose = twice(0, 0, 0.1, 100);
const chemical = twice("DMSO", "DMSO", "BaP", "BaP");

function compare(fields, wells = WELLS) {
  const columns = Object.entries({ sample: wells, ...fields });
  return engine.run("compare", {
    matrix: matrixOf("log2", ["gene", ...wells], ["ALB", ...LEVELS]),
    samples: sheetOf(...transposed(columns.map(([name, cells]) => [name, ...cells]))),
  });
}

async function responses(fields) {
  const rows = records((await compare(fields)).tables.dose_response);
  return rows.filter(({ dose }) => dose > 0).map((row) => [row.chemical, row.dose, row.mean]);
}

describe("a dose series is the same", () => {
  test.each([
    [
      "its units in a column",
      { dose: twice(0, 0, 100, 100), dose_unit: twice("", "", "nM", "uM") },
    ],
    ["one dose in two units", { dose: [0, 0, "100 nM", "0.1 mM", 0, 0, "0.1 uM", "100000 nM"] }],
    ["the RNA's concentration", { "Concentration (ng/ul)": LEVELS, "Dose (uM)": dose }],
    ["dose groups", { dose_group: twice(0, 0, 1, 2), conc_uM: dose }],
    ["each well's vehicle", { dose, vehicle_control: twice("DMSO", "DMSO", "DMSO", "DMSO") }],
    ["the treated wells' control", { dose, control: twice("", "", "DMSO", "DMSO") }],
    ["micro in two spellings", { dose: twice(0, 0, "0.1 ug/ml", "100 µg/ml") }],
    ["a participant's study id", { dose, "Study ID": WELLS }],
    [
      "the vehicle in per cent",
      { dose: twice(0.1, 0.1, 0.1, 100), unit: twice("%", "%", "uM", "uM") },
    ],
    ["cages as units", { dose, unit: [1, 2, 3, 4, 5, 6, 7, 8] }],
    ["days of the week", { dose, day: twice("Mon", "Tue", "Mon", "Tue") }],
    ["an id for each treatment", { dose, treatment_id: WELLS }],
    ["a chemical in two spellings", { dose, chemical: chemical.with(6, "BAP") }],
    ["a time in two spellings", { dose, time: twice("24h", "24h", "24 h", "24H") }],
  ])("with %s", async (_, fields) => {
    const rows = await responses({ plate, chemical, ...fields });
    expect(rows.map(([name, ...numbers]) => [name.split(",")[0], ...numbers])).toEqual([
      ["BaP", 0.1, 1],
      ["BaP", 100, 3],
    ]);
  });

  test.each(["Plate Number", "plate_barcode", "batch", "exposure_time", "day"])(
    "with controls matched on %s",
    async (name) => {
      const { tables } = await compare({ [name]: plate, dose });
      expect(grid(tables.fold_changes)[1]).toEqual(["ALB", ...twice(0, 0, 1, 3)]);
    },
  );
});

test.each(["compound_name", "Chemical ID"])("chemicals are told apart by %s", async (name) => {
  const fields = {
    plate,
    [name]: twice("DMSO", "DMSO", "A", "B"),
    dose: twice(0, 0, "5 ng/mL", "5 uM"),
  };
  expect(await responses(fields)).toEqual([
    ["A", 5, 1],
    ["B", 5, 3],
  ]);
});

test("marked controls outrank other wells at dose 0", async () => {
  const control = twice("vehicle", "vehicle", "no", "positive");
  const { tables } = await compare({ plate, control, dose: twice(0, 0, 1, 0) });
  expect(grid(tables.fold_changes)[1]).toEqual(["ALB", ...twice(0, 0, 1, 3)]);
});

test("a batch with one control is matched, and one with none gets a warning", async () => {
  const thin = await compare({ batch: plate, dose: [0, 0, 1, 1, 0, 1, 1, 1] });
  expect(grid(thin.tables.fold_changes)[1]).toEqual(["ALB", 0, 0, 1, 3, 0, 1, 3]);
  const { warnings } = await compare({ batch: plate.with(7, 3), dose });
  expect(warnings).toEqual([expect.stringMatching(/every "batch" were pooled/)]);
});

test("days that share one baseline are separate series", async () => {
  const rows = await responses({
    plate,
    chemical,
    dose: twice(0, 0, 1, 1),
    day: twice(0, 0, 2, 7),
  });
  expect(rows).toEqual([
    ["BaP, day 2", 1, 1],
    ["BaP, day 7", 1, 3],
  ]);
});

test.each([
  [{ plate, dose: twice(0, 0, "1,125", 10) }, /comma in the dose "1,125"/],
  [{ plate, dose: twice(0, 0, "1 uM", "5 mg/kg") }, /"1 uM" and "5 mg\/kg"/],
  [{ plate: [1, "", "", "", 2, "", "", ""], dose }, /"plate" is blank for b, c, d/],
  [{ plate, control: twice("DMSO", "DMSO", "DMSO", "DMSO") }, /marks the controls/],
])("a doubtful sheet is refused: %j", async (fields, message) => {
  await expect(compare(fields)).rejects.toThrow(message);
});

describe("numbered samples", () => {
  const matrix = (...names) => matrixOf("log2", ["gene", ...names], ["ALB", 1, 2, 3]);
  const tissuesBy = async (names, ...rows) => {
    const result = await engine.run("convert", {
      matrix: matrix(...names),
      samples: sheetOf(...rows),
    });
    return texts(result.tables.samples, "tissue");
  };

  test.each(["No.", ""])("are not matched to row numbers headed %j", async (heading) => {
    const rows = [
      [heading, "ID", "tissue"],
      [1, 3, "gut"],
      [2, 1, "liver"],
      [3, 2, "lung"],
    ];
    expect(await tissuesBy([1, 2, 3], ...rows)).toEqual(["liver", "lung", "gut"]);
  });

  test("are matched as a spreadsheet rewrites them", async () => {
    const rows = [
      ["sample", "tissue"],
      ["10.0", "gut"],
      ["1.0", "liver"],
      ["2.0", "lung"],
    ];
    expect(await tissuesBy(["001", "002", "010"], ...rows)).toEqual(["liver", "lung", "gut"]);
  });
});

test("a sample in the sheet is never dropped as annotation", async () => {
  const matrix = matrixOf("log2", ["gene", "a", "Index", "b"], ["ALB", 1, 2, 3]);
  const samples = sheetOf(["sample", "tissue"], ["a", "gut"], ["Index", "lung"], ["b", "skin"]);
  await expect(engine.run("convert", { matrix, samples })).rejects.toThrow(/names "Index"/);
  const told = { ...matrix, recipe: { ...matrix.recipe, annotationColumns: [] } };
  expect((await engine.run("convert", { matrix: told, samples })).summary.columns).toBe(3);
});

describe("replicates of a tissue", () => {
  const normalise = (field, ...tissues) =>
    engine.run("normalise", {
      matrix: matrixOf("log2", ["gene", ..."wxyz"], ["ALB", 1, 3, 9, 7], ["INS", 4, 6, 2, 2]),
      samples: sheetOf(["sample", field], ...transposed([[..."wxyz"], tissues])),
    });

  test("are not all the tumours", async () => {
    expect(
      (await normalise("Tissue Type", "Tumor", "Tumor", "Normal", "Normal")).summary.tissues,
    ).toBe(4);
  });

  test.each(["tissue", "Organ"])("are merged by %s, however typed", async (field) => {
    const { tables } = await normalise(field, "bone marrow", "Bone_marrow", "gut", "Gut");
    expect(grid(tables.log2_levels).slice(0, 2)).toEqual([
      ["gene", "bone marrow", "gut"],
      ["ALB", 2, 8],
    ]);
  });

  test("are never missed in silence", async () => {
    await expect(normalise("tissue", "skin", "", "gut", "")).rejects.toThrow(/merged cells/);
    const { warnings } = await normalise("site", "skin", "skin", "gut", "gut");
    expect(warnings.join()).toMatch(/no field of tissues/);
  });
});

describe("what is held out whole", () => {
  const { names, columns, values } = plantedCompendium({ genes: 40, comparisons: 30 });
  const matrix = changesSource(names, columns, (i, j) => values[i][j]);
  const sheet = (field, studyOf) =>
    sheetOf(["sample", "donor", field], ...columns.map((name, j) => [name, j, studyOf(j)]));
  const select = (...args) =>
    engine.run("select", { matrix, samples: sheet(...args) }, { size: 3 });

  test.each(["study", "Study ID", "series", "GSE", "BioProject"])("is each %s", async (field) => {
    const { summary } = await select(field, (j) => `${j < 15 ? "gse" : "GSE"}${j % 6}`);
    expect(summary.units).toBe(6);
  });

  test("is not guessed from merged cells", async () => {
    await expect(select("study", (j) => (j % 5 ? "" : `s${j}`))).rejects.toThrow(/merged cells/);
  });

  test("is not a study that a test matrix shares", async () => {
    const other = plantedCompendium({ genes: 40, comparisons: 30, seed: 4 }).values;
    const samples = sheet("study", (j) => `s${j % 6}`);
    const test = changesSource(names, columns, (i, j) => other[i][j]);
    const inputs = { matrix, samples, test, testSamples: samples };
    const { warnings } = await engine.run("evaluate", inputs, { size: 3, draws: 1 });
    expect(warnings.join()).toMatch(/share the studies s0, s1/);
  });
});
