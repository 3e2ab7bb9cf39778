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
  const [GENES, PLANTED] = [10_000, 1000];

  /** A tenth of the genes are raised 4 to 64 times in one to three tissues, amid normal noise. */
  function noisyAtlas(tissues, replicates) {
    const normal = normalStream(tissues);
    const columns = numbered("s", tissues * replicates);
    const levels = Array.from({ length: GENES }, () => 10 + 2 * normal());
    const isRaised = (i, t) => i < PLANTED && (t + Math.floor(i / 3)) % tissues <= i % 3;
    const cell = (i, j) =>
      levels[i] + 0.5 * normal() + (isRaised(i, j % tissues) ? 2 + (4 * i) / PLANTED : 0);
    const sheet = columns.map((name, j) => [name, `t${j % tissues}`]);
    return {
      matrix: matrixSource(numbered("G", GENES), columns, cell),
      samples: tableSource([["sample", "tissue"], ...sheet]),
    };
  }

  async function callsIn(atlas, rule) {
    const { tables } = await engine.run("tissues", atlas, { rule, cut: 0 });
    const genes = [...new Set(texts(tables.markers, "gene"))];
    const found = genes.filter((gene) => Number(gene.slice(1)) < PLANTED).length;
    return { markers: records(tables.markers), found, falseShare: 1 - found / genes.length };
  }

  test.each([
    [12, 1, "strict"],
    [25, 1, "strict"],
    [40, 1, "strict"],
    [10, 2, "default"],
  ])(
    "is within the rate among %i tissues of %i samples, by the %s rule",
    async (tissues, replicates, rule) => {
      const { found, falseShare } = await callsIn(noisyAtlas(tissues, replicates), rule);
      expect(falseShare).toBeLessThan(0.06);
      expect(found).toBeGreaterThan(0.7 * PLANTED);
    },
  );

  test("can be brought there afterwards, by the column strict_fdr", async () => {
    const atlas = noisyAtlas(12, 1);
    const [usual, strict] = [await callsIn(atlas, "default"), await callsIn(atlas, "strict")];
    const names = (markers) => markers.map(({ gene, group }) => `${gene} ${group}`);
    expect(names(usual.markers.filter((row) => row.strict_fdr <= 0.05))).toEqual(
      names(strict.markers),
    );
  });
});
