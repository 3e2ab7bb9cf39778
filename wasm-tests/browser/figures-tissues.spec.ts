import { expect } from "@playwright/test";
import {
  barWidths,
  centreOf,
  firstRow,
  numberIn,
  records,
  test,
} from "../support/figures/gallery.ts";
import { atlas, HOSTILE } from "../support/figures/made-up-data.ts";

const matrix = atlas();
let result;

test.beforeEach(async ({ engine, gallery }) => {
  result ??= await engine.run("tissues", { matrix });
  await gallery.load(result, HOSTILE);
});

const groupsLine = ({ summary }) =>
  `${summary.groups} groups, ${summary.groups_of_two_or_more} with more than one tissue`;

test("the tree's cells are the tables', and the keys keep their place in a redraw", async ({
  page,
  gallery,
}) => {
  await gallery.show("tissue-tree", { width: 1100 });
  const tissues = records(result.tables.groups).sort((a, b) => a.order - b.order);
  await expect(gallery.part("status")).toHaveText(groupsLine(result));

  await page.keyboard.press("Tab");
  for (const key of ["Home", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await gallery.show("tissue-tree", { theme: "dark" });
  await page.keyboard.press("ArrowRight");
  const [row, column, value] = await gallery.tooltip();
  expect([row, column]).toEqual([tissues[2].tissue, tissues[1].tissue]);
  const similarity = records(result.tables.similarity).find(({ tissue }) => tissue === row)[column];
  expect(numberIn(value)).toBeCloseTo(similarity, 2);
});

test("a dragged cut regroups as the engine will, and outlives a redraw", async ({
  page,
  engine,
  gallery,
}) => {
  await gallery.show("tissue-tree");
  const slider = page.getByRole("slider", { name: "Cut" });
  const [x, y] = await centreOf(slider);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 10, y);
  await gallery.show("tissue-tree");
  await page.mouse.move(x + 85, y + 500);
  const cut = Number(await slider.getAttribute("aria-valuenow"));
  expect(cut).toBeLessThan(0.2);
  const regrouped = await engine.run("tissues", { matrix }, { cut });
  expect(regrouped.summary.groups).toBeGreaterThan(result.summary.groups);
  await expect(gallery.part("status")).toHaveText(groupsLine(regrouped));
  await page.mouse.up();
  expect((await gallery.calls()).at(-1)).toEqual(["setting", "cut", cut]);
  await expect(slider).toHaveAttribute("aria-valuenow", `${cut}`);
});

test("keys move the cut, and it keeps the focus in the next result", async ({
  page,
  engine,
  gallery,
}) => {
  await gallery.show("tissue-tree");
  const slider = page.getByRole("slider");
  await slider.focus();
  await page.keyboard.press("ArrowUp");
  expect(await gallery.calls()).toEqual([["setting", "cut", 0.51]]);
  await gallery.show("tissue-tree");
  await expect(slider, "a late result must not pull it back").toHaveAttribute(
    "aria-valuenow",
    "0.51",
  );
  await gallery.load(await engine.run("tissues", { matrix }, { cut: 0.51 }));
  await gallery.show("tissue-tree", { width: 800 });
  expect(await page.locator("svg").getAttribute("width")).toBe("800");
  await page.keyboard.press("PageDown");
  await expect(slider).toBeFocused();
  expect((await gallery.calls()).at(-1)).toEqual(["setting", "cut", 0.41]);
});

test("a cut whose result never comes goes back to the one that the tables have", async ({
  page,
  gallery,
}) => {
  await page.clock.install();
  await gallery.show("tissue-tree");
  await page.getByRole("slider").press("End");
  await gallery.show("tissue-tree");
  await expect(gallery.part("status")).toHaveText("1 group, 1 with more than one tissue");
  await page.clock.runFor(5000);
  await expect(gallery.part("status")).toHaveText(groupsLine(result));
});

test("the marker map shows the chosen group's best, and opens their cards", async ({
  page,
  gallery,
}) => {
  await gallery.show("markers");
  const { group } = records(result.tables.markers).at(-1);
  await page.getByRole("combobox").selectOption({ label: group });
  await gallery.show("markers", { theme: "dark" });
  const best = records(result.tables.markers)
    .filter((row) => row.group === group)
    .slice(0, 40);
  const labels = gallery.part("rows").locator("text");
  await expect(labels).toHaveText(best.map(({ gene }) => gene));
  await page.mouse.click(...(await centreOf(labels.nth(3))));
  expect(await gallery.calls()).toEqual([["gene", best[3].gene]]);
  expect(await page.evaluate(() => window.gallery.chart.toSvg())).toContain("Markers of: ");
});

test("bars are as long as their values, and select their genes", async ({ page, gallery }) => {
  await gallery.show("marker-counts");
  const groups = records(result.tables.group_summary).sort((a, b) => b.markers - a.markers);
  const widths = await barWidths(gallery);
  expect(widths).toHaveLength(groups.length);
  groups.forEach(({ markers }, i) =>
    expect(widths[i] / widths[0]).toBeCloseTo(markers / groups[0].markers, 3),
  );
  await page.mouse.click(...(await firstRow(gallery)));
  const genes = records(result.tables.markers).filter(({ group }) => group === groups[0].group);
  expect(await gallery.calls()).toEqual([["select", genes.map(({ gene }) => gene)]]);
});

test("histograms count every pair, and the network has every link", async ({ gallery }) => {
  await gallery.show("similarity-histograms");
  await expect(gallery.part("headings").locator("text")).toHaveText([
    "Raw (378)",
    "Adjusted (378)",
  ]);
  await gallery.show("tissue-network");
  const curves = await gallery
    .part("edges")
    .locator("path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d").split("M").length - 1));
  const kinds = result.tables.network.columns.at(-1).values;
  expect(curves).toEqual(
    ["similar", "dissimilar"].map((kind) => kinds.filter((k) => k === kind).length),
  );
});

test("the network boxes each linked group, with a line for each of its tissues", async ({
  engine,
  gallery,
  page,
}) => {
  const dense = await engine.run("tissues", { matrix: atlas(8) }, { network: 20 });
  await gallery.load(dense);
  await gallery.show("tissue-network", { width: 1100 });
  const tissues = records(dense.tables.groups);
  const linked = records(dense.tables.network).flatMap((link) => [link.tissue_a, link.tissue_b]);
  const groups = new Set(
    tissues.filter(({ tissue }) => linked.includes(tissue)).map(({ group }) => group),
  );
  await expect(gallery.part("group")).toHaveCount(groups.size);
  const met = [];
  for (const box of await gallery.part("group").all()) {
    const { x, y, width, height } = await box.boundingBox();
    await page.mouse.move(x + width / 2, y + height - 12);
    met.push((await gallery.tooltip())[1]);
  }
  expect(met.sort()).toEqual([...groups].map((group) => `Group: ${group}`).sort());
});

test("hostile names stay text in labels, tooltips, menus and exports", async ({
  page,
  gallery,
}) => {
  await gallery.show("gene-profile", { width: 1100 });
  const label = gallery.part("rows").locator("text").first();
  await expect(label).toHaveText(HOSTILE);
  await page.mouse.move(...(await centreOf(label)));
  expect((await gallery.tooltip())[0]).toBe(HOSTILE);
  await expect(page.locator("main img, main script")).toHaveCount(0);
  const exported = await page.evaluate(() => {
    const svg = new DOMParser().parseFromString(window.gallery.chart.toSvg(), "image/svg+xml");
    return [
      svg.querySelectorAll("img, script, parsererror").length,
      svg.documentElement.textContent,
    ];
  });
  expect(exported).toEqual([0, expect.stringContaining(HOSTILE)]);
  await gallery.show("markers");
  await expect(page.locator("option", { hasText: HOSTILE })).not.toHaveCount(0);
  await expect(page.locator("main img, main script")).toHaveCount(0);
});
