import { range } from "d3";
import { bars, type BarSeries } from "../../charts/bars.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { BLUE, RED } from "../../charts/frame/theme.ts";
import { scatter } from "../../charts/scatter.ts";
import type { Result } from "../../engine/result.ts";
import { type Figure, figureOf } from "./figure.ts";
import { type Rows, rowsOf } from "./tables.ts";

/** A design sets out to cover only the pathways within its limits of size. */
function eligible(pathways: Rows, { settings }: Result): Rows {
  const [least, most] = [Number(settings.smallestPathway), Number(settings.largestPathway)];
  return pathways.where("in_matrix", (size) => Number(size) >= least && Number(size) <= most);
}

export function coverageCounts(result: Result): Figure[] {
  const needed = Number(result.settings.genesPerPathway);
  const all = rowsOf(result, "coverage");
  const hasBefore = all?.has("panel_genes_before");
  const pathways = all && hasBefore ? eligible(all, result) : all;
  const words = {
    id: "pathway-coverage",
    title: "Pathway coverage",
    caption: `How many ${hasBefore ? "eligible " : ""}pathways have each number of panel genes${hasBefore ? ", before and after pathways are taken into account" : ""}. A pathway with ${needed} or more is covered.`,
  };
  return figureOf(pathways, words, (pathways, context) => {
    const most = Math.max(10, needed + 2);
    const tally = (column: string) => {
      const counts = new Float64Array(most + 1);
      for (const genes of pathways.numbers(column)) counts[Math.min(genes, most)]!++;
      return counts;
    };
    const after = { values: tally("panel_genes"), tone: BLUE };
    const series: BarSeries[] = hasBefore
      ? [
          { name: "Ignoring pathways", values: tally("panel_genes_before"), tone: "muted" },
          { name: "This panel", ...after },
        ]
      : [after];
    return bars(context, {
      label: "Bars of the number of pathways by their number of panel genes",
      rows: range(most + 1).map((genes) => (genes === most ? `${most} or more` : `${genes}`)),
      rowTitle: "Panel genes in the pathway",
      panels: [{ axis: { title: "Pathways", unit: "count" }, series }],
      ...(!hasBefore && {
        kinds: [
          { name: "Not covered", tone: RED },
          { name: "Covered", tone: BLUE },
        ],
        kindOf: (genes) => (genes < needed ? 0 : 1),
      }),
    });
  });
}

export function coverageBySize(result: Result): Figure[] {
  const needed = Number(result.settings.genesPerPathway);
  const words = {
    id: "coverage-by-size",
    title: "Coverage by size",
    caption: "Each pathway's panel genes against its size.",
    hint: "Point at one to read its name.",
  };
  return figureOf(rowsOf(result, "coverage"), words, (pathways, context) => {
    const [names, counts] = [pathways.texts("pathway"), pathways.numbers("panel_genes")];
    return scatter(context, {
      label: `Scatter plot of panel genes against size in ${showNumber(pathways.count)} pathways`,
      x: { title: "Genes in the pathway", kind: "log", unit: "count" },
      y: { title: "Panel genes in the pathway", kind: "symlog" },
      xs: pathways.numbers("size"),
      ys: counts,
      name: (i) => names[i]!,
      kinds: [
        { name: `Covered, with ${needed} or more`, tone: BLUE },
        { name: "Not covered", tone: RED },
      ],
      kindOf: (i) => (counts[i]! >= needed ? 0 : 1),
    });
  });
}
