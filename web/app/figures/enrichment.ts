import { bars } from "../../charts/bars.ts";
import { notice } from "../../charts/frame/frame.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { BLUE } from "../../charts/frame/theme.ts";
import type { Result } from "../../engine/result.ts";
import { chosen, type Figure, figureOf, menuOf } from "./figure.ts";
import { rowsOf } from "./tables.ts";

const MOST_PATHWAYS = 20;

/** A p-value can be too small for a number. */
const strength = (p: number) => -Math.log10(Math.max(p, Number.MIN_VALUE));

export function enrichedPathways(result: Result): Figure[] {
  const words = {
    id: "enrichment",
    title: "Enriched pathways",
    caption: `The list's best pathways, up to ${MOST_PATHWAYS}, leaving out those that mostly repeat a better one.`,
    hint: "Click a bar to select the list's genes in that pathway.",
  };
  const lists = rowsOf(result, "lists");
  const menu = menuOf(
    "List",
    lists?.texts("list"),
    rowsOf(result, "enrichment")?.sortedBy("p").first(1).texts("list")[0],
  );
  const limit = Number(result.settings.fdr);
  return figureOf(lists, { ...words, menus: [menu] }, (_, context) => {
    const best = rowsOf(result, "enrichment")
      ?.where("list", chosen(menu))
      .where("folded_under", "")
      .first(MOST_PATHWAYS);
    if (!best?.count)
      return notice(context, "No pathway holds more of these genes than chance would give.");
    const [fdr, hits, sizes] = [best.numbers("fdr"), best.numbers("hits"), best.numbers("size")];
    return bars(context, {
      label: `Bars of the pathways enriched in ${chosen(menu)}`,
      rows: best.texts("pathway"),
      rowTitle: "Pathway",
      panels: [
        { axis: { title: "−log10 FDR" }, series: [{ values: fdr.map(strength) }] },
        ...(context.width < 560
          ? []
          : [{ axis: { title: "Fold enrichment" }, series: [{ values: best.numbers("fold") }] }]),
      ],
      kinds: [
        { name: `FDR at most ${showNumber(limit)}`, tone: BLUE },
        { name: "May be chance", tone: "muted" },
      ],
      kindOf: (row) => (fdr[row]! <= limit ? 0 : 1),
      describe: (row) => [
        `${showNumber(hits[row]!)} of its ${showNumber(sizes[row]!)} genes are on the list`,
      ],
      onPick: (row) => context.onSelect(best.texts("genes")[row]!.split(" ")),
    });
  });
}
