import type { AnalysisDescription, InputDescription, OptionDescription } from "../description.ts";
import { atlasInputs, atlasOptions } from "./preparation.ts";
import { housekeepingTables, referenceTables } from "./tables/housekeeping.ts";

const examplesInput = {
  hk: {
    kind: "list",
    label: "Housekeeping examples",
    help: "Genes to train on, instead of the built-in core machinery of human, mouse and rat.",
    advanced: true,
  },
} as const satisfies Record<string, InputDescription>;

export const leastLevelOption = {
  leastLevel: {
    type: "number",
    label: "Least level",
    help: "A gene under this linear level in every tissue is not expressed.",
    default: 1,
    min: 0,
    max: 1e9,
    advanced: true,
  },
} as const satisfies Record<string, OptionDescription>;

const level = { type: "number", min: 0, max: 1e9, advanced: true } as const;
const share = { type: "number", min: 0, max: 1, advanced: true } as const;

const housekeeping = {
  title: "Housekeeping genes",
  question: "Which genes does every tissue need, and which belong to a few?",
  inputs: {
    ...atlasInputs,
    benchmarks: {
      kind: "sets",
      label: "Benchmark lists",
      help: "Known housekeeping genes by which to judge each method: one list, or a GMT of several.",
    },
    ...examplesInput,
    ts: {
      kind: "list",
      label: "Tissue-specific examples",
      help: "Genes to train on, instead of those that stand out in one tissue of the matrix.",
      advanced: true,
    },
    detection: {
      kind: "matrix",
      label: "Detection p-values",
      help: "For PCall and FPEI: a p-value for each gene and sample of the matrix.",
      advanced: true,
    },
    properties: {
      kind: "table",
      label: "Gene properties",
      help: "For Phy: genes in the first column, and numbers such as intron length in the others.",
      advanced: true,
    },
  },
  options: {
    threshold: {
      type: "number",
      label: "Score threshold",
      help: "A housekeeping gene scores above this. Raise it for a shorter, surer list.",
      default: 0,
      min: -20,
      max: 20,
    },
    importance: {
      type: "boolean",
      label: "Attribute importance",
      help: "Also train HKera without each of its 16 attributes in turn.",
      default: false,
      paper: true,
      advanced: true,
    },
    negatives: {
      type: "choice",
      label: "ROC negatives",
      help: "What a benchmark's genes are set against. Tissue-specific genes are the easier test.",
      choices: { others: "All other genes", ts: "Tissue-specific genes" },
      default: "others",
      paper: "ts",
      advanced: true,
    },
    kernel: {
      type: "choice",
      label: "HKera's kernel",
      help: "The shape of the boundary that the support vector machine draws.",
      choices: { rbf: "Radial", linear: "Linear" },
      default: "rbf",
      advanced: true,
    },
    ...leastLevelOption,
    expLevel: {
      ...level,
      label: "Exp level",
      help: "What 97% of tissues must reach; by default the upper quartile of genes' median levels.",
      paper: 200,
    },
    fpeiLevel: {
      ...level,
      label: "FPEI level",
      help: "What 97% of tissues must exceed; by default half of that quartile.",
      paper: 100,
    },
    rnaseqLevel: {
      ...level,
      label: "RNA-seq level",
      help: "What every tissue must exceed; by default 0.3, or on arrays the lower quartile.",
      paper: 0.3,
    },
    tsi: {
      ...share,
      label: "Largest TSI",
      help: "The limit of tau on log2 levels.",
      default: 0.1,
    },
    detectionP: {
      ...share,
      label: "Detection p-value",
      help: "A gene is present in a sample where its p-value is under this.",
      default: 0.01,
    },
    bandBy: {
      type: "choice",
      label: "Bands by",
      help: "Which score sorts the genes into bands.",
      choices: { score: "Default score", hkera: "HKera" },
      default: "score",
      paper: "hkera",
      advanced: true,
    },
    bandSize: {
      type: "integer",
      label: "Band size",
      help: "How many genes a band holds.",
      default: 2000,
      min: 10,
      max: 100000,
      advanced: true,
    },
    ...atlasOptions,
  },
  tables: housekeepingTables,
} as const satisfies AnalysisDescription;

const references = {
  title: "Reference genes for qPCR",
  question: "Which genes are steady enough in my samples to normalise qPCR by?",
  inputs: {
    ...atlasInputs,
    candidates: {
      kind: "list",
      label: "Candidates",
      help: "The genes to rank, instead of the best housekeeping genes of the matrix.",
    },
    ...examplesInput,
  },
  options: {
    pick: {
      type: "names",
      label: "Columns to use",
      help: "The samples or tissues of your experiment; by default all. Replicates stay apart.",
    },
    size: {
      type: "integer",
      label: "Shortlist size",
      help: "How many genes to shortlist.",
      default: 10,
      min: 2,
      max: 100,
    },
    pool: {
      type: "integer",
      label: "Candidates to rank",
      help: "How many of the best housekeeping genes geNorm starts from.",
      default: 30,
      min: 3,
      max: 500,
      advanced: true,
    },
    ...leastLevelOption,
    ...atlasOptions,
  },
  tables: referenceTables,
} as const satisfies AnalysisDescription;

export const housekeepingAnalyses = { housekeeping, references };
