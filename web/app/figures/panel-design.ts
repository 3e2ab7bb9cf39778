import { range } from "d3";
import { bars } from "../../charts/bars.ts";
import { showNumber, showShare } from "../../charts/frame/text.ts";
import { BLUE, GREEN, RED } from "../../charts/frame/theme.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { lines } from "../../charts/lines.ts";
import { scatter } from "../../charts/scatter.ts";
import type { Result } from "../../engine/result.ts";
import { colourLimit, signedColours } from "./colours.ts";
import { type Figure, figureOf, GENE_HINT, geneLinks } from "./figure.ts";
import { placesOf, rowsOf } from "./tables.ts";

const SOURCES = [
  { source: "data", name: "Chosen from the data", tone: BLUE },
  { source: "pathway", name: "Chosen for a pathway", tone: RED },
  { source: "nomination", name: "Nominated", tone: GREEN },
];
const sourcePlace = (source?: string) => SOURCES.findIndex((known) => known.source === source);

export function varianceByPick(result: Result): Figure[] {
  const words = {
    id: "variance-explained",
    title: "Variance explained",
    caption:
      "The share of all genes' variance that the panel explains as each gene joins it. This is the data that chose the genes, so new studies will be predicted less well: evaluate the panel to see how well.",
  };
  const panel = rowsOf(result, "panel")?.sortedBy("order");
  return figureOf(panel?.has("cumulative_variance") && panel, words, (panel, context) => {
    const sources = panel.texts("source");
    const gains = panel.numbers("variance_explained");
    return scatter(context, {
      ...geneLinks(context, panel.texts("gene")),
      label: "The variance explained against the number of panel genes",
      x: { title: "Genes in the panel", unit: "count", fromZero: true },
      y: { title: "Variance explained in the training data", unit: "share", domain: [0, 1] },
      xs: range(1, panel.count + 1),
      ys: panel.numbers("cumulative_variance"),
      kinds: SOURCES,
      kindOf: (i) => sourcePlace(sources[i]),
      named: range(Math.min(5, panel.count)),
      describe: (i) => [`It adds ${showNumber(100 * gains[i]!)}%`],
    });
  });
}

export function disAgainstCis(result: Result): Figure[] {
  const words = {
    id: "dis-against-cis",
    title: "DIS against CIS",
    caption:
      "Each gene's two importance scores, DIS on a square-root scale. The paper's method takes the genes that rank high on both.",
    hint: GENE_HINT,
  };
  return figureOf(rowsOf(result, "scores"), words, (scores, context) => {
    const panel = rowsOf(result, "panel")!;
    const [places, sources] = [placesOf(panel.texts("gene")), panel.texts("source")];
    const [genes, ois] = [scores.texts("gene"), scores.numbers("ois")];
    return scatter(context, {
      ...geneLinks(context, genes),
      label: "Scatter plot of the diversity and co-expression importance scores",
      x: { title: "Co-expression importance (CIS)" },
      y: { title: "Diversity importance (DIS)", kind: "sqrt", fromZero: true },
      xs: scores.numbers("cis"),
      ys: scores.numbers("dis"),
      kinds: [{ name: "Not in the panel", tone: "muted" }, ...SOURCES],
      kindOf: (i) => 1 + sourcePlace(sources[places.get(genes[i]!) ?? -1]),
      describe: (i) => [`OIS: ${showNumber(ois[i]!)}`],
    });
  });
}

export function varianceCurve(result: Result): Figure[] {
  const words = {
    id: "variance-curve",
    title: "Variance curve",
    caption:
      "How much of the variance the first principal components hold. The steeper the rise, the more the genes move together and the fewer an assay needs.",
  };
  return figureOf(rowsOf(result, "components"), words, (components, context) =>
    lines(context, {
      label: "Line of the cumulative variance of the principal components",
      x: { title: "Principal components", unit: "count", fromZero: true },
      y: { title: "Variance held", unit: "share", domain: [0, 1] },
      lines: [
        {
          name: "Cumulative",
          xs: components.numbers("component"),
          ys: components.numbers("cumulative"),
        },
      ],
      guides: [{ name: "90%, up to which components are kept", at: 0.9, axis: "y" }],
    }),
  );
}

export function clusteredComparisons(result: Result): Figure[] {
  const words = {
    id: "clustered-comparisons",
    title: "Clustered comparisons",
    caption:
      "Each comparison's scores on the first principal components, with each one's share of the variance. Boxes hold the clusters within which DIS is worked out.",
  };
  const comparisons = rowsOf(result, "comparisons")?.sortedBy("cluster");
  return figureOf(comparisons, words, (comparisons, context) => {
    const components = range(1, 21).filter((k) => comparisons.has(`pc${k}`));
    const scores = components.map((k) => comparisons.numbers(`pc${k}`));
    const clusters = comparisons.texts("cluster");
    const shares = rowsOf(result, "components")!.numbers("share");
    return heatMap(context, {
      label: "Heat map of the comparisons' principal components, by cluster",
      rows: comparisons.texts("column"),
      columns: components.map((k) => `PC${k} (${showShare(shares[k - 1]!)})`),
      value: (r, c) => scores[c]![r]!,
      colours: signedColours(
        "Score on the component",
        colourLimit(scores.flatMap((column) => [...column])),
      ),
      rowTitle: "Comparisons",
      columnTitle: "Principal component",
      blocks: clusters.map((cluster) => `Cluster ${cluster}`),
      describe: (r, c) => [`Score: ${showNumber(scores[c]![r]!)}`, `Cluster ${clusters[r]}`],
    });
  });
}

export function panelSources(result: Result): Figure[] {
  const words = {
    id: "panel-sources",
    title: "Why genes were chosen",
    caption: "How many of the panel's genes are there for each reason.",
    hint: "Click a bar to select them.",
  };
  return figureOf(rowsOf(result, "panel"), words, (panel, context) => {
    const genes = SOURCES.map(({ source }) => panel.where("source", source).texts("gene"));
    return bars(context, {
      label: "Bars of the number of panel genes for each reason",
      rows: SOURCES.map(({ name }) => name),
      rowTitle: "Reason",
      panels: [
        {
          axis: { title: "Genes", unit: "count" },
          series: [{ values: genes.map(({ length }) => length) }],
        },
      ],
      onPick: (row) => context.onSelect(genes[row]!),
    });
  });
}
