import { range } from "d3";
import type { Chart, Surface } from "./chart.ts";
import { scaleFor, showOn, type Values } from "./frame/axes.ts";
import { addBrush, BRUSH_HINT } from "./frame/brush.ts";
import { explore, nearest } from "./frame/explore.ts";
import { type Described, Frame } from "./frame/frame.ts";
import { dot, type Key } from "./frame/legend.ts";
import { addPlot, type Plane, widestFor } from "./frame/plot.ts";
import { add, type Box, clamp, overlap } from "./frame/svg.ts";
import { addText, fitText, textWidth } from "./frame/text.ts";
import type { Tone } from "./frame/theme.ts";

export interface Scatter extends Described, Plane {
  xs: Values;
  ys: Values;
  name(point: number): string;
  /** Later kinds are drawn over earlier ones. */
  kinds?: { name: string; tone: Tone }[];
  kindOf?(point: number): number;
  /** Points to name on the plot where there is room, the most important first. */
  named?: number[];
  describe?(point: number): string[];
  isSelected?: (point: number) => boolean;
  onPick?: (point: number) => void;
  onBrush?: (points: number[]) => void;
}

const MOST_VECTOR_POINTS = 600;
/** More are a cloud, in which a name may cover a few. */
const MOST_DISTINCT_POINTS = 300;
const MOST_NAMES = 12;

const grown = (box: Box, by: number): Box => ({
  x: box.x - by,
  y: box.y - by,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});

interface Layer {
  points: number[];
  tone: Tone;
  shape: number;
}

function addPoints(
  frame: Frame,
  box: Box,
  xs: Values,
  ys: Values,
  { points, tone, shape }: Layer,
): void {
  const fill = frame.colour(tone);
  if (points.length <= MOST_VECTOR_POINTS) {
    const standsOut = xs.length <= 100 || points.length <= MOST_NAMES;
    const stroke = standsOut ? frame.theme.paper : undefined;
    const group = add(frame.svg, "g", { "data-part": "points", fill, stroke, "fill-opacity": 0.9 });
    for (const i of points) add(group, "path", dot(xs[i]!, ys[i]!, shape, standsOut ? 56 : 20));
    return;
  }
  const side = clamp(220 / Math.sqrt(points.length), 1.8, 2.8);
  frame.addRaster(grown(box, 4), (context, isForPrint) => {
    context.fillStyle = fill;
    context.globalAlpha = clamp(60 / Math.sqrt(points.length), 0.25, 0.7);
    // On screen, squares this small pass for dots, and paint faster.
    const isRound = isForPrint || xs.length <= 5000;
    for (const i of points) {
      if (isRound) {
        context.beginPath();
        context.arc(xs[i]!, ys[i]!, side * 0.56, 0, 2 * Math.PI);
        context.fill();
      } else context.fillRect(xs[i]! - side / 2, ys[i]! - side / 2, side, side);
    }
  });
}

type Spot = Pick<Box, "x" | "y">;

/** A name goes where it hides no other name, no named point and none of `others`, or else nowhere. */
function addNames(
  frame: Frame,
  box: Box,
  points: (Spot & { name: string })[],
  others: Spot[],
): void {
  const taken = [...points, ...others].map(({ x, y }) => grown({ x, y, width: 0, height: 0 }, 3));
  const isInside = (b: Box) =>
    b.x > box.x &&
    b.y > box.y - 6 &&
    b.x + b.width < box.x + box.width + 12 &&
    b.y + b.height < box.y + box.height;
  for (const { x, y, name } of points) {
    const text = fitText(name, 130);
    const width = textWidth(text) + 4;
    const corners = [
      [5, -7],
      [-width - 5, -7],
      [-width / 2, -19],
      [-width / 2, 5],
    ] as const;
    const place = corners
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy, width, height: 14 }))
      .find((b) => isInside(b) && !taken.some((other) => overlap(b, other)));
    if (!place) continue;
    taken.push(place);
    add(frame.svg, "rect", { ...place, rx: 3, fill: frame.theme.paper, "fill-opacity": 0.75 });
    addText(frame.svg, text, place.x + 2, place.y + 7);
  }
}

export function scatter(surface: Surface, spec: Scatter): Chart {
  const frame = new Frame(surface, spec.label, widestFor(spec));
  const { kinds = [{ name: "", tone: 0 }], onBrush } = spec;
  const isShown = (value: number, isLog: boolean) =>
    Number.isFinite(value) && (!isLog || value > 0);
  const shown = range(spec.xs.length).filter(
    (i) =>
      isShown(spec.xs[i]!, spec.x.kind === "log") && isShown(spec.ys[i]!, spec.y.kind === "log"),
  );
  const members = kinds.map((): number[] => []);
  for (const i of shown) members[spec.kindOf?.(i) ?? 0]?.push(i);
  const selected = spec.isSelected ? shown.filter(spec.isSelected) : [];
  const shapeOf = (k: number) => (members[k]!.length > MOST_VECTOR_POINTS ? 0 : k);

  const keys = kinds.flatMap((kind, k): Key[] =>
    kind.name && members[k]!.length > 0 ? [{ ...kind, mark: "dot", shape: shapeOf(k) }] : [],
  );
  if (selected.length > 0) keys.push({ name: "Selected", tone: "ink", mark: "dot" });
  const both = [spec.xs, spec.ys];
  const domain = spec.square ? (scaleFor(spec.x, both).domain() as [number, number]) : undefined;
  const plane = { ...spec, x: { domain, ...spec.x }, y: { domain, ...spec.y } };
  const { box, x, y } = addPlot(frame, plane, { xs: [spec.xs], ys: [spec.ys], keys });

  const xs = new Float64Array(spec.xs.length).fill(NaN);
  const ys = xs.slice();
  for (const i of shown) {
    xs[i] = x(spec.xs[i]!);
    ys[i] = y(spec.ys[i]!);
  }
  kinds.forEach(({ tone }, k) =>
    addPoints(frame, box, xs, ys, { points: members[k]!, tone, shape: shapeOf(k) }),
  );
  addPoints(frame, box, xs, ys, { points: selected, tone: "ink", shape: 0 });
  const named =
    selected.length > 0 && selected.length <= MOST_NAMES ? selected : (spec.named ?? []);
  addNames(
    frame,
    box,
    named
      .slice(0, MOST_NAMES)
      .filter((i) => !Number.isNaN(xs[i]))
      .map((i) => ({ x: xs[i]!, y: ys[i]!, name: spec.name(i) })),
    named !== selected && shown.length <= MOST_DISTINCT_POINTS
      ? shown.map((i) => ({ x: xs[i]!, y: ys[i]! }))
      : [],
  );

  // The keys walk from left to right; the order is found only once someone asks.
  let walk: number[] | undefined;
  const inOrder = () => (walk ??= shown.toSorted((a, b) => xs[a]! - xs[b]!));
  const find = nearest(xs, ys, 14);
  const area = grown(box, 6);
  const explorer = explore(
    frame,
    area,
    {
      count: shown.length,
      find: (px, py) => inOrder().indexOf(find(px, py)),
      spot(place) {
        const i = inOrder()[place]!;
        const kind = kinds[spec.kindOf?.(i) ?? 0]?.name;
        return {
          x: xs[i]!,
          y: ys[i]!,
          lines: [
            spec.name(i),
            ...(kind ? [kind] : []),
            `${spec.x.title}: ${showOn(spec.x, spec.xs[i]!)}`,
            `${spec.y.title}: ${showOn(spec.y, spec.ys[i]!)}`,
            ...(spec.describe?.(i) ?? []),
          ],
          pick: spec.onPick && (() => spec.onPick?.(i)),
        };
      },
    },
    onBrush && BRUSH_HINT,
  );
  if (onBrush)
    addBrush(frame, area, explorer, (brushed) => {
      const holds = (i: number) =>
        brushed && overlap(grown(brushed, 0.01), { x: xs[i]!, y: ys[i]!, width: 0, height: 0 });
      if (brushed || selected.length > 0) onBrush(shown.filter(holds));
    });
  return frame.finish();
}
