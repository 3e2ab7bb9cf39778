// The benchmark's way through the page: prints the seconds from choosing the files to the figure.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/toolchain/browser.ts";
import { analyses } from "../../dist/node/index.js";
import { serveFolder } from "./server.ts";
import { Workbench } from "./workbench.ts";

const [folder, steps] = [process.argv[2], JSON.parse(process.argv[3])];
const site = await serveFolder("dist/site", { isolated: true });
// A profile on disk, as users have: a private one keeps stored files in memory.
const browser = await chromium.launchPersistentContext("", {
  executablePath: findChromium(),
  serviceWorkers: "block",
  viewport: { width: 1440, height: 900 },
});
const page = await browser.newPage();
await page.goto(site.url);
const app = new Workbench(page);

// tsx wraps named functions in a helper that the page lacks.
await page.evaluate("window.__name = (named) => named");
await page.evaluate(() => {
  addEventListener("click", () => (window.lastClick = performance.now()), true);
});

/** Seconds from the last click until the page shows so many of these, free of the driver's pauses. */
function secondsUntil(selector, count = 1) {
  return page.evaluate(
    async ([selector, count]) => {
      const within = (root) =>
        [...root.querySelectorAll("*")].flatMap((element) => [
          element,
          ...(element.shadowRoot ? within(element.shadowRoot) : []),
        ]);
      const elapsed = () => performance.now() - window.lastClick;
      while (within(document).filter((element) => element.matches(selector)).length < count) {
        await new Promise((resume) => setTimeout(resume, 10 + elapsed() / 100));
      }
      return elapsed() / 1000;
    },
    [selector, count],
  );
}

async function secondsToSave(name) {
  const start = performance.now();
  const download = page.waitForEvent("download", { timeout: 0 });
  await app.button(name).first().click();
  await (await download).path();
  return (performance.now() - start) / 1000;
}

/** Each figure in turn, until its frame is painted. */
async function slowestFigure() {
  return page.getByLabel("Choose among figures").evaluate(async (menu) => {
    let slowest = 0;
    for (const { value } of [...menu.options].reverse()) {
      const start = performance.now();
      menu.value = value;
      menu.dispatchEvent(new Event("change"));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      slowest = Math.max(slowest, performance.now() - start);
    }
    return slowest / 1000;
  });
}

/** The renderer's peak, which holds the page and its workers. Only Linux tells it. */
async function tabGigabytes() {
  const session = await browser.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return (Math.max(...peaks) * 1024) / 1e9;
}

const seconds = { reading: 0, running: 0 };
const more = {};
for (const [place, { analysis, inputs, settings = {}, format, saves }] of steps.entries()) {
  // Choosing a file in any form inspects it.
  const form = analysis === "inspect" ? "tissues" : analysis;
  const { inputs: described, options } = analyses[form];
  await (place > 0 ? app.next("Train a model") : app.openForm(form));
  // The engine starts while a user looks for the file, and a peer's imports are not timed either.
  await page.waitForTimeout(1000);
  for (const [given, [name, file]] of place > 0 ? [] : Object.entries(inputs).entries()) {
    const group = await app.input(described[name].label);
    await app.chooseFiles(app.button("Choose file", group), join(folder, file));
    seconds.reading += await secondsUntil('.help > a[href*="/data/"]', given + 1);
  }
  if (analysis === "inspect") break;
  for (const [name, value] of Object.entries(settings)) {
    await app.set(options[name].label, options[name].choices?.[value] ?? value);
  }
  await app.button("Run").click();
  seconds.running += await secondsUntil(".chart > *, [role=alert]");
  await app.result();
  if (format) more.workbook = await secondsToSave(/^Download .* as Excel/);
  if (!saves) continue;
  more["slowest figure"] = await slowestFigure();
  for (const name of ["All tables", "Report", "Save project"]) {
    more[name.toLowerCase()] = await secondsToSave(name);
  }
}
if (process.platform === "linux") more["peak GB"] = await tabGigabytes();
console.log(JSON.stringify({ seconds: seconds.reading + seconds.running, ...seconds, ...more }));
await browser.close();
await site.close();
