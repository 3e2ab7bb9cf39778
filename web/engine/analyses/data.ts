import type { AnalysisDescription } from "../description.ts";
import { samplesInput, seedOption } from "./common.ts";
import {
  atlasInputs,
  atlasOptions,
  doseTables,
  foldChangeInputs,
  foldChangeOptions,
  preparationTables,
} from "./preparation.ts";

const distributionsTable = {
  title: "Distributions",
  help: "Percentiles of each column's log2 values: column, p05, p25, median, p75, p95.",
} as const;

const samplesTable = {
  title: "Sample fields",
  help: "A row for each column of the matrix: column, then the fields of the file and the sheet.",
} as const;

export const dataAnalyses = {
  convert: {
    title: "Convert a file",
    question: "What does this file hold, as a plain matrix?",
    inputs: {
      matrix: { kind: "matrix", label: "File", help: "A matrix in any format.", required: true },
      ...samplesInput,
    },
    options: { ...seedOption },
    tables: {
      matrix: {
        title: "Matrix",
        help: "The file as it was read, unprepared: gene (the row's id), then the samples.",
      },
      samples: samplesTable,
      symbols: {
        title: "Gene symbols",
        help: "Where the ids are not symbols: id, and the symbol that the file gives it.",
      },
    },
  },
  normalise: {
    title: "Prepare levels",
    question: "What are the expression levels, with a row for each gene and replicates merged?",
    inputs: atlasInputs,
    options: atlasOptions,
    tables: {
      log2_levels: { title: "Log2 levels", help: "gene, then a column for each tissue." },
      linear_levels: { title: "Linear levels", help: "gene, then a column for each tissue." },
      distributions: distributionsTable,
      ...preparationTables,
    },
  },
  compare: {
    title: "Compare with controls",
    question: "How did each gene change in each sample, against its controls?",
    inputs: {
      ...foldChangeInputs,
      matrix: {
        ...foldChangeInputs.matrix,
        label: "Counts or levels",
        help: "Genes in rows, and samples whose controls the sheet marks.",
      },
    },
    options: foldChangeOptions,
    tables: {
      fold_changes: { title: "Log2 fold changes", help: "gene, then a column for each sample." },
      samples: samplesTable,
      distributions: distributionsTable,
      ...doseTables,
      ...preparationTables,
    },
  },
  inspect: {
    title: "Preview a file",
    question: "How is this file read, and what was guessed?",
    inputs: {
      matrix: { kind: "matrix", label: "Matrix", help: "A matrix in any format." },
      ...samplesInput,
      list: { kind: "list", label: "Gene list", help: "A gene list, instead of a matrix." },
      sets: { kind: "sets", label: "Gene sets", help: "Gene sets, instead of a matrix." },
    },
    options: { ...seedOption },
    tables: {
      preview: {
        title: "First rows",
        help: "As read, up to 30 rows. A matrix: gene, symbol if any, and up to 30 samples. A list: gene. Sets: set, size, genes.",
      },
      samples: samplesTable,
      replicates: {
        title: "Replicates by name",
        help: "Where the names suggest replicates: column, group. Setting replicates to names merges them.",
      },
    },
  },
} as const satisfies Record<string, AnalysisDescription>;
