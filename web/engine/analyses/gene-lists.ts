import type { AnalysisDescription, InputDescription, OptionDescription } from "../description.ts";
import { samplesInput, seedOption } from "./common.ts";
import { atlasInputs, namingInputs, namingOptions } from "./preparation.ts";
import { enrichTables, overlapTables, validateTables } from "./tables/gene-lists.ts";

const lists = {
  kind: "sets",
  label: "Gene lists",
  help: "A list, a GMT of several, or a result table with a group or class column.",
} as const satisfies InputDescription;

const universeInputs = {
  matrix: {
    kind: "matrix",
    label: "Matrix",
    help: "The matrix that the lists came from. Only its genes are counted.",
  },
  universe: {
    kind: "list",
    label: "Measured genes",
    help: "All the genes that could have been listed, in place of the matrix.",
    advanced: true,
  },
  samples: { ...samplesInput.samples, advanced: true },
  probes: atlasInputs.probes,
  ...namingInputs,
} as const satisfies Record<string, InputDescription>;

const listOptions = {
  group: {
    type: "names",
    label: "Groups to use",
    help: "Which of the lists to use; by default all.",
  },
  ...namingOptions,
  ...seedOption,
} as const satisfies Record<string, OptionDescription>;

const setSize = { type: "integer", min: 1, max: 100000, advanced: true } as const;

const enrich = {
  title: "Pathways of a gene list",
  question: "Which pathways hold more of these genes than chance would give?",
  inputs: {
    lists: { ...lists, required: true },
    pathways: {
      kind: "sets",
      label: "Pathways",
      help: "The gene sets to test, such as a GMT of pathways.",
      required: true,
    },
    ...universeInputs,
  },
  options: {
    fdr: {
      type: "number",
      label: "False discovery rate",
      help: "The share of a list's significant pathways that may be chance.",
      default: 0.05,
      min: 0,
      max: 1,
    },
    p: {
      type: "number",
      label: "Largest p-value shown",
      help: "The table also keeps pathways that are not significant, up to this p-value.",
      default: 0.05,
      min: 0,
      max: 1,
      advanced: true,
    },
    minSize: {
      ...setSize,
      label: "Smallest pathway",
      help: "Pathways with fewer measured genes are not tested.",
      default: 5,
    },
    maxSize: {
      ...setSize,
      label: "Largest pathway",
      help: "Pathways with more measured genes are not tested.",
      default: 500,
    },
    ...listOptions,
  },
  tables: enrichTables,
} as const satisfies AnalysisDescription;

const further = { kind: "sets", help: "A further list, or several." } as const;

const overlap = {
  title: "Overlap of gene lists",
  question: "Which genes do these lists share?",
  inputs: {
    lists: { ...lists, required: true },
    second: { ...further, label: "Second list" },
    third: { ...further, label: "Third list" },
    fourth: { ...further, label: "Fourth list", advanced: true },
    ...universeInputs,
  },
  options: listOptions,
  tables: overlapTables,
} as const satisfies AnalysisDescription;

const validate = {
  title: "Check against a gold standard",
  question: "How well do these lists or scores find the genes that are known to be right?",
  inputs: {
    gold: {
      kind: "list",
      label: "Gold standard",
      help: "The genes that are known to be right.",
      required: true,
    },
    lists,
    scores: {
      kind: "table",
      label: "Scores",
      help: "A table with a gene column and scores. Without a matrix, its genes are those measured.",
    },
    ...universeInputs,
  },
  options: {
    score: {
      type: "names",
      label: "Score columns",
      help: "Which columns of the scores to judge.",
      default: ["score"],
    },
    lowIsBest: {
      type: "boolean",
      label: "Low is best",
      help: "For p-values, and other scores where the smallest ranks first.",
      default: false,
    },
    ...listOptions,
  },
  tables: validateTables,
} as const satisfies AnalysisDescription;

export const geneListAnalyses = { enrich, overlap, validate };
