import { pointer, tickStep } from "d3";
import { awaitSliderValue, holdChart } from "../place-chart.ts";
import type { Scale } from "./axes.ts";
import type { Frame } from "./frame.ts";
import { DASHES } from "./legend.ts";
import { add, clamp, SCREEN_ONLY, segment, set } from "./svg.ts";
import { addText, showNumber } from "./text.ts";

/** A value that the user can move along an axis. */
export interface Movable {
  name: string;
  value: number;
  /** Where these are narrower than the axis. */
  limits?: [number, number];
  /** Called once the value has come to rest. */
  onChange?: (value: number) => void;
  /** Shows the value, and lets nobody move it. */
  isFixed?: boolean;
}

/** The room that the handle needs above its line. */
export const HANDLE_HEIGHT = 26;
const HALF_HANDLE = 30;
const REST_MS = 150;

/** A line from `top` to `bottom`, with a handle. `show` redraws what depends on the value. */
export function addSlider(
  frame: Frame,
  movable: Movable,
  scale: Scale,
  [top, bottom]: [number, number],
  show: (value: number) => void,
): void {
  const { ink, paper } = frame.theme;
  const [start, end] = scale.domain() as [number, number];
  const step = tickStep(start, end, 120);
  const inSteps = (steps: number) => +(steps * step).toPrecision(10);
  const low = Math.max(movable.limits?.[0] ?? start, inSteps(Math.ceil(start / step)));
  const high = Math.min(movable.limits?.[1] ?? end, inSteps(Math.floor(end / step)));
  const line = add(frame.svg, "path", {
    stroke: ink,
    "stroke-width": 1.5,
    "stroke-dasharray": DASHES,
  });
  const handle = add(frame.svg, "g");
  const pill = { x: -HALF_HANDLE, y: top - 22, width: 2 * HALF_HANDLE, height: 20, rx: 10 };
  add(handle, "rect", { ...SCREEN_ONLY, ...pill, fill: ink });
  const arrows = `M-21,${top - 16}l-4,4l4,4zM21,${top - 16}l4,4l-4,4z`;
  if (!movable.isFixed) add(handle, "path", { ...SCREEN_ONLY, d: arrows, fill: paper });
  const text = addText(handle, "", 0, top - 12, { anchor: "middle" });
  // Exports drop the pill and all styles, which leaves a plain number.
  text.style.fill = paper;
  const grip = add(frame.svg, "g", { ...SCREEN_ONLY, fill: "transparent", cursor: "ew-resize" });
  if (movable.isFixed) grip.remove();
  const strip = add(grip, "rect", { y: top, width: 16, height: bottom - top });
  const knob = add(grip, "rect", {
    ...pill,
    y: top - 24,
    height: 24,
    tabindex: 0,
    role: "slider",
    "data-control": "slider",
    "aria-label": movable.name,
    "aria-valuemin": `${low}`,
    "aria-valuemax": `${high}`,
  });
  let { value } = movable;
  let reported = value;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const place = () => {
    const x = scale(clamp(value, start, end));
    const centre = clamp(x, HALF_HANDLE + 2, frame.width - HALF_HANDLE - 2);
    set(line, { d: segment(x, top - 3, x, bottom) });
    set(handle, { transform: `translate(${centre.toFixed(2)} 0)` });
    set(strip, { x: x - 8 });
    set(knob, { x: centre - HALF_HANDLE, "aria-valuenow": `${value}` });
    text.textContent = showNumber(value);
    show(value);
  };
  const report = () => {
    clearTimeout(timer);
    if (value !== reported) movable.onChange?.((reported = value));
  };
  const move = (to: number) => {
    value = clamp(inSteps(Math.round(to / step)), low, high);
    place();
    awaitSliderValue(frame.element);
    clearTimeout(timer);
    timer = setTimeout(report, REST_MS);
  };

  let release: (() => void) | undefined;
  let offset = 0;
  const across = (event: PointerEvent) => pointer(event, frame.svg)[0];
  // Browsers disagree on touch-action inside an SVG.
  grip.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  grip.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    grip.setPointerCapture(event.pointerId);
    offset = across(event) - scale(clamp(value, start, end));
    release = holdChart(frame.element);
  });
  grip.addEventListener("pointermove", (event) => {
    if (grip.hasPointerCapture(event.pointerId)) move(scale.invert(across(event) - offset));
  });
  knob.addEventListener("keydown", (event) => {
    const sideways = scale(end) > scale(start) ? step : -step;
    const moves: Record<string, number> = {
      ArrowRight: sideways,
      ArrowLeft: -sideways,
      ArrowUp: step,
      ArrowDown: -step,
      PageUp: 10 * step,
      PageDown: -10 * step,
      Home: low - high,
      End: high - low,
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    move(value + moves[event.key]!);
  });
  knob.addEventListener("keyup", report);
  grip.addEventListener("lostpointercapture", () => {
    report();
    // Holding the handle still does not make the answer late.
    if (value !== movable.value) awaitSliderValue(frame.element);
    release?.();
  });
  place();
}
