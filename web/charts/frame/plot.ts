import { addXAxis, addYAxis, type Axis, type Scale, scaleFor, type Values } from "./axes.ts";
import type { Frame } from "./frame.ts";
import { addGuides, type Guide, guideKeys, guideValues } from "./guides.ts";
import { addLegend, addSideLegend, type Key } from "./legend.ts";
import { type Box, clamp } from "./svg.ts";

export interface Plane {
  x: Axis;
  y: Axis;
  guides?: Guide[];
  /** For two axes of one kind, where the diagonal has meaning. */
  square?: boolean;
}

export interface Plot {
  box: Box;
  x: Scale;
  y: Scale;
}

export interface Contents {
  xs: Values[];
  ys: Values[];
  keys: Key[];
  /** The height of a strip to keep free above the x axis. */
  footer?: number;
}

const Y_AXIS_ROOM = 70;
const LEGEND_ROOM = 190;
const LONGEST_SIDE = 480;

export function widestFor({ square }: Plane): number {
  return square ? Y_AXIS_ROOM + LONGEST_SIDE + LEGEND_ROOM + 60 : Infinity;
}

/** Two axes round the data, with their guides and the legend. */
export function addPlot(frame: Frame, plane: Plane, contents: Contents): Plot {
  const { xs, ys, footer = 0 } = contents;
  const side = clamp(frame.width - Y_AXIS_ROOM, 200, LONGEST_SIDE);
  const height = plane.square ? side : clamp(frame.width * 0.45, 230, 400);
  const right = Math.min(frame.width - 16, plane.square ? side + Y_AXIS_ROOM - 16 : Infinity);
  const keys = [...contents.keys, ...guideKeys(plane.guides)];
  if (frame.width - right >= LEGEND_ROOM)
    addSideLegend(frame, keys, { x: right + 20, y: frame.bottom + 14 });
  else addLegend(frame, keys);

  const top = frame.bottom + 8;
  const x = scaleFor(plane.x, [...xs, guideValues(plane.guides, "x")]);
  const y = scaleFor(plane.y, [...ys, guideValues(plane.guides, "y")]).range([top + height, top]);
  const left = addYAxis(frame, plane.y, y, right);
  const box = { x: left, y: top, width: right - left, height };
  x.range([left, right]);
  frame.bottom = addXAxis(frame, plane.x, x, { ...box, height: height + footer });
  addGuides(frame, plane.guides, box, x, y);
  return { box, x, y };
}
