import type { AnalysisDescription, InputDescription, OptionDescription } from "../description.ts";
import { falseDiscoveryRate } from "./common.ts";
import { atlasInputs, atlasOptions, preparationTables } from "./preparation.ts";
import { commonOption, specificity } from "./specificity.ts";

const groupsInput = {
  groups: {
    kind: "table",
    label: "Your own groups",
    help: "The columns tissue and group, as in groups.tsv. Tissues left out are grouped by the cut.",
  },
} as const satisfies Record<string, InputDescription>;

const groupingOptions = {
  cut: {
    type: "number",
    label: "Cut",
    help: "Tissues closer than this (1 - similarity) form a group. Lower gives more groups.",
    default: 0.5,
    min: 0,
    max: 2,
  },
  branch: {
    type: "names",
    label: "Branch",
    help: "The smallest branch of the tree that holds these tissues becomes one group.",
    advanced: true,
  },
  ...commonOption,
} as const satisfies Record<string, OptionDescription>;

const tissues = {
  title: "Tissue groups and markers",
  question: "Which tissues belong together, and which genes mark them?",
  inputs: { ...atlasInputs, ...groupsInput },
  options: {
    ...groupingOptions,
    rule: {
      type: "choice",
      label: "Marker rule",
      help: "Ours limit false discoveries and ask for a fold change; strict gives fewer, surer markers. The paper's limits p.",
      choices: {
        default: "FDR and fold change",
        strict: "Strict FDR and fold change",
        paper: "The paper's p-value",
      },
      default: "default",
      paper: "paper",
    },
    fdr: {
      ...falseDiscoveryRate,
      help: "The share of markers that may be due to chance.",
    },
    fold: {
      type: "number",
      label: "Least fold change",
      help: "How much higher a marker must be in its groups, except under the paper's rule.",
      default: 1.5,
      min: 1,
      max: 1000,
      advanced: true,
    },
    p: {
      type: "number",
      label: "Largest p-value",
      help: "The limit under the paper's rule.",
      default: 1e-5,
      min: 0,
      max: 1,
      advanced: true,
    },
    gap: {
      type: "number",
      label: "Least gap",
      help: "How cleanly a marker's groups must part from the rest, from 0 (touching) to 1.",
      default: 0.25,
      min: 0,
      max: 1,
      advanced: true,
    },
    poles: {
      type: "names",
      label: "Poles",
      help: "Two tissues or groups to order the groups between; by default the least similar.",
      advanced: true,
    },
    network: {
      type: "number",
      label: "Network percentile",
      help: "The network links this percentage of pairs from each end of the similarities.",
      default: 1,
      min: 0,
      max: 50,
      advanced: true,
    },
    sigmoid: {
      type: "boolean",
      label: "Sigmoid table",
      help: "Also give the adjusted signatures between 0 and 1, for tools that need positive values.",
      default: false,
      advanced: true,
    },
    ...atlasOptions,
  },
  tables: {
    markers: {
      title: "Markers",
      help: "A row for each gene and group that it marks: p, fdr, gap, score and rank within the group, log2_fold over the other groups, how many active_groups the gene has, and its strict_fdr, which allows for the choice of those groups.",
    },
    groups: {
      title: "Groups",
      help: "Each tissue, its group, and its order along the tree, from 0.",
    },
    group_summary: {
      title: "Group summary",
      help: "Each group, its numbers of tissues and markers, its position from one pole (0) to the other (1), and its members.",
    },
    similarity: {
      title: "Adjusted similarity",
      help: "Each tissue's correlation with each other, once the common signature is removed.",
    },
    raw_similarity: {
      title: "Raw similarity",
      help: "Each tissue's correlation with each other, before adjustment.",
    },
    group_similarity: {
      title: "Group similarity",
      help: "Each group's correlation with each other, in order from pole to pole.",
    },
    tree: {
      title: "Tree",
      help: "Each node joins left and right at a height and holds so many tissues. The lowest numbers, from 0, are the rows of the groups table.",
    },
    network: {
      title: "Network",
      help: "The extreme pairs: tissue_a, tissue_b, similarity, and kind (similar or dissimilar).",
    },
    histogram: {
      title: "Similarity histogram",
      help: "How many pairs of tissues have a raw or an adjusted similarity in each bin (from, to).",
    },
    raw: { title: "Raw signatures", help: "Each gene's z-score in each tissue." },
    adjusted: {
      title: "Adjusted signatures",
      help: "Each gene's z-score in each tissue, once the common signature is removed.",
    },
    reduced: { title: "Group signatures", help: "Each gene's adjusted z-score in each group." },
    common: { title: "Common signature", help: "Each gene's z-score in what all tissues share." },
    sigmoid: {
      title: "Sigmoid signatures",
      help: "If asked for: each gene's adjusted z-score in each tissue, as 1 / (1 + e^-z).",
    },
    ...preparationTables,
  },
} as const satisfies AnalysisDescription;

const profile = {
  title: "Gene profiles",
  question: "Where does a gene or gene set stand out, before and after adjustment?",
  inputs: {
    ...atlasInputs,
    sets: {
      kind: "sets",
      label: "Gene sets",
      help: "A list, or a GMT of several. Each gets the mean profile of its genes.",
    },
  },
  options: {
    genes: { type: "names", label: "Genes", help: "Each gets a profile of its own." },
    ...commonOption,
    ...atlasOptions,
  },
  tables: {
    peaks: {
      title: "Peaks",
      help: "Each gene's or set's name, number of genes, median_raw and median_adjusted over tissues, and its highest tissue (peak_raw, peak_adjusted).",
    },
    profiles: {
      title: "Profiles",
      help: "For each name and tissue: the mean log2 level, raw and adjusted z-score, and the quartiles over genes (raw_q1, raw_median, raw_q3, adjusted_q1, adjusted_median, adjusted_q3).",
    },
    ...preparationTables,
  },
} as const satisfies AnalysisDescription;

export const tissueAnalyses = { tissues, specificity, profile };
