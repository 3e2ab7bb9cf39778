import type { ColumnDescription, TableDescription, TableDescriptions } from "../../description.ts";
import { gene, measuredAndPredicted, method, pathway, sample } from "./columns.ts";

const SHOWN_COMPONENTS = 20;

const coverage = {
  ...pathway,
  size: ["Size", "All of the pathway's genes."],
  panel_genes: ["Panel genes"],
  share: ["Share", "Panel genes over size."],
} as const;

const measures = {
  relative_error: [
    "Relative error",
    "Squared error over squared change. Predicting no change scores 1.",
  ],
  pearson: ["Correlation", "Of predicted with measured values, pooled."],
  mean_pearson: ["Mean correlation", "The same in each comparison, averaged."],
  mse: ["Squared error", "Its mean."],
  concordance: ["Concordance", "How often both agree on up, down or neither."],
  significance_overlap: ["Top overlap", "How much of their top 1% both share."],
} as const;

const ranges = Object.entries(measures).flatMap(
  ([name, [heading]]): [string, ColumnDescription][] => [
    [`${name}_min`, [`${heading}, least`]],
    [`${name}_max`, [`${heading}, most`]],
  ],
);

function accuracy(title: string): TableDescription {
  return {
    title,
    help: "Each method on held-out data. The least and the most are over the folds, or over the random panels.",
    columns: {
      ...method,
      size: ["Panel size"],
      level: ["Level", "Whether genes or pathways' enrichment scores are compared."],
      ...measures,
      ...Object.fromEntries(ranges),
      tested_on: ["Tested on"],
    },
  };
}

export const selectTables: TableDescriptions = {
  panel: {
    title: "Panel",
    help: "Each gene, why it was picked, and two substitutes in case its probe fails.",
    columns: {
      ...gene,
      reason: ["Reason"],
      order: ["Order"],
      source: ["Picked for", "The data, a pathway or your nomination."],
      stands_for: ["Stands for", "How many genes follow it more closely than any other pick."],
      substitute_1: ["Substitute 1"],
      substitute_1_r: ["Correlation 1", "Of the first substitute with the gene."],
      substitute_2: ["Substitute 2"],
      substitute_2_r: ["Correlation 2", "Of the second."],
      variance_explained: ["Variance explained", "The share that it adds, in the training data."],
      cumulative_variance: ["Cumulative variance", "The same with the genes before it."],
    },
  },
  scores: {
    title: "Importance scores",
    help: "The paper's scores of each gene.",
    columns: {
      ...gene,
      dis: ["DIS", "Diversity importance."],
      cis: ["CIS", "Co-expression importance."],
      ois: ["OIS", "Overall importance, by which genes are picked."],
    },
  },
  components: {
    title: "Principal components",
    help: "Each component's share of the variance.",
    columns: { component: ["Component"], share: ["Share"], cumulative: ["Cumulative"] },
  },
  comparisons: {
    title: "Clustered comparisons",
    help: `Each comparison's cluster, fold and scores on the first ${SHOWN_COMPONENTS} components.`,
    columns: {
      ...sample,
      cluster: ["Cluster"],
      fold: ["Fold"],
      ...Object.fromEntries(
        Array.from({ length: SHOWN_COMPONENTS }, (_, i) => [
          `pc${i + 1}`,
          [`PC ${i + 1}`] as const,
        ]),
      ),
    },
  },
  coverage: {
    title: "Pathway coverage",
    help: "How many panel genes each pathway has.",
    columns: {
      ...coverage,
      in_matrix: ["In the matrix"],
      panel_genes_before: ["Panel genes before", "In a panel that ignores the pathways."],
    },
  },
};

export const sizesTables: TableDescriptions = { curve: accuracy("Error against size") };

export const evaluateTables: TableDescriptions = {
  metrics: accuracy("Accuracy"),
  coverage: {
    title: "Pathway coverage",
    help: "How well each method's panels cover the pathways.",
    columns: {
      ...method,
      pathways: ["Pathways"],
      covered: ["Covered"],
      covered_min: ["Covered, least"],
      covered_max: ["Covered, most"],
      mean_coverage: ["Mean coverage", "The share of a pathway's genes that are on the panel."],
      median_coverage: ["Median coverage"],
      mean_multiplicity: ["Multiplicity", "In how many pathways a panel gene lies, if in any."],
    },
  },
  pathway_recall: {
    title: "Pathways found",
    help: "How many pathways the paper's rule calls in the observed and in the predicted data.",
    columns: {
      ...method,
      direction: ["Direction"],
      observed: ["Observed"],
      predicted: ["Predicted"],
      both: ["Both"],
      recall: ["Recall", "Both over observed."],
      precision: ["Precision", "Both over predicted."],
    },
  },
  predictions: {
    title: "Sample of predictions",
    help: "About 30,000 held-out values beside their predictions.",
    columns: measuredAndPredicted,
  },
  folds: {
    title: "Folds",
    help: "The model that was trained without each fold.",
    columns: {
      fold: ["Fold"],
      training_columns: ["Trained on"],
      held_out_columns: ["Held out"],
      penalty: ["Penalty"],
      taper: ["Taper"],
      weight_norm: ["Size of weights"],
    },
  },
  fold_panels: {
    title: "Each fold's panel",
    help: "The genes that were picked without each fold.",
    columns: { fold: ["Fold"], ...gene },
  },
};

export const coverageTables: TableDescriptions = {
  coverage: {
    title: "Pathway coverage",
    help: "Each pathway's panel genes.",
    columns: { ...coverage, genes: ["Genes"] },
  },
};
