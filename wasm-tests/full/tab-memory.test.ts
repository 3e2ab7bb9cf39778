import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../scripts/toolchain/browser.ts";
import { plantedAtlas, plantedCompendium } from "../support/planted-data.ts";
import { serveFolder } from "../support/server.ts";
import { textFile, Workbench } from "../support/workbench.ts";

const atlas = { "Expression matrix": textFile("atlas.tsv", plantedAtlas()) };
const changes = { "Fold changes": textFile("changes.tsv", plantedCompendium().text) };
const JOBS = [
  ["tissues", atlas, {}],
  ["housekeeping", atlas, {}],
  ["select", changes, { "Panel size": 20 }],
  ["specificity", atlas, { Method: "ROKU" }],
];

/** Runs in the engine's worker, and learns of its memory when that is next used. */
function watchWasmMemory() {
  const { prototype } = WebAssembly.Memory;
  const buffer = Object.getOwnPropertyDescriptor(prototype, "buffer");
  Object.defineProperty(prototype, "buffer", {
    get() {
      globalThis.watchedMemory = this;
      Object.defineProperty(prototype, "buffer", buffer);
      return this.buffer;
    },
  });
}

async function measure(app, engine) {
  await app.saved();
  const session = await app.page.context().newCDPSession(app.page);
  for (let pass = 0; pass < 3; ++pass) await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  return {
    wasm: await engine.evaluate(() => globalThis.watchedMemory.buffer.byteLength),
    heap: heap.usedSize,
    buffers: heap.backingStorageSize,
    nodes,
    listeners: jsEventListeners,
    workers: app.page.workers().length,
  };
}

test("200 runs in one tab, each removed once it is drawn, do not grow its memory", async () => {
  const site = await serveFolder("dist/site", { isolated: true });
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  const app = new Workbench(page);

  // Locators that wait would hold on to the elements that they find, so these only count them.
  const shown = (locator) =>
    expect.poll(() => locator.count(), { interval: 20 }).toBeGreaterThan(0);
  async function runs(count) {
    for (let i = 0; i < count; ++i) {
      await app.openForm(JOBS[i % JOBS.length][0]);
      await app.button("Run").click();
      await shown(page.locator(".chart svg"));
      await app.button("Remove this result").click();
    }
  }
  for (const job of JOBS) await app.analyse(...job);
  const [engine] = page.workers();
  await engine.evaluate(watchWasmMemory);

  // The first runs compile the code and fill the caches.
  await runs(40);
  const before = await measure(app, engine);
  await runs(200);
  const after = await measure(app, engine);
  console.table({ before, after });
  for (const [name, amount] of Object.entries(after)) {
    expect.soft(amount, name).toBeLessThanOrEqual(1.25 * before[name]);
  }
});
