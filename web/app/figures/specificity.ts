import { range } from "d3";
import { bars } from "../../charts/bars.ts";
import { BLUE, GREEN, RED } from "../../charts/frame/theme.ts";
import { scatter } from "../../charts/scatter.ts";
import { upSet } from "../../charts/upset.ts";
import type { Result } from "../../engine/result.ts";
import { chosen, type Figure, figureOf, GENE_HINT, geneLinks, menuOf } from "./figure.ts";
import { intersections } from "./intersections.ts";
import { rowsOf, summaryNumber } from "./tables.ts";

const METHODS: Record<string, string> = {
  schug: "Schug's Q",
  roku: "ROKU",
  specond: "SpeCond",
  hpa: "Protein Atlas",
};
const methodsOf = (result: Result) => rowsOf(result, "counts")!.distinct("method");

export function callsByTissue(result: Result): Figure[] {
  const words = {
    id: "calls-by-tissue",
    title: "Calls by tissue",
    caption: "How many genes the method calls raised, or lowered, in each tissue.",
    hint: "Click a bar to select the raised ones.",
  };
  const methods = methodsOf(result);
  const menu = menuOf(
    "Method",
    methods.map((method) => METHODS[method]!),
  );
  return figureOf(rowsOf(result, "counts"), { ...words, menus: [menu] }, (counts, context) => {
    const method = methods[menu.chosen]!;
    const rows = counts.where("method", method).sortedBy("up", -1);
    const tissues = rows.texts("tissue");
    const panel = (title: string, column: string, tone: number) => ({
      axis: { title, unit: "count" } as const,
      series: [{ values: rows.numbers(column), tone }],
    });
    const hasLowered = rows.numbers("down").some((count) => count > 0);
    return bars(context, {
      label: `Bars of the genes that ${chosen(menu)} calls in each tissue`,
      rows: tissues,
      rowTitle: "Tissue",
      panels: [
        panel("Genes raised", "up", RED),
        ...(hasLowered ? [panel("Genes lowered", "down", BLUE)] : []),
      ],
      onPick(row) {
        const calls = rowsOf(result, "calls")
          ?.where("tissue", tissues[row]!)
          .where("method", method);
        context.onSelect(calls?.where("direction", "up").texts("gene") ?? []);
      },
    });
  });
}

export function callAgreement(result: Result): Figure[] {
  const words = {
    id: "method-agreement",
    title: "Agreement",
    caption:
      "How many genes each combination of methods, and no other, calls raised in some tissue.",
    hint: "Click a bar to select them.",
  };
  const methods = methodsOf(result);
  const sizes = methods.map((method) => summaryNumber(result, `${method}_genes`));
  return figureOf(
    methods.length > 1 && sizes.some(Boolean) && rowsOf(result, "genes"),
    words,
    (genes, context) => {
      const tissues = methods.map((method) => genes.numbers(`${method}_tissues`));
      const keys = range(genes.count).map((i) =>
        range(methods.length)
          .filter((m) => tissues[m]![i]! > 0)
          .join(""),
      );
      const parts = intersections(genes.texts("gene"), keys, context, (key) =>
        Array.from(key, Number),
      );
      return upSet(context, {
        label: "UpSet plot of the genes that each method calls",
        items: "genes",
        setTitle: "Method",
        sets: methods.map((method, m) => ({ name: METHODS[method]!, size: sizes[m]! })),
        parts: parts.filter(({ sets }) => sets.length > 0),
      });
    },
  );
}

export function entropyAgainstTau(result: Result): Figure[] {
  const words = {
    id: "entropy-against-tau",
    title: "Entropy against tau",
    caption:
      "Two measures of how few tissues express a gene: the specific ones lie at the bottom right.",
    hint: GENE_HINT,
  };
  const genes = rowsOf(result, "genes");
  return figureOf(genes?.has("entropy") && genes, words, (genes, context) => {
    const classes = genes.has("hpa_class") ? genes.texts("hpa_class") : [];
    const kinds = ["enhanced", "group enriched", "enriched"];
    return scatter(context, {
      ...geneLinks(context, genes.texts("gene")),
      label: "Scatter plot of each gene's entropy against tau",
      x: { title: "Tau", domain: [0, 1] },
      y: { title: "Entropy (bits)", fromZero: true },
      xs: genes.numbers("tau"),
      ys: genes.numbers("entropy"),
      kinds: [
        { name: classes.length > 0 ? "Other genes" : "Gene", tone: "muted" },
        { name: "Enhanced", tone: BLUE },
        { name: "Group enriched", tone: GREEN },
        { name: "Enriched", tone: RED },
      ],
      kindOf: (i) => 1 + kinds.indexOf(classes[i]!),
    });
  });
}
