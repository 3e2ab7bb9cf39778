import { lab, range } from "d3";
import type { Chart, Surface } from "./chart.ts";
import { addYTitle } from "./frame/axes.ts";
import { BandLabels, rowStep } from "./frame/band-labels.ts";
import { addCells, type Grid } from "./frame/cells.ts";
import { bandAt, explore } from "./frame/explore.ts";
import { type Described, Frame } from "./frame/frame.ts";
import { addColourBar, addSideLegend, RING } from "./frame/legend.ts";
import { add, type Box, clamp } from "./frame/svg.ts";
import { addText, LINE, showNumber, textWidth } from "./frame/text.ts";

export interface HeatMap extends Described, Grid {
  rowTitle: string;
  columnTitle: string;
  /** Each row's block, where rows come in blocks. The blocks are then named in place of the rows. */
  blocks?: string[];
  /** Cells that get a dot, and what it means. */
  flag?: { name: string; isOn(row: number, column: number): boolean };
  /** What to write in a cell, where the cells are large enough. */
  write?(value: number): string;
  describe?(row: number, column: number): string[];
  isSelected?: (row: number) => boolean;
  onPick?: (row: number) => void;
}

const WIDEST_CELL = 72;
const GUTTER = 12;

/** Tooltips for a grid in `box`. `area` may take in the row labels too. */
export function exploreCells(
  frame: Frame,
  grid: Grid & Pick<HeatMap, "describe" | "onPick">,
  box: Box,
  area: Box,
): void {
  const [rows, columns] = [grid.rows.length, grid.columns.length];
  const [width, height] = [box.width / columns, box.height / rows];
  explore(frame, area, {
    count: rows * columns,
    columns,
    find: (x, y) => bandAt(y, box.y, height, rows) * columns + bandAt(x, box.x, width, columns),
    spot(index) {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const facts = grid.describe?.(row, column) ?? [
        `${grid.colours.title}: ${showNumber(grid.value(row, column))}`,
      ];
      return {
        x: box.x + column * width,
        y: box.y + row * height,
        width,
        height,
        lines: [grid.rows[row]!, grid.columns[column]!, ...facts],
        pick: grid.onPick && (() => grid.onPick?.(row)),
      };
    },
  });
}

function addBlocks(frame: Frame, blocks: string[], box: Box): void {
  const y = (row: number) => box.y + (row * box.height) / blocks.length;
  let lastLabel = -Infinity;
  for (const name of new Set(blocks)) {
    const [top, bottom] = [y(blocks.indexOf(name)), y(blocks.lastIndexOf(name) + 1)];
    add(frame.svg, "rect", {
      ...box,
      y: top,
      height: bottom - top,
      fill: "none",
      stroke: frame.theme.ink,
    });
    const middle = (top + bottom) / 2;
    if (middle - lastLabel >= 12)
      addText(frame.svg, name, box.x - 5, (lastLabel = middle), { anchor: "end" });
  }
}

/** Where rows are flagged whole or not at all, one dot beside a row says it. */
function flagsRows({ flag, rows, columns }: HeatMap): boolean {
  const isEven = (r: number) => columns.every((_, c) => flag?.isOn(r, c) === flag?.isOn(r, 0));
  return flag !== undefined && columns.length > 1 && rows.every((_, r) => isEven(r));
}

function addFlags(frame: Frame, { flag, rows }: HeatMap, box: Box, columns: number): void {
  const [width, height] = [box.width / columns, box.height / rows.length];
  const group = add(frame.svg, "g", { "data-part": "flags", ...RING });
  for (const r of range(rows.length))
    for (const c of range(columns).filter((c) => flag?.isOn(r, c)))
      add(group, "circle", {
        cx: box.x + (c + 0.5) * width,
        cy: box.y + (r + 0.5) * height,
        r: 2.75,
      });
}

function addValues(frame: Frame, spec: HeatMap, box: Box): void {
  const [width, height] = [box.width / spec.columns.length, box.height / spec.rows.length];
  if (!spec.write || width < 34 || height < 16) return;
  const {
    kind,
    domain: [low, high],
  } = spec.colours;
  for (const r of range(spec.rows.length))
    for (const c of range(spec.columns.length)) {
      const value = spec.value(r, c);
      if (Number.isNaN(value)) continue;
      const isDark = lab(frame.theme[kind]((value - low) / (high - low))).l < 55;
      const style = { anchor: "middle", fill: isDark ? RING.fill : RING.stroke } as const;
      addText(
        frame.svg,
        spec.write(value),
        box.x + (c + 0.5) * width,
        box.y + (r + 0.5) * height,
        style,
      );
    }
}

export function heatMap(surface: Surface, spec: HeatMap): Chart {
  const { rows, columns, flag, blocks } = spec;
  const isSquare = rows === columns;
  const room = clamp(
    surface.width - 36 - columns.length * 11,
    surface.width * 0.38,
    Math.min(340, surface.width * 0.55),
  );
  const step = rowStep(
    rows.length,
    isSquare ? clamp((surface.width - room) / rows.length, 13, WIDEST_CELL) : 44,
  );
  const height = step * rows.length;
  const rowLabels = blocks
    ? new BandLabels([...new Set(blocks)], LINE, room)
    : new BandLabels(rows, step, room);
  const gutter = flagsRows(spec) ? GUTTER : 0;
  const fullWidth = isSquare ? height : columns.length * WIDEST_CELL;
  const frame = new Frame(
    surface,
    spec.label,
    Math.max(360, rowLabels.length + gutter + fullWidth + 48),
  );

  const dotRoom = gutter || (frame.width - 40 - rowLabels.length) / columns.length;
  const hasDots = flag && Math.min(step, dotRoom) >= 6;
  const aside = addColourBar(frame, spec.colours, hasDots ? textWidth(flag.name) + 28 : 0);
  if (hasDots) addSideLegend(frame, [{ name: flag.name, tone: "ink", mark: "ring" }], aside);

  const top = frame.bottom + Math.max(0, (70 - height) / 2);
  const titleHeight = Math.max(height, 70);
  const titleWidth = addYTitle(frame, rowLabels.titled(spec.rowTitle), frame.bottom, titleHeight);
  const left = titleWidth + rowLabels.length + 5 + gutter;
  const width = Math.min(frame.width - left - 7, fullWidth);
  const box = { x: left, y: top, width, height };
  addCells(frame, spec, box);
  addValues(frame, spec, box);
  if (hasDots && gutter) addFlags(frame, spec, { ...box, x: left - gutter, width: gutter }, 1);
  else if (hasDots) addFlags(frame, spec, box, columns.length);
  if (blocks) addBlocks(frame, blocks, box);
  else rowLabels.draw(frame, "left", left - gutter - 5, top, spec.isSelected);

  const columnLabels = new BandLabels(
    columns,
    width / columns.length,
    clamp(surface.width * 0.3, 150, 240),
  );
  // The rows already name the columns of a square table, better than some of the names could.
  const leansOnRows = isSquare && columnLabels.stride > 1;
  if (!leansOnRows) columnLabels.draw(frame, "below", top + height + 5, left);
  const title = leansOnRows
    ? `${spec.columnTitle}, in the rows' order`
    : columnLabels.titled(spec.columnTitle);
  const end = top + height + (leansOnRows ? 0 : columnLabels.depth) + 12;
  frame.bottom = frame.addTitle(title, left + width / 2, Math.max(end, frame.bottom + titleHeight));
  exploreCells(frame, spec, box, { ...box, x: titleWidth, width: left + width - titleWidth });
  return frame.finish();
}
