import type { AnalysisDescription, OptionDescription } from "../description.ts";
import { falseDiscoveryRate } from "./common.ts";
import { leastLevelOption } from "./housekeeping.ts";
import { atlasInputs, atlasOptions } from "./preparation.ts";
import { specificityTables } from "./tables/tissues.ts";

export const commonOption = {
  common: {
    type: "choice",
    label: "Common signature",
    help: "How to find what a set of tissues has in common.",
    choices: { svd: "First singular vector", mean: "Mean" },
    default: "svd",
    advanced: true,
  },
} as const satisfies Record<string, OptionDescription>;

export const specificity = {
  title: "Other marker methods",
  question: "Which genes do Schug's Q, ROKU, SpeCond and the Human Protein Atlas classes pick out?",
  inputs: atlasInputs,
  options: {
    method: {
      type: "choice",
      label: "Method",
      help: "Which to run. SpeCond takes most of the time.",
      choices: {
        all: "All four",
        schug: "Schug's entropy and Q",
        roku: "ROKU",
        specond: "SpeCond",
        hpa: "Human Protein Atlas classes",
      },
      default: "all",
    },
    input: {
      type: "choice",
      label: "Input",
      help: "Whether to remove the signature that all tissues share first.",
      choices: { raw: "Raw levels", adjusted: "Adjusted signatures" },
      default: "raw",
    },
    positive: {
      type: "choice",
      label: "Adjusted levels",
      help: "How adjusted input is made positive for Schug's Q and the Protein Atlas classes.",
      choices: { levels: "Back on each gene's level", sigmoid: "Sigmoid" },
      default: "levels",
      paper: "sigmoid",
      advanced: true,
    },
    q: {
      type: "number",
      label: "Largest Q",
      help: "By default 7 bits, less under 26 tissues; on the sigmoid, what makes as many calls.",
      min: 0,
      max: 100,
      advanced: true,
    },
    outliers: {
      type: "number",
      label: "ROKU's outliers",
      help: "The largest share of tissues in which a gene can be an outlier.",
      default: 0.25,
      min: 0,
      max: 0.5,
      advanced: true,
    },
    fdr: {
      ...falseDiscoveryRate,
      label: "SpeCond's false discovery rate",
      help: "The share of its calls that may be chance.",
    },
    fold: {
      type: "number",
      label: "Protein Atlas fold change",
      help: "How many times higher an enriched or enhanced gene is.",
      default: 5,
      min: 1.1,
      max: 1000,
      advanced: true,
    },
    ...leastLevelOption,
    ...commonOption,
    ...atlasOptions,
  },
  tables: specificityTables,
} as const satisfies AnalysisDescription;
