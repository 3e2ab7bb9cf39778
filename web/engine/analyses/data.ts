import type { AnalysisDescription } from "../description.ts";
import { samplesInput, seedOption } from "./common.ts";
import { atlasInputs, atlasOptions, foldChangeInputs, foldChangeOptions } from "./preparation.ts";
import { compareTables, convertTables, inspectTables, normaliseTables } from "./tables/data.ts";

export const dataAnalyses = {
  convert: {
    title: "Convert a file",
    question: "What does this file hold, as a plain matrix?",
    inputs: {
      matrix: { kind: "matrix", label: "File", help: "A matrix in any format.", required: true },
      ...samplesInput,
    },
    options: { ...seedOption },
    tables: convertTables,
  },
  normalise: {
    title: "Prepare levels",
    question: "What are the expression levels, with a row for each gene and replicates merged?",
    inputs: atlasInputs,
    options: atlasOptions,
    tables: normaliseTables,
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
    tables: compareTables,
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
    tables: inspectTables,
  },
} as const satisfies Record<string, AnalysisDescription>;
