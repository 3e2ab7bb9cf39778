import { showNumber } from "../../charts/frame/text.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { upSet } from "../../charts/upset.ts";
import { venn } from "../../charts/venn.ts";
import type { Result } from "../../engine/result.ts";
import { type Figure, type FigureContext, figureOf } from "./figure.ts";
import { placesOf, type Rows, rowsOf } from "./tables.ts";

const MOST_UPSET_LISTS = 30;

export function listIntersections(result: Result): Figure[] {
  const lists = rowsOf(result, "lists")!;
  const parts = rowsOf(result, "intersections");
  const counted = "How many genes are on each combination of lists and on no other.";
  const setsIn = (parts: Rows, context: FigureContext) => {
    const [names, sizes] = [lists.texts("list"), lists.numbers("genes")];
    const [marks, counts] = [names.map((name) => parts.numbers(name)), parts.numbers("genes")];
    return {
      items: "genes",
      sets: names.map((name, i) => ({ name, size: sizes[i]! })),
      parts: parts.texts("lists").map((group, row) => ({
        sets: [...names.keys()].filter((set) => marks[set]![row] === 1),
        size: counts[row]!,
        pick: () =>
          context.onSelect(rowsOf(result, "membership")!.where("group", group).texts("gene")),
      })),
    };
  };
  const vennWords = {
    id: "venn",
    title: "Venn diagram",
    caption: `${counted} The areas are not to scale.`,
    hint: "Click a region to select its genes.",
  };
  const upSetWords = {
    id: "intersections",
    title: "Intersections",
    caption: counted,
    hint: "Click a bar to select its genes.",
  };
  return [
    ...figureOf([2, 3].includes(lists.count) && parts, vennWords, (parts, context) =>
      venn(context, {
        ...setsIn(parts, context),
        label: `Venn diagram of ${lists.count} gene lists`,
      }),
    ),
    ...figureOf(lists.count <= MOST_UPSET_LISTS && parts, upSetWords, (parts, context) =>
      upSet(context, {
        ...setsIn(parts, context),
        label: `UpSet plot of ${lists.count} gene lists`,
        setTitle: "List",
      }),
    ),
  ];
}

export function pairwiseOverlap(result: Result): Figure[] {
  const words = {
    id: "pairwise-overlap",
    title: "Pairwise overlap",
    caption:
      "For each pair of lists, the genes on both as a share of those on either (the Jaccard index).",
  };
  return figureOf(rowsOf(result, "pairs"), words, (pairs, context) => {
    const names = rowsOf(result, "lists")!.texts("list");
    const [places, second] = [placesOf(names), pairs.texts("list_b")];
    const key = (a: number, b: number) => `${Math.min(a, b)} ${Math.max(a, b)}`;
    const rowOf = placesOf(
      pairs.texts("list_a").map((name, i) => key(places.get(name)!, places.get(second[i]!)!)),
    );
    const cell = (column: string, a: number, b: number) =>
      pairs.numbers(column)[rowOf.get(key(a, b)) ?? -1] ?? NaN;
    const highest = Math.max(0.01, ...pairs.numbers("jaccard"));
    return heatMap(context, {
      label: "Heat map of the overlap of each pair of lists",
      rows: names,
      columns: names,
      value: (a, b) => cell("jaccard", a, b),
      colours: {
        title: "Jaccard index",
        kind: "sequential",
        domain: [0, Math.ceil(highest * 10) / 10],
      },
      write: (value) => value.toFixed(2),
      rowTitle: "List",
      columnTitle: "List",
      describe: (a, b) =>
        a === b
          ? []
          : [
              `Jaccard index: ${showNumber(cell("jaccard", a, b))}`,
              `${showNumber(cell("shared", a, b))} genes shared`,
            ],
    });
  });
}
