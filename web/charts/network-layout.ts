import { greatest, range, sum } from "d3";
import { type Box, clamp, type Point } from "./frame/svg.ts";

export interface Edge {
  from: number;
  to: number;
  /** Edges that repel should cross from one side to the other. */
  repels: boolean;
}

export interface NetworkLayout {
  /** A card for each group. Its nodes stand on the edge that faces the links. */
  cards: Box[];
  /** `side` is where a node's name goes: -1 to its left, 1 to its right. */
  places: (Point & { side: -1 | 1 })[];
  step: number;
  height: number;
}

export const LEAST_NAMED_STEP = 14;
const TALLEST = 1100;

/** How many of the groups go on the left: a split that repelling edges cross, and not too uneven. */
function splitOf(sizes: number[], edges: Edge[]): number {
  const repelling = edges.filter(({ repels }) => repels);
  const total = sum(sizes);
  const merit = (split: number) => {
    const left = sum(sizes.slice(0, split));
    const crossing = repelling.filter(({ from, to }) => from < left !== to < left);
    return crossing.length / (repelling.length || 1) - Math.abs((2 * left) / total - 1);
  };
  return greatest(range(1, sizes.length), merit) ?? 1;
}

/**
 * Groups of `sizes` nodes, as cards in two columns with the links between them, or in one column.
 * Unlike a force layout, this gives each name a line of its own, which no link crosses.
 */
export function layOutNetwork(
  sizes: number[],
  edges: Edge[],
  area: Omit<Box, "height">,
  cardWidth: number,
  isTwoSided: boolean,
): NetworkLayout {
  const split = isTwoSided ? splitOf(sizes, edges) : sizes.length;
  const columns = [sizes.slice(0, split), sizes.slice(split)];
  // In rows: a heading where there are several nodes, padding, and the gap to the next card.
  const rowsOf = (size: number) => size + (size > 1 ? 1.5 : 0.3);
  const depths = columns.map((column) => sum(column, (size) => rowsOf(size) + 0.4));
  const step = Math.min(clamp(480 / Math.max(...depths), 17, 26), TALLEST / Math.max(...depths));
  const height = step * Math.max(...depths);

  const layout: NetworkLayout = { cards: [], places: [], step, height };
  columns.forEach((column, c) => {
    const x = c === 0 ? area.x : area.x + area.width - cardWidth;
    const spare = (height - step * depths[c]!) / (column.length + 1);
    let y = area.y;
    for (const size of column) {
      y += spare + 0.2 * step;
      layout.cards.push({ x, y, width: cardWidth, height: rowsOf(size) * step });
      const first = y + step * (size > 1 ? 1.8 : 0.65);
      for (const row of range(size))
        layout.places.push({
          x: c === 0 ? x + cardWidth : x,
          y: first + row * step,
          side: c === 0 ? -1 : 1,
        });
      y += (rowsOf(size) + 0.2) * step;
    }
  });
  return layout;
}
