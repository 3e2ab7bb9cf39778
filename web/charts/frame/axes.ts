import {
  format,
  precisionFixed,
  range,
  type ScaleContinuousNumeric,
  scaleLinear,
  scaleLog,
  scaleSqrt,
  scaleSymlog,
} from "d3";
import type { Frame } from "./frame.ts";
import { add, type Box, clamp, segment } from "./svg.ts";
import {
  addText,
  LINE,
  showNumber,
  showShare,
  textWidth,
  TITLE_SIZE,
  widest,
  wrapText,
} from "./text.ts";

export type Scale = ScaleContinuousNumeric<number, number>;
export type Values = ArrayLike<number>;

/** A range round each value. */
export interface Spread {
  name: string;
  low: Values;
  high: Values;
}

const SCALES = { linear: scaleLinear, log: scaleLog, sqrt: scaleSqrt, symlog: scaleSymlog };

export interface Axis {
  title: string;
  /** By default the data's extent, rounded outwards. */
  domain?: [number, number];
  fromZero?: boolean;
  /** "symlog" is a logarithm that reaches down to zero. */
  kind?: keyof typeof SCALES;
  unit?: "share" | "count";
  /** Ticks at these values, and optionally names in their place. */
  ticks?: number[];
  names?: string[];
}

export function showOn(axis: Axis, value: number): string {
  const name = axis.names?.[axis.ticks?.indexOf(value) ?? -1];
  return (
    name ?? (axis.unit === "share" && !Number.isNaN(value) ? showShare(value) : showNumber(value))
  );
}

export function scaleFor(axis: Axis, data: Values[]): Scale {
  const isLog = axis.kind === "log";
  const scale = (SCALES[axis.kind ?? "linear"] as () => Scale)();
  if (axis.domain) return scale.domain(axis.domain);
  let [low, high] = axis.fromZero ? [0, 0] : [Infinity, -Infinity];
  for (const values of data)
    for (let i = 0; i < values.length; i++) {
      const value = values[i]!;
      if (!Number.isFinite(value) || (isLog && value <= 0)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
    }
  if (low > high) [low, high] = [1, 1];
  if (isLog) return scale.domain([low / 1.15, high * 1.15]);
  if (axis.kind === "symlog") return scale.domain([0, Math.max(1, high) * 1.15]);
  if (low === high) return scale.domain([low === 0 ? 0 : low - 1, high + 1]);
  const margin = (high - low) * 0.04;
  return axis.ticks
    ? scale.domain([low - margin, high + margin])
    : scale.domain([low, high]).nice();
}

interface Tick {
  at: number;
  text: string;
}

function tickValues(axis: Axis, scale: Scale, count: number): number[] {
  if (axis.kind === "symlog")
    return [0, ...range(0, Math.log10(scale.domain()[1]!)).map((power) => 10 ** power)];
  if (axis.kind !== "log")
    return scale.ticks(count).filter((value) => axis.unit !== "count" || Number.isInteger(value));
  const [low, high] = scale.domain() as [number, number];
  if (high / low < 8) return scaleLinear([low, high], [0, 1]).ticks(count);
  const steps = high / low > 10 ** (count / 2) ? [1] : [1, 2, 5];
  return range(Math.floor(Math.log10(low)), Math.log10(high))
    .flatMap((power) => steps.map((step) => step * 10 ** power))
    .filter((value) => value >= low && value <= high);
}

/** Evenly spaced ticks all get the same decimals. */
function tickFormat(axis: Axis, values: number[]): (value: number) => string {
  if (Math.max(...values.map(Math.abs)) >= 1e5) return format("~s");
  const isShare = axis.unit === "share";
  const isEven = values.length > 1 && !axis.ticks && axis.kind !== "log";
  if (!isEven) return format(isShare ? ".6~%" : ",.6~r");
  const step = +((values[1]! - values[0]!) * (isShare ? 100 : 1)).toPrecision(3);
  return format(`,.${precisionFixed(step)}${isShare ? "%" : "f"}`);
}

/** Leaves out ticks at even intervals until no two labels touch. */
function ticksOf(
  axis: Axis,
  scale: Scale,
  spacing: number,
  size: (text: string) => number,
): Tick[] {
  const [start, end] = scale.range() as [number, number];
  const values =
    axis.ticks ?? tickValues(axis, scale, Math.max(2, Math.abs(end - start) / spacing));
  const show = tickFormat(axis, values);
  const all = values.map((value, i) => ({
    at: scale(value),
    text: axis.names?.[i] ?? show(value),
  }));
  const touches = (a: Tick, b: Tick) =>
    Math.abs(a.at - b.at) < (size(a.text) + size(b.text)) / 2 + 6;
  for (let stride = 1; ; stride++) {
    const kept = all.filter((_, i) => i % stride === 0);
    if (!kept.some((tick, i) => i > 0 && touches(tick, kept[i - 1]!))) return kept;
  }
}

function addGrid(frame: Frame, lines: string[]): void {
  add(frame.svg, "path", { d: lines.join(""), stroke: frame.theme.ink, "stroke-opacity": 0.08 });
}

/** Draws the axis under `box`, and returns where it ends. Labels may stick out by `overhang`. */
export function addXAxis(frame: Frame, axis: Axis, scale: Scale, box: Box, overhang = 16): number {
  const ticks = ticksOf(axis, scale, clamp(box.width / 6, 65, 120), textWidth);
  const [y, right] = [box.y + box.height, box.x + box.width];
  addGrid(
    frame,
    ticks.map(({ at }) => segment(at, box.y, at, y)),
  );
  const group = add(frame.svg, "g", { "data-part": "x-axis", fill: frame.theme.soft });
  const d = segment(box.x, y, right, y) + ticks.map(({ at }) => segment(at, y, at, y + 4)).join("");
  add(group, "path", { d, stroke: frame.theme.soft });
  for (const { at, text } of ticks) {
    const half = textWidth(text) / 2;
    const from = Math.max(0, box.x - overhang) + half;
    const centre = clamp(at, from, Math.min(frame.width, right + overhang) - half);
    if (Math.abs(centre - at) <= 4) addText(group, text, centre, y + 13, { anchor: "middle" });
  }
  return frame.addTitle(axis.title, box.x + box.width / 2, y + 24, box.width + 2 * overhang - 4);
}

/** Writes an upright title from `left`, and returns where it ends. */
export function addYTitle(
  frame: Frame,
  title: string,
  top: number,
  height: number,
  left = 0,
): number {
  const lines = wrapText(title, height, TITLE_SIZE, 2);
  const style = { anchor: "middle", size: TITLE_SIZE, upright: true } as const;
  lines.forEach((line, i) =>
    addText(frame.svg, line, left + 9 + i * LINE, top + height / 2, style),
  );
  return left + lines.length * LINE + 6;
}

/** Draws the axis as far left as it fits, or at `least`, and returns where the plot begins. */
export function addYAxis(frame: Frame, axis: Axis, scale: Scale, right: number, least = 0): number {
  const [bottom, top] = scale.range() as [number, number];
  const ticks = ticksOf(axis, scale, 48, () => 10);
  const labels = widest(ticks.map(({ text }) => text));
  const indent = Math.max(0, least - labels - 2 * LINE - 15);
  const x = Math.max(least, addYTitle(frame, axis.title, top, bottom - top, indent) + labels + 9);
  addGrid(
    frame,
    ticks.map(({ at }) => segment(x, at, right, at)),
  );
  const group = add(frame.svg, "g", { "data-part": "y-axis", fill: frame.theme.soft });
  const d = segment(x, top, x, bottom) + ticks.map(({ at }) => segment(x - 4, at, x, at)).join("");
  add(group, "path", { d, stroke: frame.theme.soft });
  for (const { at, text } of ticks) addText(group, text, x - 7, at - 0.5, { anchor: "end" });
  return x;
}
