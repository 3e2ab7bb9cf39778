import { groups } from "d3";
import { showNumber } from "../../charts/frame/text.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { lines } from "../../charts/lines.ts";
import type { Result } from "../../engine/result.ts";
import { strongestRows } from "./changes.ts";
import { correlationColours } from "./colours.ts";
import { type Figure, figureOf, menuOf } from "./figure.ts";
import { type Matrix, matrixOf, once, placesOf, type Rows, rowsOf } from "./tables.ts";

const MOST_PATHWAYS = 30;

/** For each cell of `scores`, its row in a table with the columns pathway and column, or -1. */
function cellRows(
  table: Rows | undefined,
  { rows, columns }: Omit<Matrix, "at">,
): (r: number, c: number) => number {
  const [rowOf, columnOf] = [placesOf(rows), placesOf(columns)];
  const cells = new Int32Array(rows.length * columns.length).fill(-1);
  const inColumn = table?.texts("column") ?? [];
  table?.texts("pathway").forEach((pathway, i) => {
    cells[rowOf.get(pathway)! * columns.length + columnOf.get(inColumn[i]!)!] = i;
  });
  return (r, c) => cells[r * columns.length + c]!;
}

function scoresAndCalls(result: Result) {
  const calls = rowsOf(result, "pathway_calls") ?? rowsOf(result, "paper_calls");
  const wide = result.tables.es && matrixOf(result, "es");
  const names = wide ?? { rows: calls!.distinct("pathway"), columns: calls!.distinct("column") };
  const rowAt = cellRows(calls, names);
  const es = calls?.numbers("es");
  const scores = wide ?? { ...names, at: (r: number, c: number) => es?.[rowAt(r, c)] ?? NaN };

  // Called pathways come first; high scores alone are often those of small sets.
  const called = calls?.where("call", (call) => call !== "").distinct("pathway") ?? [];
  const places = placesOf(scores.rows);
  const among = called.length > 0 ? called.map((pathway) => places.get(pathway)!) : undefined;
  return { scores, calls, rowAt, shown: strongestRows(scores, MOST_PATHWAYS, among), called };
}

export function pathwayMap(result: Result): Figure[] {
  const words = {
    id: "pathway-heat-map",
    title: "Pathways",
    caption: `The enrichment scores of up to ${MOST_PATHWAYS} pathways: the strongest of those called in any sample or, if none is called, of all. Red is up and blue is down.`,
  };
  const prepared = once(() => scoresAndCalls(result));
  return figureOf(rowsOf(result, "es") ?? rowsOf(result, "pathway_calls"), words, (_, context) => {
    const { scores, calls, rowAt, shown, called } = prepared();
    const directions = calls?.texts("call");
    const callAt = (r: number, c: number) => directions?.[rowAt(shown[r]!, c)];
    return heatMap(context, {
      label: `Heat map of the enrichment scores of ${shown.length} pathways`,
      rows: shown.map((row) => scores.rows[row]!),
      columns: scores.columns,
      value: (r, c) => scores.at(shown[r]!, c),
      colours: correlationColours(
        `Enrichment score${calls && called.length === 0 ? " (no pathway is called)" : ""}`,
      ),
      rowTitle: "Pathway",
      columnTitle: "Sample",
      flag:
        called.length > 0 ? { name: "Called", isOn: (r, c) => Boolean(callAt(r, c)) } : undefined,
      describe(r, c) {
        const facts = [`Enrichment score: ${showNumber(scores.at(shown[r]!, c))}`];
        if (calls) facts.push(callAt(r, c) ? `Called ${callAt(r, c)}` : "Not called");
        const show = (column: string) =>
          showNumber(calls?.numbers(column)[rowAt(shown[r]!, c)] ?? NaN);
        if (calls?.has("fdr"))
          facts.push(
            `FDR: ${show("fdr")}`,
            `${show("measured_genes")} of ${show("genes")} genes measured`,
          );
        return facts;
      },
    });
  });
}

export function runningSum(result: Result): Figure[] {
  const words = {
    id: "running-sum",
    title: "Running sum",
    caption:
      "Walking down the genes from the most raised to the most lowered, the sum rises at each of the pathway's genes and falls at the others. Its furthest point from zero is the enrichment score.",
  };
  const sums = rowsOf(result, "running_sums");
  const [pathways, columns] = [sums?.texts("pathway") ?? [], sums?.texts("column") ?? []];
  const walks = groups(pathways.keys(), (row) => `${pathways[row]}, in ${columns[row]}`);
  const menu = menuOf(
    "Pathway",
    walks.map(([name]) => name),
  );
  return figureOf(sums, { ...words, menus: [menu] }, (sums, context) => {
    const hits = sums.pick(walks[menu.chosen]![1]).sortedBy("rank");
    const [genes, ranks] = [hits.texts("gene"), [...hits.numbers("rank")]];
    const [before, after] = [hits.numbers("before"), hits.numbers("after")];
    const ranked = hits.numbers("ranked")[0]!;
    const geneAt = (point: number) => genes[Math.floor((point - 1) / 2)];
    return lines(context, {
      label: "Line of the running enrichment sum",
      x: { title: "Rank, from most raised to most lowered", domain: [0, ranked], unit: "count" },
      y: { title: "Running sum" },
      lines: [
        {
          name: "Running sum",
          xs: [0, ...ranks.flatMap((rank) => [rank - 1, rank]), ranked],
          ys: [0, ...ranks.flatMap((_, i) => [before[i]!, after[i]!]), 0],
          describe: (point) => [geneAt(point) ?? "End of the list"],
          onPick: (point) => geneAt(point) && context.onGene(geneAt(point)!),
        },
      ],
      rug: { name: `The pathway's ${showNumber(genes.length)} genes`, xs: ranks },
      guides: [{ name: "No enrichment", at: 0, axis: "y", tone: "muted" }],
    });
  });
}
