import { describe, expect, test } from "vitest";
import {
  by,
  inTriplicate,
  markersOf,
  plantedAtlas,
  setsSource,
  tableSource,
} from "../support/atlas.ts";
import { numbers, records, testEngine, texts } from "../support/engine.ts";

const engine = testEngine();
const atlas = plantedAtlas();
const { matrix } = atlas;
const groupsOf = (result) => texts(result.tables.groups, "group");

describe("groups", () => {
  test("of triplicates are those of their means", async () => {
    const ofMeans = await engine.run("tissues", { matrix }, { cut: 1.06 });
    const merged = await engine.run("tissues", inTriplicate(atlas), { cut: 1.06 });
    expect(records(merged.tables.groups)).toEqual(records(ofMeans.tables.groups));
    expect(merged.summary.mean_raw_similarity).toBeCloseTo(ofMeans.summary.mean_raw_similarity, 6);
  });

  test("can be named and edited", async () => {
    const groups = tableSource([
      ["tissue", "group"],
      ["Lung", "chest"],
      ["heart", "chest"],
      ["skin", "liver"],
    ]);
    const result = await engine.run("tissues", { matrix, groups });
    expect(groupsOf(result).slice(0, 5)).toEqual(["liver (2)", "chest", "chest", "brain", "liver"]);
    expect(markersOf(result, "lung")).toEqual(
      expect.arrayContaining([...atlas.raisedIn(1), ...atlas.raisedIn(2)]),
    );
  });

  test("refuse a tissue that the matrix lacks", async () => {
    const groups = tableSource([
      ["tissue", "group"],
      ["gill", "chest"],
    ]);
    await expect(engine.run("tissues", { matrix, groups })).rejects.toThrow(
      /"gill".* is not among liver, lung/,
    );
  });

  test("can be any branch of the tree", async () => {
    const { left, right } = records((await engine.run("tissues", { matrix })).tables.tree)[0];
    const branch = [atlas.tissues[left], atlas.tissues[right]];
    const result = await engine.run("tissues", { matrix }, { branch });
    expect(result.summary.groups).toBe(11);
    expect(groupsOf(result)[left]).toBe(branch.join(" + "));
  });

  test("are ordered between the poles", async () => {
    const { tables } = await engine.run("tissues", { matrix }, { poles: ["skin", "heart"] });
    const order = texts(tables.group_summary, "group");
    expect([order[0], order.at(-1)]).toEqual(["skin", "heart"]);
    expect(texts(tables.group_similarity, "group")).toEqual(order);
    expect(by(tables.group_similarity, "group").skin.lung).toBeCloseTo(
      by(tables.similarity, "tissue").skin.lung,
      9,
    );
  });
});

test("the network links the extreme pairs, and the histogram counts them all", async () => {
  const { tables } = await engine.run("tissues", { matrix }, { network: 5 });
  const pairs = records(tables.similarity).flatMap((row, i) =>
    atlas.tissues.slice(0, i).map((tissue) => row[tissue]),
  );
  pairs.sort((a, b) => a - b);
  const linked = (kind) =>
    records(tables.network)
      .filter((row) => row.kind === kind)
      .map((row) => row.similarity)
      .sort((a, b) => a - b);
  expect(linked("dissimilar")).toEqual(pairs.slice(0, 4));
  expect(linked("similar")).toEqual(pairs.slice(-4));
  expect(numbers(tables.histogram, "adjusted").reduce((a, b) => a + b)).toBe(66);
});

test("profiles are the rows of the signatures, or their means", async () => {
  const { tables } = await engine.run("tissues", { matrix }, { sigmoid: true });
  const sets = setsSource({ pair: ["EVEN1", "RAISED1"] });
  const result = await engine.run("profile", { matrix, sets }, { genes: ["raised1", "ABSENT"] });
  const [gene, pair] = records(result.tables.profiles).filter(({ tissue }) => tissue === "lung");
  const adjusted = by(tables.adjusted);
  expect(gene.raw).toBeCloseTo(by(tables.raw).RAISED1.lung, 5);
  expect(pair.adjusted).toBeCloseTo((adjusted.EVEN1.lung + adjusted.RAISED1.lung) / 2, 5);
  expect(by(tables.sigmoid).EVEN1.lung).toBeCloseTo(1 / (1 + Math.exp(-adjusted.EVEN1.lung)), 5);
  expect(result.warnings.join()).toMatch(/ABSENT/);
});

test.each(["raw", "adjusted"])(
  "the other methods find raised genes, and no even ones, on %s input",
  async (input) => {
    const planted = plantedAtlas(24);
    const { tables } = await engine.run("specificity", { matrix: planted.matrix }, { input });
    for (const method of ["schug", "roku", "specond", "hpa"]) {
      const calls = records(tables.calls).filter((row) => row.group === `lung (${method})`);
      expect(calls.map(({ gene }) => gene)).toEqual(expect.arrayContaining(planted.raisedIn(1)));
    }
    const genes = by(tables.genes);
    expect(genes.RAISED1.hpa_class).toBe("enriched");
    expect(genes.EVEN1).toMatchObject({
      hpa_class: "low specificity",
      schug_tissues: 0,
      specond_tissues: 0,
    });
  },
);
