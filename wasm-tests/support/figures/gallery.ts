import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { build } from "vite";
import { createEngine } from "../../../dist/node/index.js";
import { serveFolder } from "../server.ts";

const POLICY = "default-src 'none'; script-src 'self'; img-src data:";
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Figures</title>
<main></main><script src="page.js"></script></html>`;

/** `gallery` shows the figures of results from `engine`, on a page with the strictest policy. */
export const test = base.extend({
  engine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright asks for the pattern
    async ({}, use) => {
      const engine = createEngine();
      await use(engine);
      engine.close();
    },
    { scope: "worker" },
  ],
  galleryUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright asks for the pattern
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), "genewinnow-"));
      const entry = join(import.meta.dirname, "page.ts");
      const lib = { entry, formats: ["iife"], name: "page", fileName: () => "page.js" };
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "error",
        build: { outDir, lib },
      });
      writeFileSync(join(outDir, "index.html"), PAGE);
      const server = await serveFolder(outDir, { headers: { "Content-Security-Policy": POLICY } });
      await use(server.url);
      await server.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: "worker" },
  ],
  async gallery({ page, galleryUrl }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.setViewportSize({ width: 1200, height: 1300 });
    await page.goto(galleryUrl);
    await use({
      load: (result, gene) => page.evaluate(([r, g]) => window.gallery.load(r, g), [result, gene]),
      show: (id, options) => page.evaluate(([i, o]) => window.gallery.show(i, o), [id, options]),
      calls: () => page.evaluate(() => window.gallery.calls),
      faults: () => page.evaluate(() => window.gallery.faults()),
      part: (name) => page.locator(`[data-part="${name}"]`),
      tooltip: () => page.locator('[data-part="tooltip"] > div').allTextContents(),
    });
    base.expect(errors).toEqual([]);
  },
});

export function records({ columns }) {
  return Array.from(columns[0].values, (_, row) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])),
  );
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The first value in a tooltip's line, such as "Score: −0.25". */
export const numberIn = (line) => parseFloat(line.split(": ").at(-1).replace("−", "-"));

/** The widths of a bar chart's bars. Those of one colour are one path. */
export async function barWidths(gallery) {
  const d = await gallery
    .part("series")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  return Array.from(d.join("").matchAll(/h([\d.]+)v/g), ([, width]) => Number(width));
}

export const firstRow = (gallery) => centreOf(gallery.part("rows").locator("text").first());
