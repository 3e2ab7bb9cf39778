export type Attributes = Record<string, string | number | undefined>;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Marks what helps on screen but has no place in an exported figure. */
export const SCREEN_ONLY = { "data-screen-only": "" };

/** Hundredths of a pixel are enough, and keep exports small. */
export const rounded = (value: number): number => Math.round(value * 100) / 100;

export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, typeof value === "number" ? `${rounded(value)}` : value);
  }
}

export function add<Tag extends keyof SVGElementTagNameMap>(
  parent: Element,
  tag: Tag,
  attributes: Attributes = {},
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  return parent.appendChild(element);
}

export function segment(x1: number, y1: number, x2: number, y2: number): string {
  return `M${rounded(x1)},${rounded(y1)}L${rounded(x2)},${rounded(y2)}`;
}

/** Paths, like `segment`, so that many marks can be one element. */
export function rectangle({ x, y, width, height }: Box): string {
  return `M${rounded(x)},${rounded(y)}h${rounded(width)}v${rounded(height)}h${-rounded(width)}z`;
}

export function disc(x: number, y: number, radius: number): string {
  const [r, across] = [rounded(radius), 2 * rounded(radius)];
  return `M${rounded(x - r)},${rounded(y)}a${r},${r} 0 1 0 ${across},0a${r},${r} 0 1 0 ${-across},0`;
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
