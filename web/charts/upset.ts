import type { Chart, Surface } from "./chart.ts";
import { addYAxis, addYTitle, scaleFor } from "./frame/axes.ts";
import { BandLabels } from "./frame/band-labels.ts";
import { bandAt, explore } from "./frame/explore.ts";
import { type Described, Frame } from "./frame/frame.ts";
import { addLegend } from "./frame/legend.ts";
import { add, segment } from "./frame/svg.ts";
import { addText, fitNames, showNumber, widest } from "./frame/text.ts";

export interface UpSet extends Described {
  sets: { name: string; size: number }[];
  /** What is in these sets and in no other. */
  parts: { sets: number[]; size: number; pick?: () => void }[];
  /** What is counted, in the plural. */
  items: string;
  setTitle: string;
}

const ROW = 20;
const BAR_HEIGHT = 220;
const WIDEST_STEP = 64;

/** The sizes of intersections, largest first, over a matrix of dots that says which they are. */
export function upSet(
  surface: Surface,
  { label, sets, parts: allParts, items, setTitle }: UpSet,
): Chart {
  const room = Math.min(300, surface.width * 0.42);
  const sizes = sets.map(({ size }) => ` (${showNumber(size)})`);
  const names = fitNames(
    sets.map(({ name }) => name),
    room - widest(sizes),
  );
  const labels = new BandLabels(
    names.map((name, i) => name + sizes[i]),
    ROW,
    Infinity,
  );
  const left = Math.max(72, labels.length + 30);
  const frame = new Frame(surface, label, Math.max(280, left + allParts.length * WIDEST_STEP + 4));
  const { ink, soft } = frame.theme;
  addLegend(frame, [{ name: `${setTitle} in the intersection`, tone: "ink", mark: "dot" }]);
  const parts = allParts
    .toSorted((a, b) => b.size - a.size)
    .slice(0, Math.floor((frame.width - left - 4) / 16));
  const step = Math.min(WIDEST_STEP, (frame.width - left - 4) / parts.length);
  const width = step * parts.length;
  const counts = parts.map(({ size }) => showNumber(size));
  const upright = widest(counts) > step - 3;
  const top = frame.bottom + (upright ? widest(counts) + 6 : 16);
  const floor = top + BAR_HEIGHT;

  const axis = { title: `Number of ${items}`, fromZero: true, unit: "count" } as const;
  const y = scaleFor(axis, [parts.map(({ size }) => size)]).range([floor, top]);
  addYAxis(frame, axis, y, left + width, left);
  const rowAt = (set: number) => floor + 10 + (set + 0.5) * ROW;
  labels.draw(frame, "left", left - 7, floor + 10);
  addYTitle(frame, setTitle, floor + 10, Math.max(48, sets.length * ROW));
  parts.forEach((part, i) => {
    const [x, end] = [left + (i + 0.5) * step, y(part.size)];
    const group = add(frame.svg, "g", { "data-part": "intersection" });
    add(group, "rect", {
      x: x - step * 0.36,
      y: end,
      width: step * 0.72,
      height: floor - end,
      fill: frame.colour(0),
    });
    addText(group, counts[i]!, x, end - (upright ? 4 : 8), {
      anchor: upright ? "start" : "middle",
      upright,
      fill: soft,
    });
    const link = segment(x, rowAt(Math.min(...part.sets)), x, rowAt(Math.max(...part.sets)));
    add(group, "path", { d: link, stroke: ink, "stroke-width": 2 });
    sets.forEach((_, set) =>
      add(group, "circle", {
        cx: x,
        cy: rowAt(set),
        r: 5,
        "fill-opacity": part.sets.includes(set) ? 1 : 0.12,
      }),
    );
  });
  const bottom = floor + 12 + Math.max(2, sets.length) * ROW;
  const title =
    parts.length < allParts.length
      ? `The ${parts.length} largest of ${allParts.length} intersections`
      : "Intersection";
  frame.bottom = frame.addTitle(title, left + width / 2, bottom + 6);

  const area = { x: left, y: top, width, height: bottom - top };
  explore(frame, area, {
    count: parts.length,
    find: (x) => bandAt(x, left, step, parts.length),
    spot: (i) => ({
      ...area,
      x: left + i * step,
      width: step,
      lines: [`${counts[i]} ${items}, only in`, ...parts[i]!.sets.map((set) => sets[set]!.name)],
      pick: parts[i]!.pick,
    }),
  });
  return frame.finish();
}
