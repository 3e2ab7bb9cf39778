import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import {
  barWidths,
  centreOf,
  firstRow,
  numberIn,
  records,
  test,
} from "../support/figures/gallery.ts";
import {
  atlas,
  compendium,
  doseCounts,
  GENES,
  listOf,
  modelOf,
  panelData,
  pathways,
  setsOf,
} from "../support/figures/made-up-data.ts";

let extrapolated;

async function loadExtrapolated(engine, gallery) {
  extrapolated ??= await engine.run(
    "extrapolate",
    { ...doseCounts(), model: await modelOf(engine), pathways: pathways() },
    { rule: "paper" },
  );
  return gallery.load(extrapolated);
}

/** Walks the marks with the arrow keys, and gives their tooltips. */
async function readMarks(page, gallery, count) {
  await page.getByRole("application").focus();
  const tooltips = [];
  while (tooltips.length < count) {
    await page.keyboard.press("ArrowRight");
    tooltips.push(await gallery.tooltip());
  }
  return tooltips;
}

test("DIS against CIS marks just the panel, and coverage counts every pathway", async ({
  page,
  engine,
  gallery,
}) => {
  const result = await engine.run(
    "select",
    { ...compendium(), pathways: pathways() },
    { size: 26, method: "ois" },
  );
  await gallery.load(result);
  await gallery.show("dis-against-cis");
  const counts = await gallery
    .part("points")
    .evaluateAll((kinds) => kinds.map((kind) => kind.children.length));
  const from = (source) =>
    records(result.tables.panel).filter((row) => row.source === source).length;
  expect(counts).toEqual([240 - 26, from("data"), from("pathway"), 0, 0]);

  await gallery.show("pathway-coverage");
  const having = (column, genes) =>
    records(result.tables.coverage).filter((row) => row[column] === genes).length;
  for (const [genes, before, after] of await readMarks(page, gallery, 5))
    expect([before, after].map(numberIn)).toEqual([
      having("panel_genes_before", +genes),
      having("panel_genes", +genes),
    ]);
});

test("accuracy shows the chosen measure at the chosen level", async ({ page, engine, gallery }) => {
  const settings = { size: 30, draws: 2, intervals: false };
  const result = await engine.run("evaluate", { ...compendium(), pathways: pathways() }, settings);
  await gallery.load(result);
  await gallery.show("accuracy");
  await page
    .getByRole("combobox", { name: "Measure" })
    .selectOption("Mean squared error (lower is better)");
  await page.getByRole("combobox", { name: "Level" }).selectOption("pathway");
  const rows = records(result.tables.metrics).filter(({ level }) => level === "pathway");
  const tooltips = await readMarks(page, gallery, rows.length);
  expect(tooltips.map(([method]) => method)).toEqual([
    "Greedy + ridge",
    "OIS + PCR (paper)",
    "Random + ridge",
    "No change",
  ]);
  expect(tooltips.map(([, value]) => numberIn(value))).toEqual(
    rows.map(({ mse }) => +mse.toPrecision(3)),
  );
});

test("the pathway map has each score in its cell, and a dot for each call", async ({
  page,
  engine,
  gallery,
}) => {
  await loadExtrapolated(engine, gallery);
  await gallery.show("pathway-heat-map");
  const calls = records(extrapolated.tables.pathway_calls);
  const made = calls.filter(({ call }) => call).length;
  expect(made).toBeGreaterThan(0);
  await expect(gallery.part("flags").locator("circle")).toHaveCount(made);
  for (const [pathway, column, score] of await readMarks(page, gallery, 14)) {
    const { es } = calls.find((row) => row.pathway === pathway && row.column === column);
    expect(numberIn(score)).toBeCloseTo(es, 2);
  }
});

test("the running sum peaks at the enrichment score", async ({ page, engine, gallery }) => {
  await loadExtrapolated(engine, gallery);
  await gallery.show("running-sum");
  const [{ pathway, column }] = records(extrapolated.tables.running_sums);
  const { es, genes } = records(extrapolated.tables.pathway_calls).find(
    (row) => row.pathway === pathway && row.column === column,
  );
  const sums = (await readMarks(page, gallery, 2 * genes + 2)).map((lines) => numberIn(lines[2]));
  expect([sums[0], sums.at(-1)]).toEqual([0, 0]);
  expect(sums.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a))).toBeCloseTo(es, 2);
});

test("the response by dose follows the selection, with its errors", async ({
  page,
  engine,
  gallery,
}) => {
  const result = await engine.run("compare", doseCounts());
  await gallery.load(result);
  await gallery.show("dose-response", { selection: ["G35"] });
  const rows = records(result.tables.dose_response).filter(({ gene }) => gene === "G35");
  const tooltips = await readMarks(page, gallery, 4);
  expect(tooltips.map(([gene, ...lines]) => [gene, ...lines.map(numberIn)])).toEqual(
    rows.map(({ dose, mean, se }) => [
      "G35",
      dose,
      expect.closeTo(mean),
      expect.closeTo(mean - se),
    ]),
  );
});

test("an enriched pathway selects the list's genes in it", async ({ page, engine, gallery }) => {
  const genes = GENES.slice(30, 50);
  await gallery.load(
    await engine.run("enrich", {
      lists: listOf("list", genes),
      pathways: pathways(),
      matrix: atlas(3),
    }),
  );
  await gallery.show("enrichment");
  await page.mouse.click(...(await firstRow(gallery)));
  expect(await gallery.calls()).toEqual([["select", genes]]);
});

test("a Venn diagram counts each region, and selects its genes", async ({
  page,
  engine,
  gallery,
}) => {
  const lists = setsOf({ a: GENES.slice(1, 11), b: GENES.slice(7, 31), c: GENES.slice(10, 16) });
  await gallery.load(await engine.run("overlap", { lists }));
  await gallery.show("venn");
  const regions = gallery.part("regions").locator("text");
  // a, b, a and b, c, a and c, b and c, all three
  await expect(regions).toHaveText(["6", "15", "3", "0", "0", "5", "1"]);
  for (const region of [0, 2, 5, 6])
    await page.mouse.click(...(await centreOf(regions.nth(region))));
  expect((await gallery.calls()).map(([, genes]) => genes.toSorted())).toEqual(
    [
      [1, 7],
      [7, 10],
      [11, 16],
      [10, 11],
    ].map((ends) => GENES.slice(...ends).sort()),
  );
});

test("a thousand bars are a few elements", async ({ page, engine, gallery }) => {
  await gallery.load(
    await engine.run("extrapolate", { matrix: panelData(1000), model: await modelOf(engine) }),
  );
  await gallery.show("fit-by-column");
  expect(await barWidths(gallery)).toHaveLength(1000);
  expect(await page.locator("svg *").count()).toBeLessThan(100);
});

test("axe finds nothing in figures with menus, sliders and brushes", async ({
  page,
  engine,
  gallery,
}) => {
  await loadExtrapolated(engine, gallery);
  for (const id of ["running-sum", "reliability", "predicted-against-measured"]) {
    await gallery.show(id);
    await readMarks(page, gallery, 1);
    const { violations } = await new AxeBuilder({ page }).include("main").analyze();
    expect(violations.map((violation) => violation.id)).toEqual([]);
  }
});
