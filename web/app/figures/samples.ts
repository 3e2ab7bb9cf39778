import { bars } from "../../charts/bars.ts";
import { distributions } from "../../charts/distributions.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { BLUE, RED } from "../../charts/frame/theme.ts";
import { scatter } from "../../charts/scatter.ts";
import type { Result } from "../../engine/result.ts";
import { chosen, type Figure, figureOf, menuOf, namedInChart } from "./figure.ts";
import { matrixOf, rowsOf } from "./tables.ts";

export function columnSpreads(result: Result): Figure[] {
  const words = {
    id: "column-spreads",
    title: "Spread of each sample",
    caption:
      "The dot is a sample's median, and the line runs from its 5th to its 95th percentile. Look into a sample that stands apart.",
  };
  return figureOf(rowsOf(result, "distributions"), words, (columns, context) => {
    const spread = {
      name: "5th to 95th percentile",
      low: columns.numbers("p05"),
      high: columns.numbers("p95"),
    };
    return bars(context, {
      label: "Dots and ranges of each sample's values",
      rows: columns.texts("column"),
      rowTitle: "Sample",
      panels: [
        {
          axis: { title: result.analysis === "compare" ? "Log2 fold change" : "Log2 level" },
          as: "dots",
          series: [{ name: "Median", values: columns.numbers("median"), spread }],
        },
      ],
    });
  });
}

export function sampleQuality(result: Result): Figure[] {
  const words = {
    id: "sample-quality",
    title: "Sample quality",
    caption:
      "Each sample's reads and the genes that they detect. Samples that failed were set aside.",
  };
  return figureOf(rowsOf(result, "sample_quality"), words, (samples, context) => {
    const [names, faults] = [samples.texts("column"), samples.texts("failed")];
    const correlations = samples.numbers("replicate_correlation");
    return scatter(context, {
      label: "Scatter plot of the genes detected against the reads of each sample",
      x: { title: "Reads", fromZero: true, unit: "count" },
      y: { title: "Genes detected", fromZero: true, unit: "count" },
      xs: samples.numbers("depth"),
      ys: samples.numbers("genes_detected"),
      name: (i) => names[i]!,
      kinds: [
        { name: "Passed", tone: BLUE },
        { name: "Set aside", tone: RED },
      ],
      kindOf: (i) => (faults[i] ? 1 : 0),
      named: [...names.keys()].filter((i) => faults[i]),
      describe: (i) => [`Correlation with replicates: ${showNumber(correlations[i]!)}`, faults[i]!],
    });
  });
}

export function valuesAsRead(result: Result): Figure[] {
  const words = {
    id: "values",
    title: "Values",
    caption:
      "The numbers of one column, as they were read. Counts and linear levels are drawn on a logarithmic scale.",
  };
  const { rows, columns, at } = matrixOf(result, "matrix");
  const menu = namedInChart(menuOf("Column", columns));
  const isLinear = result.summary.scale === "counts" || result.summary.scale === "linear";
  return figureOf(columns.length > 0, { ...words, menus: [menu] }, (_, context) => {
    const values = rows.map((_, row) => at(row, menu.chosen));
    return distributions(context, {
      label: `Histogram of the values of ${chosen(menu)}`,
      x: { title: isLinear ? "log2(value + 1), with negative values at 0" : "Value" },
      items: "rows",
      samples: [
        {
          name: chosen(menu),
          values: isLinear ? values.map((value) => Math.log2(Math.max(0, value) + 1)) : values,
        },
      ],
    });
  });
}
