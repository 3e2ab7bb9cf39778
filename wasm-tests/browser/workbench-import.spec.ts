import { matrixText, normalStream, numbered } from "../support/data.ts";
import { plantedAtlas, TISSUES } from "../support/planted-data.ts";
import { expect, test, textFile } from "../support/workbench.ts";

test("a dropped file's guesses show, and a corrected one serves the analysis", async ({
  app,
  page,
}) => {
  const text = plantedAtlas().replace(
    /^(G(\d+)|gene)\t/gm,
    (_, id, n) => `${id}\t${n ?? "batch7"}\t`,
  );
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], "dropped.tsv"));
    return transfer;
  }, text);
  await app.main.dispatchEvent("drop", { dataTransfer });
  await expect(app.main).toContainText("1,500 rows and 29 columns");
  await expect(page.getByLabel("Id column")).toHaveAttribute("placeholder", "gene (detected)");
  await app.set("Annotation columns", "batch7");
  await expect(app.main).toContainText("1,500 rows and 28 columns of log2 levels");
  await app.button(/^Tissue groups and markers/).click();
  await app.run();
  await expect(app.findings).toContainText("28 tissues fall into 14 groups");
});

test("files are told apart, and comparisons in separate files are joined", async ({ app }) => {
  const comparison = (name) =>
    textFile(
      name,
      `,baseMean,log2FoldChange,lfcSE,stat,pvalue,padj\n${numbered("G", 50)
        .map((gene, i) => `${gene},100,${(i - 25) / 10},0.2,1,0.5,0.6`)
        .join("\n")}`,
    );
  await app.add(
    comparison("low.csv"),
    comparison("high.csv"),
    textFile("wells.csv", "sample,chemical,dose\nlow,toxin,1\nhigh,toxin,10\n"),
    textFile("mine.txt", "ALB\nINS\nACTB\n"),
  );
  await expect(app.menu.getByRole("list", { name: "Your data" }).getByRole("link")).toHaveText([
    /low.csv and 1 more\s*50 × 2, log2 fold changes/,
    /mine.txt\s*3 genes/,
    /wells.csv\s*2 rows/,
  ]);
  await app.saved();
  await app.page.reload();
  await expect(app.grid.getByRole("columnheader")).toHaveText(["Gene", "low", "high"]);
});

test("a file that cannot be read gets the cause, beside its text", async ({ app, page }) => {
  await app.add(textFile("ragged.tsv", `${plantedAtlas()}LAST\t1\t2`));
  await expect(page.getByRole("alert")).toContainText(/ragged.tsv.*1,?502/);
  await expect(app.grid).toContainText("adipose");
  await expect(app.menu).toContainText("Could not be read");
  await app.openForm("tissues");
  await expect(app.main.locator("option:checked").first()).toHaveText("Nothing chosen yet");
});

test("replicates known only by their names are merged once the user confirms it", async ({
  app,
}) => {
  const tissues = TISSUES.slice(0, 14).flatMap((tissue) => [`${tissue}_1`, `${tissue}_2`]);
  await app.openForm("tissues");
  await app.give("Expression matrix", textFile("pairs.tsv", plantedAtlas({ tissues })));
  await app.button("Merge the replicates").click();
  await app.run();
  expect(await app.number("Tissues")).toBe(14);
});

test("a scale in doubt is asked for, not guessed", async ({ app, page }) => {
  const normal = normalStream(3);
  const text = matrixText(numbered("G", 500), TISSUES, () => Math.exp(0.3 * normal()));
  await app.add(textFile("small-values.tsv", text));
  await expect(app.menu).toContainText("scale unknown");
  await app.button("Linear levels", page.getByRole("group", { name: "Scale in doubt" })).click();
  await expect(app.menu).toContainText("500 × 28, linear levels");
});

test("a list's pathways ask for the measured genes, as a matrix or as a list", async ({ app }) => {
  await app.openForm("enrich");
  await app.give("Gene lists", textFile("mine.txt", "ALB\nINS\n"));
  const optional = (await app.input("Matrix")).getByText("optional");
  await expect(optional).toBeHidden();
  await app.give("Measured genes", textFile("all.txt", "ALB\nINS\nACTB\n"));
  await expect(optional).toBeVisible();
});

const changes = (name, genes) => {
  const normal = normalStream(5);
  return textFile(
    name,
    matrixText(numbered("G", genes), numbered("well", 12), () => normal()),
  );
};

test("numbers that describe a matrix's columns are its sheet, whatever they are called", async ({
  app,
}) => {
  const sheet = ["label,exposure", ...numbered("well", 12).map((well, i) => `${well},${i}`)];
  await app.add(textFile("exposures.csv", sheet.join("\n")), changes("changes.tsv", 200));
  await expect(app.page.getByText("Added 2 files")).toBeVisible();
  await app.button(/^Design a panel/).click();
  await expect(app.main.getByLabel("Sample sheet").locator(":checked")).toHaveText("exposures.csv");
});

test("each form starts with the matrix that suits it, not merely the newest", async ({ app }) => {
  await app.add(
    changes("whole.tsv", 1200),
    changes("targeted.tsv", 100),
    textFile("atlas.tsv", plantedAtlas()),
  );
  await expect(app.page.getByText("Added 3 files")).toBeVisible();
  await expect(app.menu).toContainText("log2 levels");
  const offered = {
    select: "whole.tsv",
    train: "whole.tsv",
    extrapolate: "targeted.tsv",
    gsea: "targeted.tsv",
    tissues: "atlas.tsv",
  };
  for (const [analysis, name] of Object.entries(offered)) {
    await app.openForm(analysis);
    await expect(app.main.locator("option:checked").first()).toHaveText(name);
  }
});

test("data that has served as a panel's is not offered for designing one", async ({ app }) => {
  await app.tryExample("What did the unmeasured genes do?");
  await expect(app.menu.getByRole("list", { name: "Your data" })).toContainText("panel only");
  await app.openForm("select");
  await expect(app.main.locator("option:checked").first()).toHaveText("Nothing chosen yet");
});

test("an example is not put forward to train a model for the user's own data", async ({ app }) => {
  await app.tryExample("Which few genes should my assay measure?");
  await app.add(changes("targeted.tsv", 100));
  await app.button(/^Extrapolate/).click();
  await app.button("Train a model").click();
  await expect(app.page.getByRole("heading", { name: "Train a model" })).toBeVisible();
  await expect(app.main.locator("option:checked").first()).toHaveText("Nothing chosen yet");
});
