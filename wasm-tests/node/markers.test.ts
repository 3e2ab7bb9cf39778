import { describe, expect, test } from "vitest";
import { markersOf, matrixSource, plantedAtlas, tableSource } from "../support/atlas.ts";
import { normalStream, numbered } from "../support/data.ts";
import { records, testEngine, texts } from "../support/engine.ts";

const engine = testEngine();

describe("markers", () => {
  test.each([
    [3, "fold"],
    [8, "fold"],
    [12, "spread"],
    [30, "spread"],
  ])("are found among %i tissues, by %s", async (count, markerTest) => {
    const planted = plantedAtlas(count);
    const result = await engine.run("tissues", { matrix: planted.matrix });
    expect(result.summary.marker_test).toBe(markerTest);
    const expected = planted.raisedIn(1);
    expect(markersOf(result, "lung").slice(0, expected.length).sort()).toEqual(expected.sort());
    expect(result.summary.markers).toBeLessThan(400 / 0.8);
  });

  test.each([4, 6, 11, 12, 40].flatMap((count) => [0.3, 1, 2].map((sd) => [count, sd])))(
    "are under one gene in 1,000 on pure noise in %i tissues, with SD %f",
    async (count, sd) => {
      const normal = normalStream(count);
      const levels = Array.from({ length: 5000 }, () => 12 + 2 * normal());
      const noise = matrixSource(
        numbered("G", 5000),
        plantedAtlas(count).tissues,
        (i) => levels[i] + sd * normal(),
      );
      const { summary } = await engine.run("tissues", { matrix: noise });
      expect(summary.markers).toBeLessThan(5);
    },
  );

  test("rest on replicates where groups are few, which finds two-fold markers and no noise", async () => {
    const normal = normalStream(3);
    const columns = ["a", "b", "c", "d"].flatMap((tissue) =>
      [1, 2, 3].map((n) => `${tissue}site_${n}`),
    );
    const lift = (i, j) => (i < 200 && i % 4 === Math.floor(j / 3) ? 1 : 0);
    const replicated = matrixSource(
      numbered("G", 5000),
      columns,
      (i, j) => 4 + (i % 7) + lift(i, j) + 0.15 * normal(),
    );
    const result = await engine.run("tissues", { matrix: replicated }, { replicates: "names" });
    expect(result.summary.marker_test).toBe("replicates");
    expect(markersOf(result, "bsite").sort()).toEqual(
      numbered("G", 200)
        .filter((_, i) => i % 4 === 1)
        .sort(),
    );
    expect(result.summary.markers).toBeLessThan(205);
  });

  test("are withheld, with the reason, where the cut leaves one group", async () => {
    const result = await engine.run("tissues", { matrix: plantedAtlas().matrix }, { cut: 2 });
    expect([result.summary.groups, result.summary.markers]).toEqual([1, 0]);
    expect(result.warnings.join()).toMatch(/lower the cut/);
  });
});

describe("the share of false markers", () => {
  const GENES = 10_000;

  /** The first genes are raised 4 to 64 times in one to three tissues, amid normal noise. */
  function noisyAtlas({ tissues, replicates = 1, planted = 1000, sd = 0.5 }) {
    const normal = normalStream(tissues);
    const columns = numbered("s", tissues * replicates);
    const levels = Array.from({ length: GENES }, () => 10 + 2 * normal());
    const isRaised = (i, t) => i < planted && (t + Math.floor(i / 3)) % tissues <= i % 3;
    const cell = (i, j) =>
      levels[i] + sd * normal() + (isRaised(i, j % tissues) ? 2 + (4 * i) / planted : 0);
    const sheet = columns.map((name, j) => [name, `t${j % tissues}`]);
    const inputs = {
      matrix: matrixSource(numbered("G", GENES), columns, cell),
      samples: tableSource([["sample", "tissue"], ...sheet]),
    };
    return { inputs, planted };
  }

  async function callsIn({ inputs, planted }, rule = "default") {
    const { tables, summary, findings } = await engine.run("tissues", inputs, { rule, cut: 0 });
    const genes = [...new Set(texts(tables.markers, "gene"))];
    const found = genes.filter((gene) => Number(gene.slice(1)) < planted).length;
    return {
      markers: records(tables.markers),
      limit: summary.marker_limit,
      foundShare: found / planted,
      falseShare: 1 - found / genes.length,
      statedShare: findings.join().match(/Roughly (\d+)%/)?.[1] / 100,
    };
  }

  test.each([
    { tissues: 12 },
    { tissues: 25 },
    { tissues: 40 },
    { tissues: 25, planted: 200 },
    { tissues: 10, replicates: 2 },
  ])("is within the rate by default, where markers are rare: %o", async (shape) => {
    const { limit, foundShare, falseShare } = await callsIn(noisyAtlas(shape));
    expect(limit).toBe("strict_fdr");
    expect(falseShare).toBeLessThan(0.06);
    expect(foundShare).toBeGreaterThan(0.7);
  });

  test("is stated where markers abound, and the strict rule keeps the surest", async () => {
    const atlas = noisyAtlas({ tissues: 30, planted: 5000, sd: 0.3 });
    const [usual, strict] = [await callsIn(atlas), await callsIn(atlas, "strict")];
    expect([usual.limit, strict.limit]).toEqual(["fdr", "strict_fdr"]);
    expect(usual.falseShare).toBeLessThan(0.06);
    expect(Math.abs(usual.statedShare - usual.falseShare)).toBeLessThan(0.015);
    expect(strict.falseShare).toBeLessThan(usual.falseShare / 2);
    const names = (markers) => markers.map(({ gene, group }) => `${gene} ${group}`);
    expect(names(usual.markers.filter((row) => row.strict_fdr <= 0.05))).toEqual(
      names(strict.markers),
    );
  });
});
