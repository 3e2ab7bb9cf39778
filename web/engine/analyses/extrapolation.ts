import type { AnalysisDescription } from "../description.ts";
import {
  panelInput,
  pathwaysInput,
  pathwaySizeOptions,
  regressionOption,
  ridgeOptions,
} from "./panel-options.ts";
import { foldChangeInputs, foldChangeOptions } from "./preparation.ts";
import { extrapolateTables, gseaTables, trainTables } from "./tables/extrapolation.ts";

export const extrapolationAnalyses = {
  train: {
    title: "Train a model",
    question: "How do the other genes follow a panel's?",
    inputs: { ...foldChangeInputs, panel: { ...panelInput, required: true } },
    options: {
      description: {
        type: "text",
        label: "Description",
        help: "Stored in the model for its users: the tissue, platform and source of the data.",
      },
      species: {
        type: "text",
        label: "Species",
        help: "Stored in the model; by default guessed from the gene names.",
        advanced: true,
      },
      method: regressionOption,
      ...ridgeOptions,
      ...foldChangeOptions,
    },
    tables: trainTables,
  },
  extrapolate: {
    title: "Extrapolate",
    question: "What did all the other genes do?",
    inputs: {
      ...foldChangeInputs,
      matrix: {
        ...foldChangeInputs.matrix,
        label: "Panel data",
        help: "The panel genes' log2 fold changes, or their counts with a sample sheet.",
      },
      model: {
        kind: "model",
        label: "Model",
        help: "A .gwm file, trained for this panel on data like yours.",
        required: true,
      },
      pathways: { ...pathwaysInput, help: "Gene sets to score and call in each column." },
    },
    options: {
      rule: {
        type: "choice",
        label: "Pathway rule",
        help: "The paper's rule takes predicted genes as independent, and calls pathways even in noise.",
        choices: {
          shuffle: "Against shuffled values and controls",
          paper: "The paper's: ES and KS test",
        },
        default: "shuffle",
        paper: "paper",
        advanced: true,
      },
      fdr: {
        type: "number",
        label: "Pathway FDR",
        help: "The false discovery rate of each column's calls.",
        default: 0.05,
        min: 0.0001,
        max: 0.5,
        advanced: true,
      },
      leastEffect: {
        type: "number",
        label: "Least effect",
        help: "A called pathway's mean log2 fold change differs from all genes' by this much.",
        default: 0.1,
        min: 0,
        max: 5,
        advanced: true,
      },
      ...pathwaySizeOptions,
      ...foldChangeOptions,
    },
    tables: extrapolateTables,
  },
  gsea: {
    title: "Score pathways",
    question: "Which pathways lead the changes in measured whole-transcriptome data?",
    inputs: { ...foldChangeInputs, pathways: { ...pathwaysInput, required: true } },
    options: {
      rule: {
        type: "choice",
        label: "Calls",
        help: "The paper calls a pathway at a score beyond 0.5 and a KS p under 0.001.",
        choices: { none: "Scores only", paper: "The paper's rule" },
        default: "none",
        paper: "paper",
        advanced: true,
      },
      ...pathwaySizeOptions,
      ...foldChangeOptions,
    },
    tables: gseaTables,
  },
} as const satisfies Record<string, AnalysisDescription>;
