import type { TableDescription, TableDescriptions } from "../../description.ts";
import { gene, sample } from "./columns.ts";

/** What preparation may add to any result; for a second matrix, with its name in front. */
export const preparationTables: TableDescriptions = {
  preparation: {
    title: "Set aside and merged",
    help: "Each row or column that preparation dropped, merged or flagged.",
    columns: { kind: ["Kind"], name: ["Name"], what: ["What was done"] },
  },
  sample_quality: {
    title: "Sample quality",
    help: "The checks that samples of counts must pass.",
    columns: {
      ...sample,
      depth: ["Depth", "The sum of its counts."],
      genes_detected: ["Genes detected"],
      replicate_correlation: ["Correlation with replicates"],
      failed: ["Failed", "Why it was set aside, if it was."],
    },
  },
};

/** What add_dose_response in C++ adds, beside a BMDExpress file for each chemical. */
export const doseTables: TableDescriptions = {
  dose_response: {
    title: "Response by dose",
    help: "Where the samples have doses: each gene's change at each dose of each chemical.",
    columns: {
      ...gene,
      chemical: ["Chemical"],
      dose: ["Dose"],
      mean: ["Mean", "The wells' mean log2 fold change."],
      se: ["Standard error"],
      wells: ["Wells"],
    },
  },
};

export function unmatched(what: string): TableDescription {
  return {
    title: `Unmatched ${what}`,
    help: "Each gene that is not among those measured, if any.",
  };
}

const distributions: TableDescription = {
  title: "Distributions",
  help: "Percentiles of each sample's log2 values.",
  columns: { ...sample, p05: ["5%"], p25: ["25%"], median: ["Median"], p75: ["75%"], p95: ["95%"] },
};

const samples: TableDescription = {
  title: "Sample fields",
  help: "Each column of the matrix, then its fields from the file and the sheet.",
};

export const convertTables: TableDescriptions = {
  matrix: {
    title: "Matrix",
    help: "The file as it was read, unprepared: each gene's id, then the samples.",
  },
  samples,
  symbols: {
    title: "Gene symbols",
    help: "Where the ids are not symbols, the symbol that the file gives each.",
    columns: { id: ["Id"], symbol: ["Symbol"] },
  },
};

export const normaliseTables: TableDescriptions = {
  log2_levels: { title: "Log2 levels", help: "Each gene's log2 level in each tissue." },
  linear_levels: { title: "Linear levels", help: "Each gene's level in each tissue." },
  distributions,
  ...preparationTables,
};

export const compareTables: TableDescriptions = {
  fold_changes: { title: "Log2 fold changes", help: "Each gene's change in each sample." },
  samples,
  distributions,
  ...doseTables,
  ...preparationTables,
};

export const inspectTables: TableDescriptions = {
  preview: {
    title: "First rows",
    help: "As read, up to 30 rows. A matrix: gene, symbol if any, and up to 30 samples. A list: gene. Sets: set, size, genes.",
  },
  samples,
  replicates: {
    title: "Replicates by name",
    help: "Where the names suggest replicates. Setting replicates to names merges them.",
    columns: { ...sample, group: ["Group"] },
  },
};
