import type { Column, Table } from "../../engine/api.ts";
import { headingOf } from "./headings.ts";

const LETTER_WIDTH = 7.6;
const PADDING = 30;
const NUMBER_LETTERS = 7.5;
const MOST_LETTERS = 48;
const NARROWEST_LONG_TEXT = 260;
const ROWS_SAMPLED = 300;

export function textWidth(letters: number): number {
  return PADDING + LETTER_WIDTH * letters;
}

function naturalWidth(column: Column): number {
  const [name, { values }] = [headingOf(column), column];
  let letters = Array.isArray(values) ? 5 : NUMBER_LETTERS;
  if (Array.isArray(values)) {
    const step = Math.ceil(values.length / ROWS_SAMPLED);
    for (let row = 0; row < values.length; row += step) {
      letters = Math.max(letters, values[row]!.length + 1);
    }
  }
  // Bold capitals are wide, and sample names often differ only at their ends.
  const heading = name.length + 0.3 * (name.match(/\p{Lu}/gu)?.length ?? 0);
  return textWidth(Math.min(MOST_LETTERS, Math.max(letters, heading)));
}

/** The left edge of each column, then the right edge of the last. */
export function columnEdges(table: Table, room: number, firstExtra: number): number[] {
  const widths = table.columns.map(naturalWidth);
  // The first column stays in view, so it must leave room for the others.
  if (widths.length > 1) widths[0] = Math.min(widths[0]! + firstExtra, 0.45 * room);
  const total = () => widths.reduce((sum, width) => sum + width, 0);
  // Long texts give way, to bring more columns into view, and are the first to get any spare room.
  const narrowest = Math.min(NARROWEST_LONG_TEXT, 0.5 * room);
  const give = widths.map((width, j) =>
    Array.isArray(table.columns[j]!.values) ? Math.max(0, width - narrowest) : 0,
  );
  const share = Math.min(
    1,
    (total() - room) / (give.reduce((sum, width) => sum + width, 0) || Infinity),
  );
  give.forEach((most, j) => (widths[j]! -= most * share));
  const stretch = Math.max(1, room / total());
  const edges = [0];
  for (const width of widths) edges.push(edges.at(-1)! + Math.floor(width * stretch));
  return edges;
}

/** The first column, and those that lie between two positions. */
export function columnsBetween(edges: number[], left: number, right: number): number[] {
  const columns = edges.length > 1 ? [0] : [];
  for (let column = 1; column < edges.length - 1 && edges[column]! < right; column++) {
    if (edges[column + 1]! > left) columns.push(column);
  }
  return columns;
}
