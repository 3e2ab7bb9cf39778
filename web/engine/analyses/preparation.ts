import type { InputDescription, OptionDescription } from "../description.ts";
import { samplesInput, seedOption } from "./common.ts";

type Inputs = Record<string, InputDescription>;
type Options = Record<string, OptionDescription>;

/** What every analysis that matches gene names takes (index_genes in C++). */
export const namingInputs = {
  orthologs: {
    kind: "table",
    label: "Orthologs",
    help: "For another species: its genes beside their human counterparts.",
    advanced: true,
  },
  aliases: {
    kind: "table",
    label: "Other names for genes",
    help: "Each gene's symbol, then its ids and old symbols. The human ones are built in.",
    advanced: true,
  },
} as const satisfies Inputs;

export const namingOptions = {
  exactNames: {
    type: "boolean",
    label: "No built-in synonyms",
    help: "Do not match genes through the built-in human ids and old symbols.",
    default: false,
    advanced: true,
  },
} as const satisfies Options;

const sharedInputs = {
  ...samplesInput,
  probes: {
    kind: "table",
    label: "Probe map",
    help: "A CHIP file, or any table of the matrix's ids and their genes.",
    advanced: true,
  },
  ...namingInputs,
} as const satisfies Inputs;

const sharedOptions = {
  duplicateGenes: {
    type: "choice",
    label: "Several rows of one gene",
    help: "By default counts are summed, fold changes averaged, and of levels the highest row is kept.",
    choices: { highest: "Keep the highest", mean: "Average them", sum: "Sum them" },
    advanced: true,
  },
  dropBelow: {
    type: "number",
    label: "Lowest level",
    help: "Sets aside the genes whose counts or levels, as the file gives them, never reach this.",
    min: -100,
    max: 1e9,
    advanced: true,
  },
  quantile: {
    type: "boolean",
    label: "Quantile normalisation",
    help: "Gives every column of levels the same distribution.",
    default: false,
    advanced: true,
  },
  keepFailed: {
    type: "boolean",
    label: "Keep failed samples",
    help: "Keeps the columns of counts that fail quality control.",
    default: false,
    advanced: true,
  },
  ...namingOptions,
  ...seedOption,
} as const satisfies Options;

/** What every analysis of expression levels takes (prepare_atlas in C++). */
export const atlasInputs = {
  matrix: {
    kind: "matrix",
    label: "Expression matrix",
    help: "Expression levels, with genes in rows and tissues or samples in columns.",
    required: true,
  },
  ...sharedInputs,
} as const satisfies Inputs;

export const atlasOptions = {
  replicates: {
    type: "choice",
    label: "Replicates",
    help: "How to tell which columns are the same tissue. They are averaged.",
    choices: {
      sheet: "By the sample sheet, if there is one",
      names: "By the columns' names, such as liver_1 and liver_2",
      none: "Keep every column apart",
    },
    default: "sheet",
    advanced: true,
  },
  tissueField: {
    type: "text",
    label: "Tissue field",
    help: "The sample field that names the tissues; by default tissue, cell type or class.",
    advanced: true,
  },
  gaps: {
    type: "choice",
    label: "Genes with gaps",
    help: "What to do with a gene that lacks a value.",
    choices: { drop: "Set them aside", fill: "Fill with the gene's median" },
    default: "drop",
    advanced: true,
  },
  ...sharedOptions,
} as const satisfies Options;

/** What every analysis of fold changes takes (prepare_fold_changes in C++). */
export const foldChangeInputs = {
  matrix: {
    kind: "matrix",
    label: "Fold changes",
    help: "Log2 fold changes, with genes in rows; or counts or levels whose controls the sheet marks.",
    required: true,
  },
  ...sharedInputs,
} as const satisfies Inputs;

export const foldChangeOptions = {
  control: {
    type: "names",
    label: "Controls",
    help: "The values that mark the controls; by default yes in a control field, a dose of 0, or a word such as vehicle.",
    advanced: true,
  },
  controlField: {
    type: "text",
    label: "Control field",
    help: "The sample field that marks the controls.",
    advanced: true,
  },
  matchOn: {
    type: "names",
    label: "Match controls on",
    help: 'The fields that a sample and its controls share, or "none"; by default study, plate, cell type and time.',
    advanced: true,
  },
  priorCount: {
    type: "number",
    label: "Prior count",
    help: "Added to normalised counts before the logarithm, to damp the changes of barely read genes.",
    default: 4,
    min: 0.01,
    max: 1000,
    advanced: true,
  },
  ...sharedOptions,
} as const satisfies Options;
