import { dendrogram } from "../../charts/dendrogram.ts";
import { distributions } from "../../charts/distributions.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { BLUE } from "../../charts/frame/theme.ts";
import { heatMap } from "../../charts/heat-map.ts";

import { layOutTree, type Tree } from "../../charts/tree.ts";
import type { Result } from "../../engine/result.ts";
import { correlationColours } from "./colours.ts";
import { type Figure, figureOf } from "./figure.ts";
import { matrixOf, type Rows, rowsOf, summaryNumber } from "./tables.ts";

function treeOf(merges: Rows): Tree {
  const [left, right] = [merges.numbers("left"), merges.numbers("right")];
  return layOutTree(
    Array.from(merges.numbers("height"), (distance, i) => ({
      left: left[i]!,
      right: right[i]!,
      distance,
    })),
  );
}

export function tissueTree(result: Result): Figure[] {
  const words = {
    id: "tissue-tree",
    title: "Tissue tree",
    caption:
      "How alike each pair of tissues is once their common signature is removed. Tissues that join on the right of the dashed cut form a group, which is outlined. ",
    hint: "Drag the cut to regroup them.",
  };
  return figureOf(rowsOf(result, "tree"), words, (merges, context) => {
    const similarity = matrixOf(result, "similarity");
    const hasOwnGroups = Boolean(result.inputs.groups ?? result.settings.branch?.toString());
    return dendrogram(context, {
      label: `Heat map and dendrogram of the adjusted similarity of ${similarity.rows.length} tissues`,
      tree: treeOf(merges),
      names: similarity.rows,
      value: similarity.at,
      colours: correlationColours("Adjusted similarity"),
      distanceTitle: "1 − similarity",
      columnTitle: "Tissues, in the rows' order",
      cut: {
        name: "Cut",
        value: Number(result.settings.cut),
        limits: [0, 2],
        isFixed: context.settable?.includes("cut") === false,
        onChange: (cut) => context.onSetting("cut", cut),
      },
      describeCut(sizes) {
        const groups = sizes.length === 1 ? "1 group" : `${showNumber(sizes.length)} groups`;
        const shared = sizes.filter((size) => size > 1).length;
        return hasOwnGroups
          ? `${groups} by the cut alone, before your own`
          : `${groups}, ${shared} with more than one tissue`;
      },
    });
  });
}

export function rawAgainstAdjusted(result: Result): Figure[] {
  const words = {
    id: "raw-against-adjusted",
    title: "Raw against adjusted",
    caption:
      "Similarity before adjustment lies above the diagonal, and after it below, on one colour scale. What all tissues share makes them look alike until it is removed.",
  };
  return figureOf(rowsOf(result, "tree"), words, (merges, context) => {
    const [raw, adjusted] = [matrixOf(result, "raw_similarity"), matrixOf(result, "similarity")];
    const { order } = treeOf(merges);
    const names = order.map((leaf) => raw.rows[leaf]!);
    return heatMap(context, {
      label: "Heat map of raw and adjusted similarity between tissues",
      rows: names,
      columns: names,
      value: (r, c) => (r === c ? NaN : (c > r ? raw : adjusted).at(order[r]!, order[c]!)),
      colours: correlationColours("Similarity: raw above the diagonal, adjusted below"),
      rowTitle: "Tissue",
      columnTitle: "Tissue",
      describe: (r, c) => [
        `Raw: ${showNumber(raw.at(order[r]!, order[c]!))}`,
        `Adjusted: ${showNumber(adjusted.at(order[r]!, order[c]!))}`,
      ],
    });
  });
}

export function similarityHistograms(result: Result): Figure[] {
  const words = {
    id: "similarity-histograms",
    title: "Similarity histograms",
    caption:
      "The similarity of every pair of tissues, before and after adjustment. Adjustment puts the mean near −1/(tissues\u00a0−\u00a01) by construction, so read the spread, not the centre.",
  };
  return figureOf(rowsOf(result, "histogram"), words, (bins, context) => {
    const to = bins.numbers("to");
    const values = bins.numbers("from").map((from, i) => (from + to[i]!) / 2);
    const expected = summaryNumber(result, "expected_similarity");
    return distributions(context, {
      label: "Histograms of raw and adjusted similarity",
      x: { title: "Similarity (correlation)", domain: [-1, 1] },
      items: "pairs",
      bins: bins.count / 2,
      samples: [
        { name: "Raw", values, weights: bins.numbers("raw"), tone: "muted" },
        { name: "Adjusted", values, weights: bins.numbers("adjusted"), tone: BLUE },
      ],
      guides: [{ name: `Expected adjusted mean, ${showNumber(expected)}`, at: expected }],
    });
  });
}

export function groupOrder(result: Result): Figure[] {
  const { first_pole: first, second_pole: second } = result.summary;
  const words = {
    id: "group-order",
    title: "Groups, pole to pole",
    caption: `The similarity of the groups, ordered from ${String(first)} to ${String(second)}.`,
  };
  return figureOf(summaryNumber(result, "groups") > 1, words, (_, context) => {
    const { rows, at } = matrixOf(result, "group_similarity");
    return heatMap(context, {
      label: "Heat map of the similarity between groups",
      rows,
      columns: rows,
      value: at,
      colours: correlationColours("Adjusted similarity"),
      rowTitle: "Group",
      columnTitle: "Group",
    });
  });
}
