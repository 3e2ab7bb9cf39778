import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BlobReader, TextWriter, ZipReader } from "@zip.js/zip.js";
import { numbered } from "../support/data.ts";
import { TISSUES } from "../support/planted-data.ts";
import { atlasFile, expect, parseTsv, test, textFile } from "../support/workbench.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const FILE_NAME = `-it's $(echo no) ${MARKUP}.tsv`;

async function openReport(app) {
  const { buffer } = await app.download(app.button("Report"));
  const report = await app.page.context().newPage();
  await report.setContent(buffer.toString());
  return report;
}

/** Runs a report's command among these files, and reads one of the tables that it writes. */
async function repeat(report, info, files, table) {
  const cwd = info.outputPath("repeat");
  mkdirSync(cwd);
  for (const { name, buffer } of files) writeFileSync(join(cwd, name), buffer);
  const command = await report.locator("pre").innerText();
  const env = { ...process.env, NODE: process.execPath, CLI: resolve("dist/node/cli.js") };
  execFileSync("bash", ["-c", `genewinnow() { "$NODE" "$CLI" "$@"; }; ${command}`], { cwd, env });
  return parseTsv(readFileSync(join(cwd, `genewinnow-${table}`), "utf8"));
}

test("the report's command joins and corrects any input as the page did", async ({ app }, info) => {
  const mine = textFile("mine.txt", "ALB\nINS\nACTB\n");
  const halves = [textFile("one.txt", "ALB\nTTR\n"), textFile("other half.txt", "INS\nGCG\n")];
  const renamed = textFile("renamed.csv", "gene,now\nOLD1,ACTB\nOLD2,TTR\n");
  await app.openForm("overlap");
  await app.give("Gene lists", mine);
  await app.give("Second list", halves);
  await app.give("Third list", renamed);
  await (await app.input("Third list")).getByRole("link").click();
  await app.set("Id column", "now");
  await app.openForm("overlap");
  await app.run();
  const membership = await app.downloadTable("Membership");
  expect(membership.map(({ gene }) => gene).sort()).toEqual(["ACTB", "ALB", "GCG", "INS", "TTR"]);
  const files = [mine, ...halves, renamed];
  expect(await repeat(await openReport(app), info, files, "overlap/membership.tsv")).toEqual(
    membership,
  );
});

test("figures export as SVG and PNG, and all tables as one archive", async ({ app }) => {
  await app.analyse("tissues", atlasFile());
  const svg = await app.download(app.button(/as SVG/));
  expect(svg.buffer.toString()).toMatch(/<svg[^]*pituitary/);
  const png = await app.download(app.button(/as PNG/));
  expect(png.buffer.readUInt32BE(16)).toBeGreaterThan(2800);

  const { buffer } = await app.download(app.button("All tables"));
  const entries = await new ZipReader(new BlobReader(new Blob([buffer]))).getEntries();
  const text = (name) => entries.find((entry) => entry.filename === name).getData(new TextWriter());
  expect(parseTsv(await text("markers.tsv"))).toEqual(await app.downloadTable("Markers"));
  expect(JSON.parse(await text("summary.json")).groups).toBe(14);
});

test("the report's command repeats the run, and hostile names stay text", async ({
  app,
  page,
}, info) => {
  const genes = numbered("G", 1500).with(0, `${MARKUP}gene`);
  const files = atlasFile({ genes, tissues: TISSUES.with(0, `${MARKUP}tissue`) }, FILE_NAME);
  await app.analyse("tissues", files, { "Least gap": 0.97 });
  await page.getByRole("searchbox").fill(MARKUP);
  await expect(page.getByRole("figure")).toContainText("<img");
  await page.getByRole("searchbox").fill("");
  const markers = await app.downloadTable("Markers");
  await app.showTable("Adjusted signatures");
  await app.grid.getByText(`${MARKUP}gene`).click();
  await expect(page.getByRole("dialog", { name: `${MARKUP}gene` })).toBeVisible();
  await page.keyboard.press("Escape");
  await app.button("Edit groups").click();
  await expect(app.menu).toContainText(FILE_NAME);
  await expect(page.locator("[onerror]")).toHaveCount(0);

  const report = await openReport(app);
  const { buffer } = files["Expression matrix"];
  await expect(report.locator("script, [onerror], [src^=http], link")).toHaveCount(0);
  await expect(report.locator("body")).toContainText(
    createHash("sha256").update(buffer).digest("hex"),
  );
  await expect(report.locator("body")).toContainText("a gap of at least 0.97");
  await expect(report.locator("body")).toContainText("Mohammadi S, Grama A.");
  await expect(report.locator("body")).not.toContainText(/Click a|Drag the/);
  const widths = await report
    .locator("img")
    .evaluateAll((all) => all.map((image) => image.naturalWidth));
  expect(widths.length).toBeGreaterThan(3);
  expect(Math.min(...widths)).toBeGreaterThan(500);

  const repeated = await repeat(report, info, [files["Expression matrix"]], "tissues/markers.tsv");
  expect(repeated).toEqual(markers);
  expect(markers.length).toBeGreaterThan(0);
  expect(markers.length).toBeLessThan(280);
});
