import type { Chart, Surface } from "../../charts/chart.ts";
import { type Menu, withMenus } from "../../charts/menu.ts";
import type { OptionValue } from "../../engine/description.ts";

export interface FigureContext extends Surface {
  /** The genes selected in any figure or table. */
  selection: ReadonlySet<string>;
  /** The gene whose card is open. */
  gene?: string;
  /** The options that the user may move in a figure; by default all. */
  settable?: readonly string[];
  onGene(gene: string): void;
  /** Replaces the selection; an empty list clears it. */
  onSelect(genes: string[]): void;
  /** The user moved something that stands for one of the analysis's options. */
  onSetting(name: string, value: OptionValue): void;
}

export interface Figure {
  /** Embeds name a figure by its id, so an id never changes. */
  id: string;
  title: string;
  caption: string;
  /** How to work it, which a report leaves out. */
  hint?: string;
  /** What the user can choose above it. */
  menus?: Menu[];
  draw(context: FigureContext): Chart;
}

/** A figure of `data`, or none if the result lacks it. */
export function figureOf<Data>(
  data: Data | undefined | false,
  words: Omit<Figure, "draw">,
  draw: (data: Data, context: FigureContext) => Chart,
): Figure[] {
  if (!data) return [];
  const { menus } = words;
  const drawAll = (context: FigureContext) =>
    menus
      ? withMenus(context, menus, (surface) => draw(data, { ...context, ...surface }))
      : draw(data, context);
  return [{ ...words, draw: drawAll }];
}

export function menuOf(name: string, options: readonly string[] = [], first?: string): Menu {
  return { name, options, chosen: Math.max(0, options.indexOf(first ?? options[0]!)) };
}

export const namedInChart = (menu: Menu): Menu => ({ ...menu, isInChart: true });

export const chosen = (menu: Menu): string => menu.options[menu.chosen]!;

/** Carries the user's choices over to the figures of a result that was run again. */
export function keepChoices(figures: Figure[], earlier: readonly Figure[]): void {
  for (const { id, menus = [] } of figures) {
    const before = earlier.find((figure) => figure.id === id)?.menus;
    for (const menu of menus) {
      const twin = before?.find(({ name }) => name === menu.name);
      if (twin && menu.options.includes(chosen(twin)))
        menu.chosen = menu.options.indexOf(chosen(twin));
    }
  }
}

export const GENE_HINT = "Click a gene to open its card, or drag a box to select many.";

export interface GeneLinks {
  name: (mark: number) => string;
  isSelected: (mark: number) => boolean;
  onPick: (mark: number) => void;
  onBrush: (marks: number[]) => void;
}

/** Ties marks that stand for genes to the selection and the gene card. */
export function geneLinks(context: FigureContext, genes: readonly string[]): GeneLinks {
  return {
    name: (mark) => genes[mark]!,
    isSelected: (mark) => context.selection.has(genes[mark]!) || genes[mark] === context.gene,
    onPick: (mark) => context.onGene(genes[mark]!),
    onBrush: (marks) => context.onSelect([...new Set(marks.map((mark) => genes[mark]!))]),
  };
}
