import { range } from "d3";
import type { Chart, Surface } from "../../charts/chart.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { lines } from "../../charts/lines.ts";
import type { Result } from "../../engine/result.ts";
import { chosen, type Figure, type FigureContext, figureOf, menuOf } from "./figure.ts";
import { type Rows, rowsOf } from "./tables.ts";

const MOST_GENES = 6;

/** The genes whose mean moves furthest at some dose, among the selected if there are any. */
function strongestGenes(series: Rows, selection: ReadonlySet<string>): string[] {
  const selected = series.where("gene", (gene) => selection.has(gene));
  const rows = selected.count > 0 ? selected : series;
  const [genes, means] = [rows.texts("gene"), rows.numbers("mean")];
  const peaks = new Map<string, number>();
  genes.forEach((gene, i) =>
    peaks.set(gene, Math.max(peaks.get(gene) ?? 0, Math.abs(means[i]!) || 0)),
  );
  return [...peaks]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_GENES)
    .map(([gene]) => gene);
}

function doseChart(surface: Surface, series: Rows, genes: string[], context: FigureContext): Chart {
  const doses = series.where("gene", genes[0]!).numbers("dose");
  const places = range(doses.length);
  return lines(surface, {
    label: `Lines of the response by dose of ${genes.join(", ")}`,
    x: { title: "Dose (evenly spaced)", ticks: places, names: Array.from(doses, showNumber) },
    y: { title: "Mean log2 fold change", fromZero: true },
    lines: genes.map((gene) => {
      const rows = series.where("gene", gene);
      return {
        name: gene,
        xs: places,
        ys: rows.numbers("mean"),
        spread: { ...rows.spread("mean", "se", "± 1 standard error"), as: "bars" },
        onPick: () => context.onGene(gene),
      };
    }),
  });
}

export function doseResponse(result: Result, gene?: string): Figure[] {
  const bars = `Bars are ± 1 standard error over the wells${result.analysis === "extrapolate" ? ", and leave out the error of prediction" : ""}.`;
  const words = {
    id: gene === undefined ? "dose-response" : "gene-dose-response",
    title: "Response by dose",
    caption: `${gene ?? `The ${MOST_GENES} genes that respond most`}. ${bars}`,
    hint: gene === undefined ? "Select genes anywhere to see those instead." : undefined,
  };
  const all = rowsOf(result, "dose_response");
  const rows = gene === undefined ? all : all?.where("gene", gene);
  const menu = menuOf("Chemical", rows?.distinct("chemical"));
  return figureOf(menu.options.length > 0 && rows, { ...words, menus: [menu] }, (rows, context) => {
    const series = rows.where("chemical", chosen(menu));
    const genes = strongestGenes(series, context.selection);
    const shown = new Set(genes);
    return doseChart(
      context,
      series.where("gene", (name) => shown.has(name)),
      genes,
      context,
    );
  });
}
