import type { AnalysisDescription } from "../description.ts";
import { samplesInput, seedOption } from "./common.ts";
import {
  coverageOption,
  designInputs,
  designOptions,
  drawsOption,
  panelInput,
  pathwaysInput,
  regressionOption,
  ridgeOptions,
  testInputs,
} from "./panel-options.ts";
import { foldChangeInputs, foldChangeOptions, namingInputs, namingOptions } from "./preparation.ts";

const METRIC_COLUMNS =
  "Each method on held-out data. The relative_error is squared error over squared change, so predicting no change scores 1. pearson correlates predicted with measured values, concordance is how often they agree on up, down or neither, and significance_overlap how much of their top 1% they share. Each _min and _max is over the folds, or over the random panels.";

export const panelAnalyses = {
  select: {
    title: "Design a panel",
    question: "Which few genes should an assay measure?",
    inputs: { ...foldChangeInputs, ...designInputs },
    options: { ...designOptions, ...foldChangeOptions },
    tables: {
      panel: {
        title: "Panel",
        help: "Each gene and why it was picked, how many genes it stands_for, and two substitutes with their correlations. Variance explained is in the training data.",
      },
      scores: {
        title: "Importance scores",
        help: "Each gene's diversity (dis), co-expression (cis) and overall importance (ois).",
      },
      components: {
        title: "Principal components",
        help: "Each component's share of the variance.",
      },
      comparisons: {
        title: "Clustered comparisons",
        help: "Each comparison's cluster, fold and scores on the first 20 components.",
      },
      coverage: {
        title: "Pathway coverage",
        help: "How many panel genes each pathway has, and had before pathways were considered.",
      },
    },
  },
  sizes: {
    title: "Choose a panel size",
    question: "How much does each extra gene buy?",
    inputs: { ...foldChangeInputs, ...designInputs, ...testInputs },
    options: {
      ...designOptions,
      size: {
        ...designOptions.size,
        label: "Largest size",
        help: "The curve halves from here; by default a tenth of the genes, up to 1,000.",
      },
      points: {
        type: "integer",
        label: "Sizes",
        help: "How many sizes to try.",
        default: 5,
        min: 1,
        max: 12,
        advanced: true,
      },
      regression: regressionOption,
      ...ridgeOptions,
      draws: { ...drawsOption, default: 3 },
      ...foldChangeOptions,
    },
    tables: { curve: { title: "Error against size", help: METRIC_COLUMNS } },
  },
  evaluate: {
    title: "Evaluate a panel",
    question: "How well will a panel predict studies that it has not seen?",
    inputs: {
      ...foldChangeInputs,
      panel: {
        ...panelInput,
        help: "A panel to test as it is. Without one, panels of the given size are designed in each fold.",
      },
      ...designInputs,
      pathways: {
        ...pathwaysInput,
        help: "Gene sets for designed panels to cover, and for the pathway-level measures.",
      },
      ...testInputs,
    },
    options: {
      ...designOptions,
      regression: regressionOption,
      ...ridgeOptions,
      draws: { ...drawsOption, default: 20 },
      intervals: {
        type: "boolean",
        label: "Test the intervals",
        help: "Also count how often the 90% prediction intervals hold, which takes longer.",
        default: true,
        advanced: true,
      },
      ...foldChangeOptions,
    },
    tables: {
      metrics: { title: "Accuracy", help: METRIC_COLUMNS },
      coverage: {
        title: "Pathway coverage",
        help: "How many pathways each method's panels cover, what share of their genes, and in how many pathways a panel gene lies.",
      },
      pathway_recall: {
        title: "Pathways found",
        help: "How many pathways the paper's rule calls in the observed data, in the predicted data, and in both.",
      },
      predictions: {
        title: "Sample of predictions",
        help: "About 30,000 held-out values beside their predictions.",
      },
      folds: {
        title: "Folds",
        help: "Each fold's size, and its model's settings and size of weights.",
      },
      fold_panels: {
        title: "Each fold's panel",
        help: "The genes that were picked without each fold.",
      },
    },
  },
  coverage: {
    title: "Pathway coverage",
    question: "Which pathways does a panel cover?",
    inputs: {
      panel: { ...panelInput, required: true },
      pathways: { ...pathwaysInput, required: true },
      ...samplesInput,
      ...namingInputs,
    },
    options: { ...coverageOption, ...namingOptions, ...seedOption },
    tables: {
      coverage: {
        title: "Pathway coverage",
        help: "Each pathway's panel genes, and their share of its size.",
      },
    },
  },
} as const satisfies Record<string, AnalysisDescription>;
