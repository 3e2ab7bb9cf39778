import { distributions } from "../../charts/distributions.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { BLUE } from "../../charts/frame/theme.ts";
import { scatter } from "../../charts/scatter.ts";
import type { Result } from "../../engine/result.ts";
import { type Figure, figureOf, GENE_HINT, geneLinks } from "./figure.ts";
import { type Rows, rowsOf } from "./tables.ts";

const R2 = "R² on held-out data";
const FLOOR = "Genes predicted worse than by no change stand at 0.";

function predictedGenes(result: Result): Rows | undefined {
  const genes = rowsOf(result, result.analysis === "train" ? "reliability" : "genes");
  const predicted = genes?.where("status", "predicted");
  return predicted?.count ? predicted : undefined;
}

const reliabilities = (genes: Rows) => genes.numbers("r2").map((r2) => Math.max(0, r2));

/** With `gene`, that gene is marked in place of the movable line. */
export function reliabilityHistogram(result: Result, gene?: string): Figure[] {
  const genes = predictedGenes(result);
  const own = gene === undefined ? undefined : genes?.where("gene", gene).numbers("r2")[0];
  const words = {
    id: gene === undefined ? "reliability" : "gene-reliability",
    title: "Reliability",
    caption: `How much of each predicted gene's change the model gets right on data that it has not seen. ${FLOOR}`,
    hint:
      gene === undefined
        ? "Drag the line to count the genes above it, or click a bar to select its genes."
        : undefined,
  };
  const threshold = {
    name: "Least R²",
    value: 0.5,
    onChange: (value: number) => (threshold.value = value),
  };
  return figureOf((gene === undefined || Number.isFinite(own)) && genes, words, (genes, context) =>
    distributions(context, {
      label: "Histogram of the predicted genes' reliability",
      x: { title: R2, domain: [0, 1] },
      items: "genes",
      samples: [{ name: "Predicted genes", values: reliabilities(genes) }],
      ...(own === undefined
        ? { threshold }
        : { guides: [{ name: `${gene}, ${showNumber(own)}`, at: Math.max(0, own) }] }),
      onPick: (_, places) => context.onSelect(genes.pick(places).texts("gene")),
    }),
  );
}

export function reliabilityByGene(result: Result): Figure[] {
  const words = {
    id: "reliability-by-gene",
    title: "Gene by gene",
    caption: `Each predicted gene's reliability and the width of its 90% interval; the top left is best. ${FLOOR}`,
    hint: GENE_HINT,
  };
  return figureOf(predictedGenes(result), words, (genes, context) =>
    scatter(context, {
      ...geneLinks(context, genes.texts("gene")),
      label: "Scatter plot of each gene's reliability against its interval",
      x: { title: "90% interval (± log2 fold change)", fromZero: true },
      y: { title: R2, domain: [0, 1] },
      xs: genes.numbers("half_width"),
      ys: reliabilities(genes),
      kinds: [{ name: "Predicted gene", tone: BLUE }],
    }),
  );
}
