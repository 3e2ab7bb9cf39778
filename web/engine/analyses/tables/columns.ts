import type { ColumnDescription } from "../../description.ts";

type Columns = Record<string, ColumnDescription>;

export const gene = { gene: ["Gene"] } as const satisfies Columns;
export const tissue = { tissue: ["Tissue"] } as const satisfies Columns;
export const sample = { column: ["Sample"] } as const satisfies Columns;
export const pathway = { pathway: ["Pathway"] } as const satisfies Columns;
export const method = { method: ["Method"] } as const satisfies Columns;
export const list = { list: ["List"] } as const satisfies Columns;

export const tau = {
  tau: ["Tau", "0 for the same level everywhere, 1 for a single tissue."],
} as const satisfies Columns;

export const rocRates = {
  fpr: ["False positive rate"],
  tpr: ["True positive rate"],
} as const satisfies Columns;

export const auc = {
  auc: ["AUC", "The area under the ROC curve: 0.5 by chance, 1 at best."],
} as const satisfies Columns;

export const hitRates = {
  sensitivity: ["Sensitivity", "The share of the known genes that are called."],
  specificity: ["Specificity", "The share of the other genes that are not."],
} as const satisfies Columns;

export const measuredAndPredicted = {
  ...gene,
  ...sample,
  measured: ["Measured", "Log2 fold change."],
  predicted: ["Predicted", "Log2 fold change."],
} as const satisfies Columns;
