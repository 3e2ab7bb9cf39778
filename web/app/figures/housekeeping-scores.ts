import { range } from "d3";
import { bars } from "../../charts/bars.ts";
import { distributions, type Sample } from "../../charts/distributions.ts";
import type { Axis } from "../../charts/frame/axes.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { BLUE, GREEN, RED } from "../../charts/frame/theme.ts";
import { scatter } from "../../charts/scatter.ts";
import type { Result } from "../../engine/result.ts";
import {
  chosen,
  type Figure,
  figureOf,
  GENE_HINT,
  geneLinks,
  menuOf,
  namedInChart,
} from "./figure.ts";
import { matrixOf, type Rows, rowsOf, summaryNumber } from "./tables.ts";

const MOST_BENCHMARKS = 6;
/** These are levels, which span several powers of ten. */
const LEVELS = new Set(["exp", "rnaseq", "fpei"]);

/** The methods that could be run. */
export const methodsOf = (result: Result): Rows => rowsOf(result, "methods")!.where("needs", "");

/** Silent genes are only ranked last: their scores measure nothing. */
const expressedGenes = (result: Result): Rows =>
  rowsOf(result, "genes")!.where("class", (name) => name !== "not expressed");

function geneSets(
  result: Result,
  selection: ReadonlySet<string>,
): (Omit<Sample, "values"> & { genes: Rows })[] {
  const genes = expressedGenes(result);
  const among = (set: ReadonlySet<string>) => genes.where("gene", (gene) => set.has(gene));
  const benchmarks = rowsOf(result, "benchmark_genes");
  const lists = (benchmarks?.distinct("benchmark") ?? []).slice(0, MOST_BENCHMARKS).map((name) => ({
    name,
    genes: among(new Set(benchmarks!.where("benchmark", name).texts("gene"))),
    tone: GREEN,
  }));
  const sets: ReturnType<typeof geneSets> = [
    { name: "All expressed genes", genes, tone: "muted" },
    { name: "Housekeeping examples", genes: genes.where("training", "hk"), tone: BLUE },
    { name: "Tissue-specific examples", genes: genes.where("training", "ts"), tone: RED },
    ...lists,
    { name: "Selected genes", genes: among(selection), tone: "ink" },
  ];
  return sets.filter((set) => set.genes.count > 0);
}

export function scoreDistributions(result: Result): Figure[] {
  // HKera's line changes no table, but stays where it was left, for exports too.
  let hkeraLine = 0;
  const figure = (method: string, title: string, words: Omit<Figure, "draw">) =>
    figureOf(methodsOf(result).texts("method").includes(method), words, (_, context) => {
      const sets = geneSets(result, context.selection);
      const isSetting = method === "score";
      return distributions(context, {
        label: `Histograms of the ${title} in ${sets.length} sets of genes`,
        x: { title },
        items: "genes",
        samples: sets.map((set) => ({ ...set, values: set.genes.numbers(method) })),
        threshold: {
          name: "Score threshold",
          value: isSetting ? summaryNumber(result, "threshold") : hkeraLine,
          limits: [-20, 20],
          isFixed: isSetting && context.settable?.includes("threshold") === false,
          onChange: (value) =>
            isSetting ? context.onSetting("threshold", value) : (hkeraLine = value),
        },
        onPick: (set, places) => context.onSelect(sets[set]!.genes.pick(places).texts("gene")),
      });
    });
  return [
    ...figure("score", "Housekeeping score", {
      id: "score-distributions",
      title: "Scores",
      caption:
        "The housekeeping score in each set of genes. A gene above the threshold is housekeeping, unless it stands out in a few tissues. The score was trained on the examples, so they are no test of it.",
      hint: "Drag the threshold for a longer or surer list, or click a bar to select its genes.",
    }),
    ...figure("hkera", "HKera score", {
      id: "hkera-distributions",
      title: "HKera's scores",
      caption: "HKera's own score in each set of genes. HKera calls a gene housekeeping above 0. ",
      hint: "Drag the line to see what another threshold would call; the tables stay as they are.",
    }),
  ];
}

export function methodAgainstMethod(result: Result): Figure[] {
  const words = {
    id: "method-against-method",
    title: "Method against method",
    caption: "Each expressed gene by two methods, with their thresholds.",
    hint: GENE_HINT,
  };
  const methods = methodsOf(result);
  const labels = methods.texts("label");
  const menus = [menuOf("Across", labels, labels[1]), menuOf("Up", labels)].map(namedInChart);
  return figureOf(methods, { ...words, menus }, (_, context) => {
    const genes = expressedGenes(result);
    const [across, up] = menus.map((menu, i) => {
      const [name, rule] = [
        methods.texts("method")[menu.chosen]!,
        methods.texts("rule")[menu.chosen],
      ];
      const at = methods.numbers("threshold")[menu.chosen]!;
      const axis: Axis = { title: chosen(menu), kind: LEVELS.has(name) ? "symlog" : "linear" };
      const guide = {
        name: `${chosen(menu)} ${rule} ${showNumber(at)}`,
        at,
        axis: i === 0 ? "x" : "y",
      } as const;
      return { axis, guide, values: genes.numbers(name) };
    });
    const classes = genes.texts("class");
    const kinds = ["intermediate", "tissue-specific", "housekeeping"];
    return scatter(context, {
      ...geneLinks(context, genes.texts("gene")),
      label: `Scatter plot of ${up!.axis.title} against ${across!.axis.title}`,
      x: across!.axis,
      y: up!.axis,
      xs: across!.values,
      ys: up!.values,
      guides: [across!.guide, up!.guide],
      kinds: [
        { name: "Intermediate", tone: "muted" },
        { name: "Tissue-specific", tone: RED },
        { name: "Housekeeping", tone: BLUE },
      ],
      kindOf: (i) => kinds.indexOf(classes[i]!),
    });
  });
}

export function geneLevels(result: Result, gene: string): Figure[] {
  const words = {
    id: "gene-levels",
    title: "Level in each tissue",
    caption: `${gene} in each tissue, highest first. A housekeeping gene is high and even.`,
  };
  const { rows, columns, at } = matrixOf(result, "expression");
  const row = rows.indexOf(gene);
  return figureOf(row >= 0, words, (_, context) => {
    const order = range(columns.length).sort((a, b) => at(row, b) - at(row, a));
    return bars(context, {
      label: `Bars of ${gene} in each tissue`,
      rows: order.map((tissue) => columns[tissue]!),
      rowTitle: "Tissue",
      panels: [
        {
          axis: { title: "Expression (log2)" },
          series: [{ values: order.map((tissue) => at(row, tissue)) }],
        },
      ],
    });
  });
}
