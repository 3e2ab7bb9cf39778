import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { plantedAtlas } from "./planted-data.ts";
import { serveFolder } from "./server.ts";

export { expect };

export function textFile(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export function atlasFile(shape, name = "atlas.tsv") {
  return { "Expression matrix": textFile(name, plantedAtlas(shape)) };
}

export function parseTsv(text) {
  const [header, ...lines] = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t"));
  return lines.map((cells) => Object.fromEntries(header.map((key, j) => [key, cells[j]])));
}

/** The page as a user works it. */
export class Workbench {
  constructor(page) {
    this.page = page;
    this.menu = page.getByRole("navigation", { name: "Workbench" });
    this.main = page.getByRole("main");
    this.findings = page.getByRole("region", { name: "Findings" });
    this.grid = page.getByRole("grid");
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  async chooseFiles(button, files) {
    const chooser = this.page.waitForEvent("filechooser");
    await button.click();
    await (await chooser).setFiles(files);
  }

  add(...files) {
    return this.chooseFiles(this.button("Add files"), files);
  }

  /** The screen follows the address a moment later, so a look without a wait must come after this. */
  async arrived() {
    await this.page.waitForFunction(() => {
      const bench = document.querySelector("gw-workbench")?.bench;
      if (!bench || bench.workspace.keeping === "loading") return false;
      return location.hash === `#/${bench.route.screen}/${bench.route.id}`;
    });
  }

  async openForm(analysis) {
    await this.page.evaluate((name) => (location.hash = `#/analysis/${name}`), analysis);
    await this.arrived();
  }

  /** The form's input of this label, opened if it is an optional one. */
  async input(label) {
    const group = this.main.getByRole("group", { name: label, exact: true });
    await this.arrived();
    await this.main.getByRole("heading", { name: "Data", exact: true }).waitFor();
    if (await group.isVisible()) return group;
    if (!(await this.button(label, this.main).isVisible()))
      await this.button("More inputs…").click();
    await this.button(label, this.main).click();
    return group;
  }

  async give(label, file) {
    const group = await this.input(label);
    await this.chooseFiles(this.button("Choose file", group), file);
    await expect(group.getByRole("link", { name: "Check how it was read" })).toBeVisible();
  }

  async set(label, value) {
    const field = this.main.locator("gw-option-form").getByLabel(label, { exact: true });
    await this.arrived();
    await field.waitFor({ state: "attached" });
    if (!(await field.isVisible())) await field.locator("xpath=ancestor::details/summary").click();
    if (await field.evaluate((element) => element.tagName === "SELECT")) {
      await field.selectOption(value);
    } else {
      await field.fill(String(value));
      await field.blur();
    }
  }

  async tryExample(question) {
    await this.button("Try an example", this.page.getByRole("region", { name: question })).click();
    await this.result();
  }

  async run() {
    await this.button("Run").click();
    await this.result();
  }

  async result() {
    await this.findings.or(this.page.getByRole("alert")).first().waitFor({ timeout: 200_000 });
    expect(await this.page.getByRole("alert").allInnerTexts()).toEqual([]);
  }

  /** Runs an analysis on files given by their inputs' labels, with options by theirs. */
  async analyse(analysis, files, options = {}) {
    await this.openForm(analysis);
    for (const [label, file] of Object.entries(files)) await this.give(label, file);
    for (const [label, value] of Object.entries(options)) await this.set(label, value);
    await this.run();
  }

  /** Takes one of the steps that a result offers, up to the next form. */
  async next(step, choice) {
    await this.button(step, this.main.getByRole("group", { name: "Next" })).click();
    if (choice)
      await this.button(choice, this.main.getByRole("group", { name: "Choose one" })).click();
    await expect(this.button("Run")).toBeVisible();
  }

  /** One of the result's numbers, as it is shown. */
  async number(label) {
    const term = this.main.locator("details dt").getByText(label, { exact: true }).first();
    await this.arrived();
    await term.waitFor({ state: "attached" });
    if (!(await term.isVisible())) await this.main.getByText("All numbers").click();
    return Number((await term.locator("+ dd").innerText()).replaceAll(",", ""));
  }

  tab(list, name) {
    return this.page.getByRole("tablist", { name: list }).getByRole("tab", { name, exact: true });
  }

  /** The texts of a row of the table in view, from 1. */
  async row(place) {
    const cells = this.grid.locator(`[aria-rowindex="${place + 1}"]`).getByRole("gridcell");
    await cells.first().waitFor();
    return (await cells.allInnerTexts()).map((text) => text.trim());
  }

  async download(button) {
    const started = this.page.waitForEvent("download");
    await button.click();
    const download = await started;
    const path = await download.path();
    return { name: download.suggestedFilename(), path, buffer: await readFile(path) };
  }

  async showTable(title) {
    const more = this.page.getByLabel("More tables");
    await this.arrived();
    await this.grid.waitFor();
    if (await this.tab("Tables", title).count()) await this.tab("Tables", title).click();
    else if (await more.isVisible()) await more.selectOption({ label: title });
  }

  async downloadTable(title) {
    await this.showTable(title);
    const { buffer } = await this.download(this.button(`Download ${title} as TSV`));
    return parseTsv(buffer.toString());
  }

  saved() {
    return expect(this.menu).toContainText("Saved in this browser");
  }
}

/** `app` is the built site, opened. A test fails upon an uncaught error or an outside request. */
export const test = base.extend({
  // A service worker would add isolation to the pages that are meant to lack it.
  serviceWorkers: "block",
  viewport: { width: 1440, height: 900 },
  isolated: [true, { option: true }],
  site: async ({ isolated }, use) => {
    const site = await serveFolder("dist/site", { isolated });
    await use(site);
    await site.close();
  },
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(url);
    });
    await page.goto(site.url);
    await use(new Workbench(page));
    expect(faults).toEqual([]);
  },
});
