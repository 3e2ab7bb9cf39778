import { format } from "d3";
import { add, type Attributes, clamp } from "./svg.ts";

/** Journals ask for these, and they measure alike, so an export keeps its layout. */
export const FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";
export const LABEL_SIZE = 11;
export const TITLE_SIZE = 12;
export const LINE = 15;

let ruler: CanvasRenderingContext2D | undefined;
let rulerSize = 0;

export function textWidth(text: string, size = LABEL_SIZE): number {
  ruler ??= document.createElement("canvas").getContext("2d")!;
  if (size !== rulerSize) ruler.font = `${(rulerSize = size)}px ${FONT}`;
  return ruler.measureText(text).width;
}

export function widest(texts: readonly string[], size = LABEL_SIZE): number {
  return Math.ceil(texts.reduce((most, text) => Math.max(most, textWidth(text, size)), 0));
}

/** Shortens with an ellipsis. `tail` is the share of the kept letters that come from the end. */
export function fitText(text: string, room: number, size = LABEL_SIZE, tail = 0): string {
  const width = textWidth(text, size);
  if (width <= room) return text;
  const letters = Array.from(text);
  for (let kept = Math.floor((letters.length * room) / width); kept > 1; kept--) {
    const last = Math.floor(kept * tail);
    const head = letters
      .slice(0, kept - last)
      .join("")
      .trimEnd();
    const short = `${head}…${letters
      .slice(letters.length - last)
      .join("")
      .trimStart()}`;
    if (textWidth(short, size) <= room) return short;
  }
  return "…";
}

/** Names that would look alike once cut short keep their ends too. */
export function fitNames(names: readonly string[], room: number, size = LABEL_SIZE): string[] {
  const short = names.map((name) => fitText(name, room, size));
  const hasTwin = names.map((name, i) =>
    short.some((other, j) => other === short[i] && names[j] !== name),
  );
  const isCommon = hasTwin.filter(Boolean).length > names.length / 3;
  return names.map((name, i) =>
    isCommon || hasTwin[i] ? fitText(name, room, size, 0.55) : short[i]!,
  );
}

export function wrapText(text: string, room: number, size = TITLE_SIZE, mostLines = 3): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    const staysOnLine =
      lines.length === mostLines || (lines.length > 0 && textWidth(joined, size) <= room);
    if (staysOnLine) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line) => fitText(line, room, size));
}

/** XML cannot hold control characters, not even escaped. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

export interface TextStyle {
  anchor?: "start" | "middle" | "end";
  size?: number;
  fill?: string;
  bold?: boolean;
  /** Reads from bottom to top. */
  upright?: boolean;
}

/** `y` is the middle of the line. It is worked out here, as drawing programs ignore baselines. */
export function addText(
  parent: Element,
  text: string,
  x: number,
  y: number,
  { anchor, size = LABEL_SIZE, fill, bold, upright }: TextStyle = {},
): SVGTextElement {
  const attributes: Attributes = {
    x,
    y: y + size * 0.35,
    "text-anchor": anchor,
    "font-size": size,
    "font-weight": bold ? "bold" : undefined,
    fill,
    transform: upright ? `rotate(-90 ${x.toFixed(2)} ${y.toFixed(2)})` : undefined,
  };
  const element = add(parent, "text", attributes);
  element.textContent = printable(text);
  return element;
}

const [whole, plain, tiny] = [format(",.0f"), format(".3~r"), format(".2~e")];

export function showNumber(value: number): string {
  if (Number.isNaN(value)) return "no value";
  const size = Math.abs(value);
  if (size >= 1000) return whole(value);
  return size > 0 && size < 1e-3 ? tiny(value) : plain(value);
}

/** For numbers that stand together: the same decimals, with three figures in the largest. */
export function alikeFormat(values: number[]): (value: number) => string {
  const known = values.filter(Number.isFinite);
  if (known.every(Number.isInteger)) return showNumber;
  const largest = Math.max(...known.map(Math.abs));
  const show = format(`,.${clamp(2 - Math.floor(Math.log10(largest)), 0, 6)}f`);
  return (value) => (Number.isFinite(value) ? show(value) : showNumber(value));
}

export const showShare: (share: number) => string = format(".1~%");
