import type { TableDescription, TableDescriptions } from "../../description.ts";
import { gene, measuredAndPredicted, pathway, sample } from "./columns.ts";
import { doseTables } from "./data.ts";

const reliability = {
  ...gene,
  status: ["Status", "Measured or predicted."],
  r2: ["R²", "The share of its changes that the model predicts, on held-out data."],
  half_width: ["90% interval, ±", "How far a prediction is usually off at most, in log2."],
} as const;

const pathwayScores = {
  ...sample,
  ...pathway,
  es: ["Enrichment score", "GSEA's, from -1 to 1."],
  ks_p: ["KS p", "The paper's test, which takes genes for independent measurements."],
  call: ["Call", "Up, down or empty."],
} as const;

const runningSums: TableDescription = {
  title: "Running sums",
  help: "The enrichment curves of the six strongest pathways.",
  columns: {
    ...pathway,
    ...sample,
    ...gene,
    rank: ["Rank"],
    ranked: ["Genes ranked"],
    before: ["Sum before"],
    after: ["Sum after"],
  },
};

export const trainTables: TableDescriptions = {
  reliability: {
    title: "Each gene's reliability",
    help: "How well each gene is predicted. A measured gene's figures are for when it is missing.",
    columns: {
      ...reliability,
      rms_change: ["Usual change", "Its root mean square log2 fold change in the training data."],
    },
  },
};

export const extrapolateTables: TableDescriptions = {
  extrapolated: {
    title: "Fold changes",
    help: "Every gene's log2 fold change in each column. Measured values are unchanged.",
  },
  pathway_calls: {
    title: "Pathways",
    help: "Whether each pathway moved in each sample.",
    columns: {
      ...pathwayScores,
      effect: ["Effect", "Its genes' mean log2 fold change, less that of all genes."],
      p: ["p", "Of the effect, against shuffled measurements."],
      fdr: ["FDR", "The false discovery rate within the sample."],
      genes: ["Genes"],
      measured_genes: ["Measured genes"],
    },
  },
  ...doseTables,
  genes: {
    title: "Each gene's reliability",
    help: "How far to trust each gene, on average over the samples.",
    columns: reliability,
  },
  half_widths: {
    title: "90% intervals",
    help: "The true value lies within this of the prediction nine times in ten. It is 0 for measured values.",
  },
  columns: {
    title: "Fit of each column",
    help: "How well the model suits each sample.",
    columns: {
      ...sample,
      panel_genes: ["Panel genes", "How many were measured."],
      self_check_r2: ["Self-check R²", "Of those genes, each hidden and predicted from the rest."],
      interval_scale: ["Interval scale", "What the sample's intervals were multiplied by."],
      accuracy_lost: ["Accuracy lost", "The share of it that missing panel genes cost."],
    },
  },
  self_check: {
    title: "Hidden panel genes",
    help: "Up to 50,000 measured values, beside their predictions from the other panel genes.",
    columns: measuredAndPredicted,
  },
  running_sums: runningSums,
  outside_model: {
    title: "Measured genes outside the model",
    help: "Their log2 fold changes, unchanged.",
  },
};

export const gseaTables: TableDescriptions = {
  es: {
    title: "Enrichment scores",
    help: "Each pathway's GSEA score in each column, from -1 to 1.",
  },
  ks_p: {
    title: "KS p-values",
    help: "The Kolmogorov-Smirnov test of each pathway against the other genes, in each column.",
  },
  running_sums: runningSums,
  paper_calls: {
    title: "The paper's calls",
    help: "Each pathway that the paper's rule calls up or down in a column.",
    columns: pathwayScores,
  },
};
