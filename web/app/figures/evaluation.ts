import { bars } from "../../charts/bars.ts";
import type { Axis, Spread } from "../../charts/frame/axes.ts";
import { showShare } from "../../charts/frame/text.ts";
import { BLUE, GREEN } from "../../charts/frame/theme.ts";
import { lines } from "../../charts/lines.ts";
import type { Menu } from "../../charts/menu.ts";
import type { Result } from "../../engine/result.ts";
import { chosen, type Figure, figureOf, menuOf, namedInChart } from "./figure.ts";
import { type Rows, rowsOf } from "./tables.ts";

const MEASURES: (Axis & { column: string })[] = [
  { column: "relative_error", title: "Relative error (lower is better)", fromZero: true },
  { column: "pearson", title: "Correlation, pooled" },
  { column: "mean_pearson", title: "Correlation, mean of comparisons" },
  { column: "mse", title: "Mean squared error (lower is better)", fromZero: true },
  { column: "concordance", title: "Concordance of calls", unit: "share" },
  { column: "significance_overlap", title: "Overlap of the top 1%", unit: "share", fromZero: true },
];
const RANGES = "the range over the folds, or over the draws for random panels";

const NO_CHANGE = "no-change";
const METHOD_WORDS: Record<string, string> = {
  [NO_CHANGE]: "No change",
  greedy: "Greedy",
  ois: "OIS",
  random: "Random",
  "one-random": "One random panel",
  panel: "Given panel",
  pcr: "PCR",
  "least-squares": "least squares",
};

function inWords(method: string): string {
  const parts = method.split("+").map((part) => METHOD_WORDS[part] ?? part);
  return parts.join(" + ") + (method === "ois+pcr" ? " (paper)" : "");
}

function rangeOf(rows: Rows, column: string): Spread {
  return { name: "range", low: rows.numbers(`${column}_min`), high: rows.numbers(`${column}_max`) };
}

function measureMenus(metrics?: Rows): {
  menus: Menu[];
  shown: () => [Rows, (typeof MEASURES)[number]];
} {
  const measure = namedInChart(
    menuOf(
      "Measure",
      MEASURES.map(({ title }) => title),
    ),
  );
  const level = menuOf("Level", metrics?.distinct("level"));
  return {
    menus: level.options.length > 1 ? [measure, level] : [measure],
    shown: () => [metrics!.where("level", chosen(level)), MEASURES[measure.chosen]!],
  };
}

const testedOn = (metrics?: Rows) => `Tested on ${metrics?.texts("tested_on")[0]}.`;

export function errorAgainstSize(result: Result): Figure[] {
  const curve = rowsOf(result, "curve")?.sortedBy("size");
  const words = {
    id: "error-against-size",
    title: "Error against size",
    caption: `How well panels of each size predict the other genes. ${testedOn(curve)} Bands show ${RANGES}.`,
  };
  const { menus, shown } = measureMenus(curve);
  return figureOf(curve, { ...words, menus }, (_, context) => {
    const [rows, axis] = shown();
    return lines(context, {
      label: "Lines of accuracy against panel size",
      x: { title: "Genes in the panel", kind: "log", ticks: rows.distinct("size").map(Number) },
      y: axis,
      lines: rows.distinct("method").map((name) => {
        const points = rows.where("method", name);
        const spread = { ...rangeOf(points, axis.column), as: "band" } as const;
        const style = name === NO_CHANGE ? ({ tone: "muted", dashed: true } as const) : { spread };
        return {
          name: inWords(name),
          xs: points.numbers("size"),
          ys: points.numbers(axis.column),
          ...style,
        };
      }),
    });
  });
}

export function accuracyByMethod(result: Result): Figure[] {
  const metrics = rowsOf(result, "metrics");
  const words = {
    id: "accuracy",
    title: "Accuracy",
    caption: `Each method beside the others. ${testedOn(metrics)} Lines show ${RANGES}.`,
  };
  const { menus, shown } = measureMenus(metrics);
  return figureOf(metrics, { ...words, menus }, (_, context) => {
    const [rows, axis] = shown();
    const series = [{ values: rows.numbers(axis.column), spread: rangeOf(rows, axis.column) }];
    return bars(context, {
      label: "Bars of each method's accuracy",
      rows: rows.texts("method").map(inWords),
      rowTitle: "Method",
      panels: [{ axis, series }],
      kinds: [
        { name: "Evaluated", tone: BLUE },
        { name: "For comparison", tone: "muted" },
      ],
      kindOf: (row) => Math.min(row, 1),
    });
  });
}

export function pathwaysFound(result: Result): Figure[] {
  const words = {
    id: "pathways-found",
    title: "Pathways found",
    caption:
      "Pathways that the paper's rule calls in the held-out data as measured, as extrapolated, and in both, summed over the comparisons.",
  };
  return figureOf(rowsOf(result, "pathway_recall"), words, (rows, context) => {
    const directions = rows.texts("direction");
    const share = (column: string, row: number) => {
      const value = rows.numbers(column)[row]!;
      return Number.isNaN(value) ? "no value" : showShare(value);
    };
    return bars(context, {
      label: "Bars of the pathways called in measured and extrapolated data",
      rows: rows.texts("method").map((method, i) => `${inWords(method)}, ${directions[i]}`),
      rowTitle: "Method and direction",
      panels: [
        {
          axis: { title: "Pathway calls", unit: "count" },
          series: [
            { name: "Measured", values: rows.numbers("observed"), tone: "muted" },
            { name: "Extrapolated", values: rows.numbers("predicted"), tone: BLUE },
            { name: "Both", values: rows.numbers("both"), tone: GREEN },
          ],
        },
      ],
      describe: (row) => [`Recall ${share("recall", row)}, precision ${share("precision", row)}`],
    });
  });
}

export function coverageByMethod(result: Result): Figure[] {
  const words = {
    id: "coverage-by-method",
    title: "Pathway coverage",
    caption: `How many pathways each method's panel covers. Lines show ${RANGES}.`,
  };
  return figureOf(rowsOf(result, "coverage"), words, (rows, context) =>
    bars(context, {
      label: "Bars of the pathways that each method covers",
      rows: rows.texts("method").map((method) => inWords(method.split("+")[0]!)),
      rowTitle: "Selection",
      panels: [
        {
          axis: { title: "Pathways covered", unit: "count" },
          series: [{ values: rows.numbers("covered"), spread: rangeOf(rows, "covered") }],
          guides: [{ name: "All pathways", at: rows.numbers("pathways")[0]! }],
        },
      ],
    }),
  );
}
