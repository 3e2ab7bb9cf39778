import { range } from "d3";
import type { Chart, Surface } from "./chart.ts";
import { explore } from "./frame/explore.ts";
import { type Described, Frame } from "./frame/frame.ts";
import { addLegend, DASHES } from "./frame/legend.ts";
import { add, clamp, disc, rounded, SCREEN_ONLY, set } from "./frame/svg.ts";
import { addText, fitNames, fitText, showNumber, widest } from "./frame/text.ts";
import { BLUE, RED, type Tone } from "./frame/theme.ts";
import {
  type Edge,
  layOutNetwork,
  LEAST_NAMED_STEP,
  type NetworkLayout,
} from "./network-layout.ts";

export interface Network extends Described {
  /** Those that come first stand on the left. Edges count the nodes through all groups. */
  groups: { name: string; tone: Tone; nodes: string[] }[];
  edges: (Edge & { weight: number })[];
  /** What the two kinds of edge are called. */
  attracting: string;
  repelling: string;
}

const NARROWEST_TWO_SIDED = 560;
const MOST_NEIGHBOURS = 6;
const PADDING = 12;

/** An arc between nodes of one side, or an S between the sides. `gap` is the room for it. */
function curveOf({ places, height }: NetworkLayout, { from, to }: Edge, gap: number): string {
  const [a, b] = [places[from]!, places[to]!];
  const reach =
    a.side === b.side ? gap * (Math.abs(a.y - b.y) / height) ** 0.6 : Math.abs(a.x - b.x) / 2;
  const point = ({ x, y, side }: typeof a, out = 0) => `${rounded(x - side * out)},${rounded(y)}`;
  return `M${point(a)}C${point(a, reach)} ${point(b, reach)} ${point(b)}`;
}

/** Where rows are too tight, only some nodes are named, and no group. */
function addNames(
  frame: Frame,
  groups: Network["groups"],
  { cards, places, step }: NetworkLayout,
): void {
  const room = cards[0]!.width - 2 * PADDING;
  const write = (text: string, node: number, y: number, bold = false) => {
    const { x, side } = places[node]!;
    addText(frame.svg, text, x + side * PADDING, y, { anchor: side > 0 ? "start" : "end", bold });
  };
  const names = groups.flatMap(({ nodes }) => nodes);
  const stride = Math.ceil(LEAST_NAMED_STEP / step);
  const named = range(0, names.length, stride);
  fitNames(
    named.map((node) => names[node]!),
    room,
  ).forEach((text, n) => write(text, named[n]!, places[named[n]!]!.y));
  if (stride > 1) {
    frame.bottom = frame.addTitle(`1 in ${stride} named`, frame.width / 2, frame.bottom);
    return;
  }
  let first = 0;
  for (const { name, nodes } of groups) {
    // Bold letters are about a tenth wider.
    if (nodes.length > 1) write(fitText(name, room / 1.12), first, places[first]!.y - step, true);
    first += nodes.length;
  }
}

/** Groups of named nodes, joined by edges that attract (solid) or repel (dashed). */
export function network(surface: Surface, spec: Network): Chart {
  const frame = new Frame(surface, spec.label, 860);
  const { groups, edges } = spec;
  const nodes = groups.flatMap((group) => group.nodes.map((name) => ({ name, group })));
  addLegend(frame, [
    { name: spec.attracting, tone: RED, mark: "line" },
    { name: spec.repelling, tone: BLUE, mark: "dashes" },
  ]);

  const isTwoSided = frame.width >= NARROWEST_TWO_SIDED && groups.length > 1;
  const longest = widest([...nodes, ...groups].map(({ name }) => name)) * 1.12 + 2 * PADDING + 2;
  const cardWidth = Math.min(longest, frame.width * (isTwoSided ? 0.34 : 0.64));
  const area = { x: 2, y: frame.bottom + 4, width: frame.width - 4 };
  const layout = layOutNetwork(
    groups.map((group) => group.nodes.length),
    edges,
    area,
    cardWidth,
    isTwoSided,
  );
  const { cards, places, step, height } = layout;
  frame.bottom = area.y + height + 4;

  cards.forEach((card, g) =>
    add(frame.svg, "rect", {
      ...card,
      "data-part": "group",
      rx: Math.min(7, step / 2),
      fill: frame.colour(groups[g]!.tone),
      "fill-opacity": 0.14,
    }),
  );
  const gap = isTwoSided ? (area.width - 2 * cardWidth) * 0.7 : (area.width - cardWidth) * 1.3;
  const curves = edges.map((edge) => curveOf(layout, edge, gap));
  const isDense = edges.length > 300;
  const web = add(frame.svg, "g", {
    "data-part": "edges",
    fill: "none",
    "stroke-width": isDense ? 0.4 : 1.5,
    "stroke-opacity": isDense ? 0.4 : 0.85,
  });
  for (const repels of [false, true])
    add(web, "path", {
      d: curves.filter((_, e) => edges[e]!.repels === repels).join(""),
      stroke: frame.colour(repels ? BLUE : RED),
      "stroke-dasharray": repels && !isDense ? DASHES : undefined,
    });
  const lit = add(frame.svg, "path", {
    ...SCREEN_ONLY,
    fill: "none",
    stroke: frame.theme.ink,
    "stroke-width": 2,
  });
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const dots = [...linked].map((node) =>
    disc(places[node]!.x, places[node]!.y, clamp(step / 5, 1, 4)),
  );
  add(frame.svg, "path", { d: dots.join("") });
  addNames(frame, groups, layout);

  const touches = (e: number, node: number) => edges[e]!.from === node || edges[e]!.to === node;
  explore(
    frame,
    { ...area, height },
    {
      count: nodes.length,
      find: (x, y) =>
        places.findIndex(
          (place) => Math.abs(place.y - y) <= step / 2 && (x - place.x) * place.side > -PADDING,
        ),
      onVisit: (node) => set(lit, { d: curves.filter((_, e) => touches(e, node)).join("") }),
      spot(node) {
        const { name, group } = nodes[node]!;
        const links = edges
          .filter((_, e) => touches(e, node))
          .map(({ from, to, weight }) => `${nodes[from + to - node]!.name}: ${showNumber(weight)}`);
        if (links.length > MOST_NEIGHBOURS)
          links.splice(MOST_NEIGHBOURS, Infinity, `and ${links.length - MOST_NEIGHBOURS} more`);
        return { ...places[node]!, lines: [name, `Group: ${group.name}`, ...links] };
      },
    },
  );
  return frame.finish();
}
