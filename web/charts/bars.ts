import { group, range } from "d3";
import type { Chart, Surface } from "./chart.ts";
import {
  addXAxis,
  addYTitle,
  type Axis,
  type Scale,
  scaleFor,
  showOn,
  type Spread,
  type Values,
} from "./frame/axes.ts";
import { BandLabels, rowStep } from "./frame/band-labels.ts";
import { bandAt, explore } from "./frame/explore.ts";
import { type Described, Frame } from "./frame/frame.ts";
import { addGuides, type Guide, guideKeys, guideValues } from "./frame/guides.ts";
import { addLegend, type Key } from "./frame/legend.ts";
import { add, type Box, clamp, disc, rectangle, segment } from "./frame/svg.ts";
import { addText, alikeFormat, widest } from "./frame/text.ts";
import type { Tone } from "./frame/theme.ts";

export interface BarSeries {
  /** Without one, it has no key. */
  name?: string;
  values: Values;
  tone?: Tone;
  spread?: Spread;
}

/** Panels stand side by side and share the row labels. */
export interface BarPanel {
  axis: Axis;
  series: BarSeries[];
  /** Dots suit values that do not start from zero. */
  as?: "bars" | "dots";
  guides?: Guide[];
}

export interface Bars extends Described {
  rows: readonly string[];
  rowTitle: string;
  panels: BarPanel[];
  /** Colours by row, in place of the series' own. */
  kinds?: { name: string; tone: Tone }[];
  kindOf?(row: number): number;
  describe?(row: number): string[];
  isSelected?: (row: number) => boolean;
  onPick?: (row: number) => void;
}

const GAP = 20;
const THICKEST = 26;
const MOST_WRITTEN = 60;

/** All the marks of one colour are one path, since the rows can be tens of thousands. */
function addSeries(frame: Frame, spec: Bars, panel: BarPanel, x: Scale, box: Box): void {
  const step = box.height / spec.rows.length;
  const thickness = Math.min(THICKEST, (step * (step > 5 ? 0.76 : 1)) / panel.series.length);
  const origin = clamp(panel.axis.kind === "log" ? box.x : x(0), box.x, box.x + box.width);
  const isDot = panel.as === "dots";
  panel.series.forEach(({ values, spread, tone }, s) => {
    const y = (row: number) =>
      box.y + (row + 0.5) * step + (s - (panel.series.length - 1) / 2) * thickness;
    const mark = (row: number) => {
      const at = x(values[row]!);
      if (isDot) return disc(at, y(row), clamp(Math.sqrt(step), 1.4, 3.9));
      const width = Math.abs(at - origin);
      return rectangle({
        x: Math.min(origin, at),
        y: y(row) - thickness / 2,
        width,
        height: thickness,
      });
    };
    const whisker = (row: number) => {
      const [from, to] = [x(spread!.low[row]!), x(spread!.high[row]!)];
      if (!Number.isFinite(from + to)) return "";
      const cap = (at: number) => (isDot ? "" : segment(at, y(row) - 3, at, y(row) + 3));
      return segment(from, y(row), to, y(row)) + cap(from) + cap(to);
    };
    const known = range(spec.rows.length).filter((row) => Number.isFinite(x(values[row]!)));
    const toneOf = (row: number) => spec.kinds?.[spec.kindOf?.(row) ?? 0]?.tone ?? tone ?? s;
    for (const [shade, rows] of group(known, toneOf)) {
      const fill = frame.colour(shade);
      add(frame.svg, "path", { "data-part": "series", d: rows.map(mark).join(""), fill });
      if (!spread) continue;
      add(frame.svg, "path", {
        d: rows.map(whisker).join(""),
        stroke: isDot ? fill : frame.theme.ink,
        "stroke-width": isDot ? clamp(thickness / 2, 0.5, 3) : 1,
        // Unlike the stroke's own opacity, this does not build up and hide the dots where rows overlap.
        opacity: isDot ? 0.45 : undefined,
      });
    }
  });
  if (origin > box.x || panel.as !== "dots")
    add(frame.svg, "path", {
      d: segment(origin, box.y, origin, box.y + box.height),
      stroke: frame.theme.soft,
    });
}

/** Plain bars have their values written at their ends. */
function writtenValues({ axis, series, as }: BarPanel): string[] {
  const values = Array.from(series[0]!.values);
  const isPlain = series.length === 1 && as !== "dots" && !values.some((value) => value < 0);
  if (!isPlain || values.length > MOST_WRITTEN) return [];
  return values.map(axis.unit === "share" ? (value) => showOn(axis, value) : alikeFormat(values));
}

function keysOf({ panels, kinds, kindOf, rows }: Bars): Key[] {
  const mark = panels[0]?.as === "dots" ? "dot" : "box";
  const used = new Set(rows.map((_, row) => kindOf?.(row)));
  const keys = panels.flatMap(({ series, guides }) => [
    ...series.flatMap(({ name, tone, spread }, s): Key[] => [
      ...(name && !kinds ? [{ name, tone: tone ?? s, mark } as const] : []),
      ...(name && spread ? [{ name: spread.name, tone: tone ?? s, mark: "line" } as const] : []),
    ]),
    ...guideKeys(guides),
  ]);
  keys.unshift(
    ...(kinds ?? []).filter((_, k) => used.has(k)).map((kind): Key => ({ ...kind, mark })),
  );
  return keys.filter(({ name }, i) => keys.findIndex((key) => key.name === name) === i);
}

/** Bars or dots in named rows, since long names read best lying down. */
export function bars(surface: Surface, spec: Bars): Chart {
  const frame = new Frame(surface, spec.label);
  const { rows, panels, onPick } = spec;
  addLegend(frame, keysOf(spec));

  const deepest = Math.max(...panels.map(({ series }) => series.length));
  const step = Math.max(
    rowStep(rows.length, (rows.length <= 6 ? 30 : 16) + 8 * deepest, Math.max(13, 8 * deepest)),
    48 / rows.length,
  );
  const [top, height] = [frame.bottom + 2, step * rows.length];
  const labels = new BandLabels(
    rows,
    step,
    Math.min(380, frame.width * (panels.length > 1 ? 0.42 : 0.52)),
  );
  const titleWidth = addYTitle(frame, labels.titled(spec.rowTitle), top, height);
  const left = titleWidth + labels.length + 8;
  const width = (frame.width - left + GAP - 14) / panels.length - GAP;
  labels.draw(frame, "left", left - 7, top, spec.isSelected);

  panels.forEach((panel, p) => {
    const written = width > 110 ? writtenValues(panel) : [];
    const margin = Math.max(0, widest(written) - 4);
    const box = { x: left + p * (width + GAP), y: top, width: width - margin, height };
    const data = panel.series.flatMap(({ values, spread }) =>
      spread ? [values, spread.low, spread.high] : [values],
    );
    const axis = { fromZero: panel.as !== "dots", ...panel.axis };
    const x = scaleFor(axis, [...data, guideValues(panel.guides, "x")]).range([
      box.x,
      box.x + box.width,
    ]);
    const overhang = panels.length > 1 ? GAP / 2 - 1 + margin / 2 : 16;
    frame.bottom = Math.max(
      frame.bottom,
      addXAxis(frame, axis, x, { ...box, height: height + 2 }, overhang),
    );
    addSeries(frame, spec, panel, x, box);
    addGuides(frame, panel.guides, box, x);
    written.forEach((text, row) => {
      const { values, spread } = panel.series[0]!;
      const end = x(Math.max(values[row]! || 0, spread?.high[row] || 0));
      addText(frame.svg, text, end + 5, top + (row + 0.5) * step, { fill: frame.theme.soft });
    });
  });

  const area = { x: titleWidth, y: top, width: frame.width - titleWidth - 4, height };
  const facts = (row: number) =>
    panels.flatMap(({ axis, series }) =>
      series.map(({ name, values, spread }) => {
        const title =
          name && panels.length > 1 && series.length > 1
            ? `${axis.title}, ${name}`
            : (name ?? axis.title);
        const show = (numbers: Values) => showOn(axis, numbers[row]!);
        const hasSpread = spread && Number.isFinite(spread.low[row]);
        return `${title}: ${show(values)}${hasSpread ? ` (${spread.name} ${show(spread.low)} to ${show(spread.high)})` : ""}`;
      }),
    );
  explore(frame, area, {
    count: rows.length,
    find: (_, y) => bandAt(y, top, step, rows.length),
    spot: (row) => ({
      ...area,
      y: top + row * step,
      height: step,
      lines: [rows[row]!, ...facts(row), ...(spec.describe?.(row) ?? [])],
      pick: onPick && (() => onPick(row)),
    }),
  });
  return frame.finish();
}
