import { describe, expect, test } from "vitest";
import { records, testEngine, texts } from "../support/engine.ts";
import { grid, matrixOf, sheetOf, transposed } from "../support/files.ts";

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

test("a tissue typed in two ways is one tissue", async () => {
  const { tables } = await engine.run("normalise", {
    matrix: matrixOf("log2", ["gene", "a", "b", "c"], ["ALB", 1, 3, 9], ["INS", 4, 6, 2]),
    samples: sheetOf(
      ["sample", "tissue"],
      ["a", "bone marrow"],
      ["b", "Bone_marrow"],
      ["c", "gut"],
    ),
  });
  expect(grid(tables.log2_levels).slice(0, 2)).toEqual([
    ["gene", "bone marrow", "gut"],
    ["ALB", 2, 9],
  ]);
});
