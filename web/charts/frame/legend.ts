import { range, symbol, symbolsFill } from "d3";
import type { Frame } from "./frame.ts";
import { add, type Attributes, type Point, segment } from "./svg.ts";
import { addText, fitText, showNumber, textWidth, TITLE_SIZE } from "./text.ts";
import type { Tone } from "./theme.ts";

export interface Key {
  name: string;
  tone: Tone;
  mark: "box" | "dot" | "line" | "dashes" | "tick" | "ring";
  /** A dot's shape, which tells series apart where colour cannot. */
  shape?: number;
}

export const DASHES = "5 3";
/** Shows on a cell of any colour. */
export const RING = { fill: "#ffffff", stroke: "#1b2128", "stroke-width": 0.9 };
const ROW = 18;
const SWATCH = 23;

export function dot(x: number, y: number, shape = 0, area = 40): Attributes {
  const order = [0, 3, 5, 2, 1, 4, 6];
  const d = symbol(symbolsFill[order[shape % order.length]!], area).digits(2)()!;
  return { d, transform: `translate(${x.toFixed(2)} ${y.toFixed(2)})` };
}

/** Returns the width that the key takes. */
function addKey(frame: Frame, group: Element, key: Key, x: number, y: number): number {
  const { mark, shape } = key;
  const colour = frame.colour(key.tone);
  if (mark === "box")
    add(group, "rect", { x: x + 6, y: y - 5.5, width: 11, height: 11, rx: 2, fill: colour });
  if (mark === "ring") add(group, "circle", { ...RING, cx: x + 12, cy: y, r: 3 });
  if (mark === "tick")
    add(group, "path", { d: segment(x + 15, y - 6, x + 15, y + 6), stroke: colour });
  if (mark === "line" || mark === "dashes")
    add(group, "path", {
      d: segment(x, y, x + 18, y),
      stroke: colour,
      "stroke-width": mark === "line" ? 2 : 1.5,
      "stroke-dasharray": mark === "dashes" ? DASHES : undefined,
    });
  if (mark === "dot" || shape !== undefined)
    add(group, "path", { ...dot(x + (mark === "dot" ? 12 : 9), y, shape), fill: colour });
  const text = fitText(key.name, frame.width - x - SWATCH - 4);
  addText(group, text, x + SWATCH, y);
  return SWATCH + textWidth(text);
}

/** Keys flow in rows above the plot, where they cover no data at any width. */
export function addLegend(frame: Frame, keys: Key[]): void {
  if (keys.length === 0) return;
  const group = add(frame.svg, "g", { "data-part": "legend" });
  let x = 4;
  for (const key of keys) {
    const overflows = x + SWATCH + textWidth(key.name) > frame.width - 4;
    if (x > 4 && overflows) [x, frame.bottom] = [4, frame.bottom + ROW];
    x += addKey(frame, group, key, x, frame.bottom + ROW / 2) + 14;
  }
  frame.bottom += ROW + 6;
}

/** A column of keys, from a place that was left free for it. */
export function addSideLegend(frame: Frame, keys: Key[], { x, y }: Point): void {
  const group = add(frame.svg, "g", { "data-part": "legend" });
  keys.forEach((key, i) => addKey(frame, group, key, x, y + i * (ROW + 2)));
}

export interface ColourScale {
  title: string;
  kind: "diverging" | "sequential";
  domain: [number, number];
  /** Some values lie beyond the domain, and take its end colours. */
  clipped?: boolean;
}

/** Returns a place for one more line of `asideWidth`: beside the bar if it fits, or else below. */
export function addColourBar(
  frame: Frame,
  { title, kind, domain, clipped }: ColourScale,
  asideWidth = 0,
): Point {
  const group = add(frame.svg, "g", { "data-part": "legend" });
  const [steps, step, left, y] = [50, 3, 24, frame.bottom + 20];
  addText(group, fitText(title, frame.width - 8, TITLE_SIZE), 4, y - 11, { size: TITLE_SIZE });
  for (const i of range(steps))
    add(group, "rect", {
      x: left + i * step,
      y,
      width: step,
      height: 9,
      fill: frame.theme[kind](i / (steps - 1)),
      "shape-rendering": "crispEdges",
    });
  const [low, high] = domain;
  [low, (low + high) / 2, high].forEach((value, i) => {
    const text = (clipped ? ["≤ ", "", "≥ "][i]! : "") + showNumber(value);
    const style = { anchor: "middle", fill: frame.theme.soft } as const;
    addText(group, text, left + (i * steps * step) / 2, y + 18, style);
  });
  frame.bottom = y + 32;
  const end = left + steps * step + 36;
  if (asideWidth === 0 || end + asideWidth <= frame.width) return { x: end, y: y + 4.5 };
  frame.bottom += ROW;
  return { x: 4, y: y + 38 };
}
