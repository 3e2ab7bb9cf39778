import { bars } from "../../charts/bars.ts";
import { showNumber } from "../../charts/frame/text.ts";
import type { Result } from "../../engine/result.ts";
import { type Figure, figureOf } from "./figure.ts";
import { rocChart } from "./roc.ts";
import { rowsOf } from "./tables.ts";

export function validation(result: Result): Figure[] {
  const listWords = {
    id: "validation",
    title: "Lists",
    caption:
      "Sensitivity is the share of the gold standard that a list holds. Precision is the share of the list that is in the gold standard.",
  };
  const scoreWords = {
    id: "roc",
    title: "ROC curves",
    caption:
      "How well each score ranks the gold standard's genes above the others. A curve nearer the top left is better.",
  };
  return [
    ...figureOf(rowsOf(result, "validation")?.sortedBy("f1", -1), listWords, (lists, context) => {
      const panel = (title: string) => ({
        axis: { title, unit: "share" as const, domain: [0, 1] as [number, number] },
        series: [{ values: lists.numbers(title.toLowerCase()) }],
      });
      return bars(context, {
        label: "Bars of each list's sensitivity and precision",
        rows: lists.texts("list"),
        rowTitle: "List",
        panels: [panel("Sensitivity"), panel("Precision")],
        describe: (row) => [`F1: ${showNumber(lists.numbers("f1")[row]!)}`],
      });
    }),
    ...figureOf(rowsOf(result, "auc"), scoreWords, (areas, context) =>
      rocChart(
        context,
        areas.texts("score").map((name, i) => ({
          name,
          auc: areas.numbers("auc")[i]!,
          points: rowsOf(result, "roc")!.where("score", name),
        })),
      ),
    ),
  ];
}
