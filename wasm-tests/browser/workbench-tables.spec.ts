import { numbered } from "../support/data.ts";
import { TISSUES } from "../support/planted-data.ts";
import { atlasFile, expect, parseTsv, test, textFile } from "../support/workbench.ts";

/** Rows G0, G1, ... whose first sample holds a shuffle of the row numbers. */
function wholeNumbers(rows, columns) {
  const cell = (i, j) => (j === 0 ? (i * 7919) % rows : i + j);
  const samples = numbered("s", columns);
  const lines = numbered("G", rows).map((gene, i) => [gene, ...samples.map((_, j) => cell(i, j))]);
  const text = [["gene", ...samples], ...lines].map((line) => line.join("\t")).join("\n");
  return { File: textFile("numbers.tsv", text) };
}

test("a table of 60,000 rows sorts, filters, searches and downloads what it shows", async ({
  app,
  page,
}) => {
  await app.analyse("convert", wholeNumbers(60_000, 3));
  await expect(app.grid).toHaveAttribute("aria-rowcount", "60001");
  expect(await app.grid.getByRole("row").count()).toBeLessThan(40);

  await app.grid.getByRole("columnheader", { name: "s0" }).click();
  expect((await app.row(1))[1]).toBe("59,999");
  await app.grid.press("Control+End");
  await expect.poll(async () => (await app.row(60_000))[0]).toBe("G0");

  await app.button("Add filter").click();
  await page.getByLabel("Test").selectOption("at most");
  await page.getByLabel("Value", { exact: true }).fill("4");
  await expect(app.main).toContainText("5 of 60,000 rows");
  const { name, buffer } = await app.download(app.button("Download Matrix as TSV"));
  expect(name).toBe("matrix-filtered.tsv");
  expect(parseTsv(buffer.toString()).map((row) => row.s0)).toEqual(["4", "3", "2", "1", "0"]);

  await app.button("Remove this filter").click();
  await page.getByRole("searchbox").fill("g599");
  await expect(app.main).toContainText("111 of 60,000 rows");
  expect((await app.row(1))[0]).toBe("G599");
});

test("a table of 5,000 columns draws those in view", async ({ app }) => {
  await app.analyse("convert", wholeNumbers(30, 5000));
  await app.grid.press("ArrowDown");
  await app.grid.press("End");
  await expect(app.grid.getByRole("columnheader", { name: "s4999" })).toBeInViewport();
  const cells = await app.row(1);
  expect([cells[0], cells.at(-1)]).toEqual(["G0", "4,999"]);
  expect(cells.length).toBeLessThan(30);
});

test("our columns are headed in words and explained, and the user's keep their names", async ({
  app,
  page,
}) => {
  const tissues = ["log2_fold", "constructor", ...TISSUES.slice(2)];
  await app.analyse("tissues", atlasFile({ tissues }));
  await expect(app.grid.getByRole("columnheader", { name: "Log2 fold" })).toBeVisible();
  await page.getByText("What the columns mean").click();
  await expect(page.getByText("Active groups active_groups").locator("+ dd")).toHaveText(
    /How many groups it marks/,
  );
  expect((await app.downloadTable("Markers"))[0]).toHaveProperty("log2_fold");

  await app.showTable("Adjusted signatures");
  const headings = await app.grid.getByRole("columnheader").allInnerTexts();
  expect(headings.slice(0, 3)).toEqual(["Gene", "log2_fold", "constructor"]);
});

test("by keyboard, a gene opens its card and joins a selection that other tables share", async ({
  app,
  page,
}) => {
  await app.analyse("tissues", atlasFile());
  const [gene, group] = await app.row(1);
  await app.grid.press("ArrowDown");
  await app.grid.press("Enter");
  const card = page.getByRole("dialog", { name: gene });
  await expect(card).toContainText(group);
  await expect(card.getByRole("figure")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(card).toBeHidden();
  await expect(app.grid).toBeFocused();

  for (const key of ["Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("region", { name: "Selection" })).toContainText("2 genes selected");
  await app.showTable("Adjusted signatures");
  await app.button("Selected only").click();
  await expect(app.grid).toHaveAttribute("aria-rowcount", "3");
  await expect(app.grid).toContainText(gene);
  await app.button("Keep as a list").click();
  await expect(app.menu).toContainText("Selection of 2 genes");
});
