import { atlasFile, expect, test } from "../support/workbench.ts";

test("a figure's menu outlives a rerun, and like results are told apart", async ({ app, page }) => {
  await app.analyse("tissues", atlasFile());
  await app.tab("Figures", "Marker heat map").click();
  const menu = page.getByRole("combobox", { name: "Markers of" });
  const [group] = await menu.selectOption({ index: 3 });
  await app.tab("Figures", "Network").click();

  await app.button("Settings").click();
  await app.set("Least gap", 0.3);
  await app.button("Update this result").click();
  await expect(app.button("Update this result")).toBeHidden();
  await app.tab("Figures", "Marker heat map").click();
  await expect(menu).toHaveValue(group);

  await app.button("Settings").click();
  await app.set("Least gap", 0.4);
  await app.button("Run as a new result").click();
  await expect(app.menu.getByRole("list", { name: "Results" }).getByRole("link")).toHaveText([
    /Least gap 0.4 · atlas.tsv/,
    /Least gap 0.3 · atlas.tsv/,
  ]);
});

test("on a phone, a result's buttons share one line", async ({ app, page }) => {
  await app.analyse("tissues", atlasFile());
  await page.setViewportSize({ width: 360, height: 800 });
  const boxes = await page
    .locator("gw-result-screen header .row > button")
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(6);
  expect(new Set(boxes.map(({ top }) => top)).size).toBe(1);
  expect(boxes.at(-1).right).toBeLessThanOrEqual(360);
});
