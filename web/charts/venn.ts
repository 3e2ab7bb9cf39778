import { range } from "d3";
import type { Chart, Surface } from "./chart.ts";
import { explore } from "./frame/explore.ts";
import { Frame } from "./frame/frame.ts";
import { add, type Point } from "./frame/svg.ts";
import { addText, fitNames, LINE, showNumber, TITLE_SIZE } from "./frame/text.ts";
import type { UpSet } from "./upset.ts";

/** In radii: the circles' centres, then where each region is numbered. Set i is bit i of a region. */
const LAYOUTS: Record<number, Record<"centres" | "regions", [number, number][]>> = {
  2: {
    centres: [
      [-0.55, 0],
      [0.55, 0],
    ],
    regions: [
      [-1, 0],
      [1, 0],
      [0, 0],
    ],
  },
  3: {
    centres: [
      [-0.55, 0],
      [0.55, 0],
      [0, 0.95],
    ],
    regions: [
      [-0.98, -0.25],
      [0.98, -0.25],
      [0, -0.35],
      [0, 1.45],
      [-0.58, 0.65],
      [0.58, 0.65],
      [0, 0.32],
    ],
  },
};

/** Two or three circles of one size, with the count of each region. */
export function venn(
  surface: Surface,
  { label, sets, parts, items }: Omit<UpSet, "setTitle">,
): Chart {
  const frame = new Frame(surface, label, 560);
  const layout = LAYOUTS[sets.length]!;
  const radius = Math.min(130, (frame.width - 12) / 3.1);
  const top = frame.bottom + 2 * LINE + 10;
  const place = ([x, y]: [number, number]): Point => ({
    x: frame.width / 2 + x * radius,
    y: top + (1 + y) * radius,
  });
  const centres = layout.centres.map(place);
  const bottom = centres.at(-1)!.y + radius;

  const names = fitNames(
    sets.map(({ name }) => name),
    frame.width / 2 - 12,
    TITLE_SIZE,
  );
  centres.forEach(({ x, y }, s) => {
    const colour = frame.colour(s);
    const style = { fill: colour, "fill-opacity": 0.22, stroke: colour, "stroke-width": 1.5 };
    add(frame.svg, "circle", { ...style, cx: x, cy: y, r: radius });
    const [across, down] =
      s < 2 ? [frame.width * (0.25 + s / 2), frame.bottom + 8] : [x, bottom + 14];
    addText(frame.svg, names[s]!, across, down, { anchor: "middle", size: TITLE_SIZE });
    const size = `${showNumber(sets[s]!.size)} ${items}`;
    addText(frame.svg, size, across, down + LINE, { anchor: "middle", fill: frame.theme.soft });
  });

  const bitsOf = (members: number[]) => members.reduce((bits, set) => bits | (1 << set), 0);
  const regions = layout.regions.map((at, i) => {
    const { size = 0, pick } = parts.find((part) => bitsOf(part.sets) === i + 1) ?? {};
    const inside = sets.filter((_, set) => (i + 1) & (1 << set)).map(({ name }) => name);
    return {
      ...place(at),
      size,
      pick,
      lines: [`${showNumber(size)} ${items}, only in`, ...inside],
    };
  });
  const counts = add(frame.svg, "g", { "data-part": "regions" });
  for (const { x, y, size } of regions)
    addText(counts, showNumber(size), x, y, { anchor: "middle", size: 15 });
  frame.bottom = bottom + (sets.length > 2 ? 2 * LINE + 10 : 4);

  const holds = (set: number, x: number, y: number) =>
    Math.hypot(x - centres[set]!.x, y - centres[set]!.y) <= radius;
  explore(
    frame,
    { x: 2, y: top, width: frame.width - 4, height: bottom - top },
    {
      count: regions.length,
      find: (x, y) => bitsOf(range(sets.length).filter((set) => holds(set, x, y))) - 1,
      spot(i) {
        const { x, y, lines, pick } = regions[i]!;
        return { x: x - 28, y: y - 12, width: 56, height: 24, lines, pick };
      },
    },
  );
  return frame.finish();
}
