import { max, range, scaleLinear, ticks } from "d3";
import type { Chart, Surface } from "./chart.ts";
import { addXAxis, addYTitle, type Axis, scaleFor, showOn, type Values } from "./frame/axes.ts";
import { bandAt, explore } from "./frame/explore.ts";
import { type Described, Frame } from "./frame/frame.ts";
import { addGuides, type Guide, guideKeys, guideValues } from "./frame/guides.ts";
import { addLegend } from "./frame/legend.ts";
import { addSlider, HANDLE_HEIGHT, type Movable } from "./frame/slider.ts";
import { add, clamp, rectangle, segment } from "./frame/svg.ts";
import { addText, fitText, showNumber, showShare, textWidth, widest } from "./frame/text.ts";
import type { Tone } from "./frame/theme.ts";

export interface Sample {
  name: string;
  values: Values;
  /** How many items each value stands for, where they come counted. */
  weights?: Values;
  tone?: Tone;
}

export interface Distributions extends Described {
  x: Axis;
  /** What is counted, in the plural. */
  items: string;
  samples: Sample[];
  /** About how many bars; by default as many as suit the data and the width. */
  bins?: number;
  guides?: Guide[];
  /** Each histogram tells how much of it lies above. */
  threshold?: Movable;
  /** Gets the places in a sample of the values in the bar that was picked. */
  onPick?: (sample: number, places: number[]) => void;
}

const HEADING = 22;

/** Histograms one above another, on one axis, each scaled to its own peak. */
export function distributions(surface: Surface, spec: Distributions): Chart {
  const frame = new Frame(surface, spec.label);
  const { samples, threshold, guides } = spec;
  const { soft, paper } = frame.theme;
  addLegend(frame, guideKeys(guides));

  const extra = [...guideValues(guides, "x"), threshold?.value ?? NaN];
  const x = scaleFor(spec.x, [...samples.map(({ values }) => values), extra]);
  const [low, high] = x.domain() as [number, number];
  const largest = max(samples, ({ values }) => values.length) ?? 0;
  const wanted = spec.bins ?? clamp(Math.sqrt(largest), 10, Math.min(60, frame.width / 8));
  const edges = [low, ...ticks(low, high, wanted).filter((at) => at > low && at < high), high];
  const bins = edges.length - 1;
  const binWidth = bins > 2 ? edges[2]! - edges[1]! : (high - low) / bins;
  const binOf = (value: number) =>
    clamp(Math.floor((value - edges[1]!) / binWidth + 1e-9) + 1, 0, bins - 1);
  const counts = samples.map(({ values, weights }) => {
    const tally = new Array<number>(bins).fill(0);
    for (let i = 0; i < values.length; i++)
      if (!Number.isNaN(values[i])) tally[binOf(values[i]!)]! += weights?.[i] ?? 1;
    return tally;
  });
  const totals = counts.map((tally) => tally.reduce((a, b) => a + b, 0));
  const peaks = counts.map((tally) => Math.max(1, ...tally));

  const top = frame.bottom + (threshold ? HANDLE_HEIGHT : 0);
  const step = clamp(330 / samples.length, 72, 250);
  const height = step * samples.length;
  const titleWidth = addYTitle(frame, `Number of ${spec.items}`, top, height);
  const levels = peaks.map((peak) =>
    ticks(0, peak, Math.max(2, step / 60)).filter(Number.isInteger),
  );
  const left = titleWidth + widest(levels.flat().map(showNumber)) + 9;
  const box = { x: left, y: top, width: frame.width - 16 - left, height };
  const right = left + box.width;
  x.range([left, right]);
  frame.bottom = addXAxis(frame, spec.x, x, box);
  const ys = peaks.map((peak, s) =>
    scaleLinear([0, peak], [top + (s + 1) * step, top + s * step + HEADING + 4]),
  );
  const bar = (s: number, bin: number) => ({
    x: x(edges[bin]!),
    width: x(edges[bin + 1]!) - x(edges[bin]!),
    y: ys[s]!(counts[s]![bin]!),
    height: ys[s]!(0) - ys[s]!(counts[s]![bin]!),
  });

  samples.forEach(({ tone }, s) => {
    const [floor, peak] = ys[s]!.range() as [number, number];
    const d = range(bins)
      .filter((bin) => counts[s]![bin]! > 0)
      .map((bin) => bar(s, bin))
      .map((b) =>
        rectangle({
          x: b.x + 0.3,
          y: floor,
          width: Math.max(0.4, b.width - 0.6),
          height: -Math.max(1, b.height),
        }),
      );
    add(frame.svg, "path", { "data-part": "bars", d: d.join(""), fill: frame.colour(tone ?? s) });
    const rules = [segment(left, floor, right, floor), segment(left, floor, left, peak)];
    for (const level of levels[s]!) {
      const y = ys[s]!(level);
      rules.push(segment(left - 4, y, left, y));
      addText(frame.svg, showNumber(level), left - 7, y, { anchor: "end", fill: soft });
    }
    add(frame.svg, "path", { d: rules.join(""), stroke: soft });
  });
  addGuides(frame, guides, box, x);

  explore(frame, box, {
    count: samples.length * bins,
    columns: bins,
    find: (px, py) => bandAt(py, top, step, samples.length) * bins + binOf(x.invert(px)),
    spot(index) {
      const [s, bin] = [Math.floor(index / bins), index % bins];
      const { name, values } = samples[s]!;
      const count = counts[s]![bin]!;
      const places = () => range(values.length).filter((i) => binOf(values[i]!) === bin);
      return {
        ...bar(s, bin),
        lines: [
          name,
          `${spec.x.title}: ${showOn(spec.x, edges[bin]!)} to ${showOn(spec.x, edges[bin + 1]!)}`,
          `${showNumber(count)} of ${showNumber(totals[s]!)} ${spec.items}`,
        ],
        pick: spec.onPick && count > 0 ? () => spec.onPick?.(s, places()) : undefined,
      };
    },
  });

  // Headings have a backing and come last, so that no line runs through them.
  const headings = add(frame.svg, "g", { "data-part": "headings", "pointer-events": "none" });
  const showHeadings = (cut?: number) => {
    headings.replaceChildren();
    samples.forEach(({ name, values, weights }, s) => {
      const write = (text: string, from: number) => {
        const y = top + s * step + 14;
        add(headings, "rect", {
          x: from - 2,
          y: y - 7,
          width: textWidth(text) + 4,
          height: 14,
          fill: paper,
        });
        addText(headings, text, from, y);
      };
      const count = ` (${showNumber(totals[s]!)})`;
      write(
        fitText(name, box.width - textWidth(count) - (cut === undefined ? 8 : 84)) + count,
        left + 4,
      );
      if (cut === undefined || totals[s] === 0) return;
      let above = 0;
      for (let i = 0; i < values.length; i++) if (values[i]! > cut) above += weights?.[i] ?? 1;
      const share = `${showShare(above / totals[s]!)} above`;
      write(share, right - textWidth(share));
    });
  };
  if (threshold) addSlider(frame, threshold, x, [top, top + height], showHeadings);
  else showHeadings();
  frame.svg.append(headings);
  return frame.finish();
}
