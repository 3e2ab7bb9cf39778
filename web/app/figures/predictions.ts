import { bars } from "../../charts/bars.ts";
import { BLUE, RED } from "../../charts/frame/theme.ts";
import { scatter } from "../../charts/scatter.ts";
import type { Result } from "../../engine/result.ts";
import { type Figure, figureOf, geneLinks } from "./figure.ts";
import { matrixOf, type Rows, rowsOf } from "./tables.ts";

function againstMeasured(pairs: Rows | undefined, caption: string): Figure[] {
  const words = { id: "predicted-against-measured", title: "Predicted against measured", caption };
  return figureOf(pairs, words, (pairs, context) => {
    const columns = pairs.texts("column");
    return scatter(context, {
      ...geneLinks(context, pairs.texts("gene")),
      label: "Scatter plot of predicted against measured fold changes",
      x: { title: "Measured log2 fold change" },
      y: { title: "Predicted log2 fold change" },
      square: true,
      xs: pairs.numbers("measured"),
      ys: pairs.numbers("predicted"),
      kinds: [{ name: "One gene in one sample", tone: BLUE }],
      guides: [{ name: "Perfect prediction", at: "diagonal" }],
      describe: (i) => [columns[i]!],
    });
  });
}

export function heldOutPredictions(result: Result): Figure[] {
  return againstMeasured(
    rowsOf(result, "predictions"),
    "A sample of the held-out values of genes outside the panel. A model shrinks what it is unsure of towards zero, so the cloud lies flatter than the diagonal.",
  );
}

export function selfCheck(result: Result): Figure[] {
  return againstMeasured(
    rowsOf(result, "self_check"),
    "Each measured panel gene, hidden and predicted from the others. The closer the points lie to the diagonal, the better the model suits your data.",
  );
}

export function fitByColumn(result: Result): Figure[] {
  const words = {
    id: "fit-by-column",
    title: "Fit of each sample",
    caption:
      "How well hidden panel genes were predicted in each sample. At 0 or below, the model does no better there than predicting no change.",
  };
  return figureOf(rowsOf(result, "columns"), words, (columns, context) =>
    bars(context, {
      label: "Bars of the self-check's accuracy in each column",
      rows: columns.texts("column"),
      rowTitle: "Sample",
      panels: [
        {
          axis: { title: "R² of the hidden panel genes" },
          series: [{ values: columns.numbers("self_check_r2") }],
        },
      ],
    }),
  );
}

export function genePredictions(result: Result, gene: string): Figure[] {
  const words = {
    id: "gene-changes",
    title: "Fold changes",
    caption: `${gene} in each sample. Lines show the 90% intervals of predicted values.`,
  };
  const { rows, columns, at } = matrixOf(result, "extrapolated");
  const row = rows.indexOf(gene);
  return figureOf(row >= 0, words, (_, context) => {
    const widths = matrixOf(result, "half_widths");
    const shifted = (sign: number) => columns.map((_, c) => at(row, c) + sign * widths.at(row, c));
    return bars(context, {
      label: `Dots of the fold change of ${gene} in each column`,
      rows: columns,
      rowTitle: "Sample",
      panels: [
        {
          axis: { title: "Log2 fold change", fromZero: true },
          as: "dots",
          series: [
            {
              values: shifted(0),
              spread: { name: "90% interval", low: shifted(-1), high: shifted(1) },
            },
          ],
        },
      ],
      kinds: [
        { name: "Predicted", tone: BLUE },
        { name: "Measured", tone: RED },
      ],
      kindOf: (c) => (widths.at(row, c) === 0 ? 1 : 0),
    });
  });
}
