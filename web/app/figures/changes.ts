import { range } from "d3";
import { heatMap } from "../../charts/heat-map.ts";
import type { Result } from "../../engine/result.ts";
import { colourLimit, signedColours } from "./colours.ts";
import { type Figure, figureOf, geneLinks } from "./figure.ts";
import { type Matrix, matrixOf, once } from "./tables.ts";

const MOST_GENES = 40;

/** The rows that hold the values furthest from zero, in the order of the columns where they peak. */
export function strongestRows(
  { rows, columns, at }: Matrix,
  count: number,
  among = range(rows.length),
): number[] {
  const peaks = new Float64Array(rows.length);
  const places = new Int32Array(rows.length);
  for (let c = 0; c < columns.length; c++)
    for (const r of among) {
      const value = at(r, c);
      if (!(Math.abs(value) > Math.abs(peaks[r]!))) continue;
      peaks[r] = value;
      places[r] = c;
    }
  const strongest = among
    .toSorted((a, b) => Math.abs(peaks[b]!) - Math.abs(peaks[a]!))
    .slice(0, count);
  return strongest.sort(
    (a, b) => Math.sign(peaks[b]!) - Math.sign(peaks[a]!) || places[a]! - places[b]!,
  );
}

/** A heat map of the genes that change most in a table of fold changes, or of the selected ones. */
export function largestChanges(result: Result, table: string): Figure[] {
  const words = {
    id: "largest-changes",
    title: "Largest changes",
    caption: `The ${MOST_GENES} genes that change most.`,
    hint: "Select genes anywhere to see those instead. Click a gene to open its card.",
  };
  const matrix = matrixOf(result, table);
  const ofAll = once(() => strongestRows(matrix, MOST_GENES));
  return figureOf(matrix.rows.length > 0, words, (_, context) => {
    const selected = range(matrix.rows.length).filter((row) =>
      context.selection.has(matrix.rows[row]!),
    );
    const rows = selected.length > 0 ? strongestRows(matrix, MOST_GENES, selected) : ofAll();
    const genes = rows.map((row) => matrix.rows[row]!);
    const values = rows.flatMap((row) => matrix.columns.map((_, c) => matrix.at(row, c)));
    const widths = result.tables.half_widths && matrixOf(result, "half_widths");
    return heatMap(context, {
      onPick: geneLinks(context, genes).onPick,
      label: `Heat map of the fold changes of ${genes.length} genes`,
      rows: genes,
      columns: matrix.columns,
      value: (r, c) => matrix.at(rows[r]!, c),
      colours: signedColours("Log2 fold change", colourLimit(values)),
      rowTitle: selected.length > 0 ? "Selected gene" : "Gene",
      columnTitle: "Sample",
      flag: widths && {
        name: "Measured, not predicted",
        isOn: (r, c) => widths.at(rows[r]!, c) === 0,
      },
    });
  });
}
