import { pointer } from "d3";
import { holdChart } from "../place-chart.ts";
import type { Explorer } from "./explore.ts";
import type { Frame } from "./frame.ts";
import { add, type Box, clamp, SCREEN_ONLY, set } from "./svg.ts";

type Pair = [number, number];

export const BRUSH_HINT = " Shift and arrow keys select a box; Delete clears the selection.";
const KEY_MOVES: Record<string, Pair> = {
  ArrowLeft: [-16, 0],
  ArrowRight: [16, 0],
  ArrowUp: [0, -16],
  ArrowDown: [0, 16],
};

/** A box drawn with the mouse, or with Shift and the arrow keys. No box clears the selection. */
export function addBrush(
  frame: Frame,
  area: Box,
  { sheet, current }: Explorer,
  onBrush: (box?: Box) => void,
): void {
  const { ink } = frame.theme;
  const outline = add(frame.svg, "rect", {
    ...SCREEN_ONLY,
    fill: ink,
    "fill-opacity": 0.08,
    stroke: ink,
    "pointer-events": "none",
  });
  let drag: { from: Pair; to: Pair; release: () => void } | undefined;
  let hasJustBrushed = false;

  const boxOf = (from: Pair, to: Pair): Box => ({
    x: Math.min(from[0], to[0]),
    y: Math.min(from[1], to[1]),
    width: Math.abs(from[0] - to[0]),
    height: Math.abs(from[1] - to[1]),
  });
  const begin = (from: Pair) => (drag ??= { from, to: from, release: holdChart(frame.element) });
  const stretch = ([x, y]: Pair) => {
    if (!drag) return;
    drag.to = [clamp(x, area.x, area.x + area.width), clamp(y, area.y, area.y + area.height)];
    set(outline, { ...boxOf(drag.from, drag.to) });
  };
  const end = () => {
    if (!drag) return;
    const { from, to, release } = drag;
    const box = boxOf(from, to);
    drag = undefined;
    set(outline, { width: 0 });
    hasJustBrushed = box.width + box.height > 6;
    release();
    if (hasJustBrushed) onBrush(box);
  };

  sheet.addEventListener("pointerdown", (event) => {
    hasJustBrushed = false;
    // A finger scrolls the page.
    if (event.pointerType === "touch" || event.button !== 0) return;
    sheet.setPointerCapture(event.pointerId);
    begin(pointer(event, frame.svg));
  });
  sheet.addEventListener("pointermove", (event) => {
    if (sheet.hasPointerCapture(event.pointerId)) stretch(pointer(event, frame.svg));
  });
  sheet.addEventListener("lostpointercapture", end);
  sheet.addEventListener("blur", end);
  frame.svg.addEventListener("click", (event) => hasJustBrushed && event.stopPropagation(), true);
  sheet.addEventListener("click", () => current() ?? onBrush());
  sheet.addEventListener("keydown", (event) => {
    const move = KEY_MOVES[event.key];
    if (event.key === "Delete" || event.key === "Backspace") onBrush();
    if (!move || !event.shiftKey) return;
    event.preventDefault();
    const spot = current() ?? { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    const { to } = begin([spot.x, spot.y]);
    stretch([to[0] + move[0], to[1] + move[1]]);
  });
  sheet.addEventListener("keyup", (event) => event.key === "Shift" && end());
}
