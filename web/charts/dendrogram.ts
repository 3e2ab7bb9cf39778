import { scaleLinear } from "d3";
import type { Chart, Surface } from "./chart.ts";
import { addXAxis } from "./frame/axes.ts";
import { BandLabels, rowStep } from "./frame/band-labels.ts";
import { addCells } from "./frame/cells.ts";
import { type Described, Frame } from "./frame/frame.ts";
import { addColourBar, type ColourScale } from "./frame/legend.ts";
import { addSlider, HANDLE_HEIGHT, type Movable } from "./frame/slider.ts";
import { add, clamp, rounded } from "./frame/svg.ts";
import { addText, fitText, TITLE_SIZE } from "./frame/text.ts";
import { exploreCells } from "./heat-map.ts";
import { type Branch, branchesAt, type Tree } from "./tree.ts";

export interface Dendrogram extends Described {
  tree: Tree;
  /** By leaf. */
  names: readonly string[];
  value(leaf: number, otherLeaf: number): number;
  colours: ColourScale;
  distanceTitle: string;
  columnTitle: string;
  cut: Movable;
  /** A line on the groups that a cut gives, from their sizes. */
  describeCut(sizes: number[]): string;
}

const STATUS_WIDTH = 280;

/** A square heat map beside its dendrogram, with a cut that the user drags. */
export function dendrogram(surface: Surface, spec: Dendrogram): Chart {
  const frame = new Frame(surface, spec.label);
  const { order, nodes } = spec.tree;
  const names = order.map((leaf) => spec.names[leaf]!);
  const aside = addColourBar(frame, spec.colours, STATUS_WIDTH);
  const status = addText(frame.svg, "", aside.x, aside.y, { size: TITLE_SIZE });
  status.dataset.part = "status";

  const step = rowStep(names.length, 30);
  const [top, height] = [frame.bottom + HANDLE_HEIGHT, step * names.length];
  const labels = new BandLabels(names, step, Math.min(300, frame.width * 0.38));
  const free = frame.width - labels.length - 32;
  const treeWidth = clamp(Math.max(free * 0.27, free - height), 72, 240);
  const treeBox = { x: 10, y: top, width: treeWidth, height: height + 2 };
  const box = { x: treeWidth + 22, y: top, width: Math.min(free - treeWidth, height), height };
  const deepest = Math.max(nodes.at(-1)!.distance, spec.cut.value, 0.1) * 1.04;
  const x = scaleLinear([0, deepest], [10 + treeWidth, 10]);
  const y = (place: number) => rounded(top + place * step);
  const columnStep = box.width / names.length;

  const grid = {
    rows: names,
    columns: names,
    colours: spec.colours,
    value: (row: number, column: number) => spec.value(order[row]!, order[column]!),
  };
  addCells(frame, grid, box);
  labels.draw(frame, "right", box.x + box.width + 5, top);
  const axisEnd = addXAxis(frame, { title: spec.distanceTitle }, x, treeBox, 8);
  const room = box.width + 4;
  const title = labels.titled(spec.columnTitle);
  frame.bottom = Math.max(
    axisEnd,
    frame.addTitle(title, box.x + box.width / 2, top + height + (room < 200 ? 26 : 10), room),
  );

  const fork = ({ distance, children: [a, b] }: Branch) =>
    a && b
      ? `M${rounded(x(a.distance))},${y(a.centre)}H${rounded(x(distance))}V${y(b.centre)}H${rounded(x(b.distance))}`
      : "";
  const forks = nodes.map(fork);
  const thickness = step < 4 ? 0.6 : 1.25;
  const stems = { fill: "none", "stroke-width": thickness };
  add(frame.svg, "path", { ...stems, d: forks.join(""), stroke: frame.theme.muted });
  const groups = add(frame.svg, "g", { "data-part": "groups" });

  const showCut = (cut: number) => {
    const branches = branchesAt(spec.tree, cut);
    const summary = spec.describeCut(branches.map(({ size }) => size));
    status.textContent = fitText(summary, frame.width - aside.x - 4, TITLE_SIZE);
    groups.replaceChildren();
    branches
      .filter(({ size }) => size > 1)
      .forEach(({ first, size }, i) => {
        const colour = frame.colour(i);
        const isInside = (node: Branch) =>
          node.first >= first && node.first + node.size <= first + size;
        const d = forks.filter((_, node) => isInside(nodes[node]!)).join("");
        const rows = { y: y(first), height: size * step };
        add(groups, "path", { ...stems, d, stroke: colour, "stroke-width": thickness * 1.5 });
        add(groups, "rect", { ...rows, x: box.x - 9, width: 6, fill: colour });
        const block = { ...rows, x: box.x + first * columnStep, width: size * columnStep };
        add(groups, "rect", { ...block, ...stems, stroke: frame.theme.ink });
      });
  };
  exploreCells(frame, grid, box, { ...box, width: box.width + labels.length + 5 });
  addSlider(frame, spec.cut, x, [top, top + height], showCut);
  return frame.finish();
}
