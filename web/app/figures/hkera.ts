import { bars } from "../../charts/bars.ts";
import type { Chart, Surface } from "../../charts/chart.ts";
import { BLUE, RED } from "../../charts/frame/theme.ts";
import { type Wheel, wheel } from "../../charts/wheel.ts";
import type { Result } from "../../engine/result.ts";
import { type Figure, figureOf, menuOf } from "./figure.ts";
import { matrixOf, type Rows, rowsOf, summaryNumber } from "./tables.ts";

const FACTORS: Record<string, string> = {
  S: "stableness",
  C: "co-expression",
  D: "dispersion",
  R: "rank keeping",
};
const KEY =
  "S is stableness, C co-expression, D dispersion and R how well a pair of genes keeps its order; + is high and − low.";

const codeOf = (factors: string) => factors.replaceAll("-", "−").replaceAll(" ", "");

function inWords(factors: string): string {
  const parts = [...factors.matchAll(/([SCDR])([+-])/g)];
  return parts
    .map(([, letter, sign]) => `${sign === "+" ? "high" : "low"} ${FACTORS[letter!]}`)
    .join(", ");
}

function attributeWheel(surface: Surface, means: Rows, series: Wheel["series"]): Chart {
  const factors = means.texts("factors");
  return wheel(surface, {
    label: "Wheel of HKera's 16 attributes",
    spokes: means
      .texts("attribute")
      .map((name, i) => ({ name, code: codeOf(factors[i]!), meaning: inWords(factors[i]!) })),
    series,
    axis: { title: "Share of the 16 attributes (by area)", unit: "share" },
  });
}

const examples = (means: Rows): Wheel["series"] => [
  { name: "Housekeeping examples", values: means.numbers("hk_examples"), tone: BLUE },
  { name: "Tissue-specific examples", values: means.numbers("ts_examples"), tone: RED },
];

export function meanAttributes(result: Result): Figure[] {
  const words = {
    id: "attribute-wheel",
    title: "Attribute wheel",
    caption: `The mean of the 16 attributes from which HKera learns, as GeneWinnow reconstructs them. ${KEY}`,
  };
  const menu = menuOf("Genes", ["training examples", "all, by class"]);
  return figureOf(
    rowsOf(result, "attribute_means"),
    { ...words, menus: [menu] },
    (means, context) => {
      const classes: Wheel["series"] = [
        { name: "Housekeeping", values: means.numbers("housekeeping"), tone: BLUE },
        { name: "Intermediate", values: means.numbers("intermediate"), tone: "muted" },
        { name: "Tissue-specific", values: means.numbers("tissue_specific"), tone: RED },
      ];
      return attributeWheel(context, means, menu.chosen === 0 ? examples(means) : classes);
    },
  );
}

export function geneAttributes(result: Result, gene: string): Figure[] {
  const words = {
    id: "gene-attributes",
    title: "HKera's attributes",
    caption: `${gene} beside the mean of each kind of training example. ${KEY}`,
  };
  const means = rowsOf(result, "attribute_means");
  const row = rowsOf(result, "attributes")?.texts("gene").indexOf(gene) ?? -1;
  return figureOf(row >= 0 && means, words, (means, context) => {
    const { columns, at } = matrixOf(result, "attributes");
    const own = { name: gene, values: columns.map((_, k) => at(row, k)), tone: "ink" } as const;
    return attributeWheel(context, means, examples(means).toSpliced(1, 0, own));
  });
}

export function attributeImportance(result: Result): Figure[] {
  const words = {
    id: "attribute-importance",
    title: "Attribute importance",
    caption: `HKera's cross-validated accuracy without each attribute, ± 1 SD over the folds. An attribute matters if its dot falls well short of the dashed line. ${KEY}`,
  };
  return figureOf(rowsOf(result, "importance"), words, (rows, context) => {
    const factors = rows.texts("factors");
    return bars(context, {
      label: "Dots of the accuracy without each attribute",
      rows: rows.texts("attribute").map((name, i) => `${name} ${codeOf(factors[i]!)}`),
      rowTitle: "Attribute left out",
      panels: [
        {
          axis: { title: "Accuracy on held-out examples", unit: "share" },
          as: "dots",
          series: [
            {
              values: rows.numbers("test_accuracy"),
              spread: rows.spread("test_accuracy", "test_sd", "± 1 SD"),
            },
          ],
          guides: [{ name: "With all 16", at: summaryNumber(result, "hkera_cv_accuracy") }],
        },
      ],
      describe: (row) => [inWords(factors[row]!)],
    });
  });
}
