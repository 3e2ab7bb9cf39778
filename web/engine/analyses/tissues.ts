import type { AnalysisDescription, InputDescription, OptionDescription } from "../description.ts";
import { falseDiscoveryRate } from "./common.ts";
import { atlasInputs, atlasOptions } from "./preparation.ts";
import { commonOption, specificity } from "./specificity.ts";
import { profileTables, tissueTables } from "./tables/tissues.ts";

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
  tables: tissueTables,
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
  tables: profileTables,
} as const satisfies AnalysisDescription;

export const tissueAnalyses = { tissues, specificity, profile };
