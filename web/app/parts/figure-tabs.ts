import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Figure } from "../figures/figure.ts";
import "./figure-frame.ts";
import type { FigureFrame } from "./figure-frame.ts";
import { tabbed } from "./tab-strip.ts";

type Shown = Pick<FigureFrame, "theme" | "selection" | "gene" | "settable">;

/** One of `figures` under tabs: the one with this id, or else the first. */
export function figureTabs(
  figures: Figure[],
  id: string,
  choose: (id: string) => void,
  { theme, selection, gene, settable }: Shown,
): TemplateResult {
  const current = figures.find((figure) => figure.id === id) ?? figures[0]!;
  const frame = html`<gw-figure-frame
    .figure=${current}
    .theme=${theme}
    .selection=${selection}
    .gene=${gene}
    .settable=${settable}
  ></gw-figure-frame>`;
  return tabbed(
    { label: "Figures", tabs: figures, current, choose },
    html`${keyed(current.id, frame)}`,
  );
}
