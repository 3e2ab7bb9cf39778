import { BLUE, RED } from "../../charts/frame/theme.ts";
import { lines } from "../../charts/lines.ts";
import { upSet } from "../../charts/upset.ts";
import type { Result } from "../../engine/result.ts";
import { chosen, type Figure, figureOf, menuOf } from "./figure.ts";
import { methodsOf } from "./housekeeping-scores.ts";
import { intersections } from "./intersections.ts";
import { rocChart } from "./roc.ts";
import { rowsOf } from "./tables.ts";

const labelOf = (result: Result, method: string) =>
  methodsOf(result).where("method", method).texts("label")[0]!;

export function benchmarkRoc(result: Result): Figure[] {
  const words = {
    id: "roc",
    title: "ROC curves",
    caption: `How well each method tells a benchmark's genes from ${String(result.summary.roc_negatives)}. A curve nearer the top left is better. Training genes are left out.`,
  };
  const areas = rowsOf(result, "auc");
  const menu = menuOf("Benchmark", areas?.distinct("benchmark"));
  return figureOf(areas, { ...words, menus: [menu] }, (areas, context) => {
    const points = rowsOf(result, "roc")!.where("benchmark", chosen(menu));
    const methods = areas.where("benchmark", chosen(menu));
    const curves = methods.texts("method").map((method, i) => ({
      name: labelOf(result, method),
      auc: methods.numbers("auc")[i]!,
      points: points.where("method", method),
    }));
    return rocChart(context, curves);
  });
}

export function crossCoverage(result: Result): Figure[] {
  const words = {
    id: "cross-coverage",
    title: "Cross-coverage",
    caption:
      "As the threshold rises, more of the genes called are in the benchmark, and less of the benchmark is called. Dashed lines show as many genes drawn at random.",
  };
  const coverage = rowsOf(result, "cross_coverage");
  const methods = coverage?.distinct("method") ?? [];
  const benchmark = menuOf("Benchmark", coverage?.distinct("benchmark"));
  const method = menuOf(
    "Method",
    methods.map((name) => labelOf(result, name)),
  );
  return figureOf(coverage, { ...words, menus: [benchmark, method] }, (coverage, context) => {
    const rows = coverage
      .where("benchmark", chosen(benchmark))
      .where("method", methods[method.chosen]!);
    const pair = (name: string, column: string, tone: number) => [
      { name, xs: rows.numbers("threshold"), ys: rows.numbers(column), tone },
      {
        name: `${name}, at random`,
        xs: rows.numbers("threshold"),
        ys: rows.numbers(`random_${column}`),
        tone,
        dashed: true,
      },
    ];
    return lines(context, {
      label: "Lines of coverage against the threshold",
      x: { title: `Threshold (${chosen(method)})` },
      y: { title: "Share", unit: "share", domain: [0, 1] },
      lines: [
        ...pair("Called genes in the benchmark", "precision", BLUE),
        ...pair("Benchmark genes called", "recall", RED),
      ],
    });
  });
}

export function methodAgreement(result: Result): Figure[] {
  const words = {
    id: "method-agreement",
    title: "Agreement",
    caption: "How many genes each combination of methods, and no other, calls housekeeping.",
    hint: "Click a bar to select its genes.",
  };
  const genes = rowsOf(result, "genes")!.where("called_by", (methods) => methods !== "");
  return figureOf(genes.count > 0, words, (_, context) => {
    const methods = methodsOf(result);
    const [names, sizes] = [methods.texts("method"), methods.numbers("called")];
    return upSet(context, {
      label: "UpSet plot of the genes that each method calls housekeeping",
      items: "genes",
      setTitle: "Method",
      sets: methods.texts("label").map((name, i) => ({ name, size: sizes[i]! })),
      parts: intersections(genes.texts("gene"), genes.texts("called_by"), context, (key) =>
        key.split(", ").map((name) => names.indexOf(name)),
      ),
    });
  });
}
