import type { TableDescriptions } from "../../description.ts";
import { gene, method, tau, tissue } from "./columns.ts";
import { preparationTables } from "./data.ts";

export const tissueTables: TableDescriptions = {
  markers: {
    title: "Markers",
    help: "A row for each gene and group that it marks, the best of each group first.",
    columns: {
      ...gene,
      group: ["Group"],
      p: ["p", "Of the gene's active groups against the rest."],
      fdr: ["FDR", "Benjamini and Hochberg's false discovery rate."],
      gap: ["Gap", "Near 1 if the gene is either on or off, near 0 if it fades between groups."],
      score: ["Score", "How far it stands above the other groups. Pick markers by this."],
      rank: ["Rank", "Its place in the group, by score."],
      log2_fold: ["Log2 fold", "Its level in its active groups over that in the rest."],
      active_groups: ["Active groups", "How many groups it marks; 1 for an exclusive marker."],
      strict_fdr: ["Strict FDR", "The rate once the choice of those groups is allowed for."],
    },
  },
  groups: {
    title: "Groups",
    help: "The group of each tissue.",
    columns: { ...tissue, group: ["Group"], order: ["Order", "Along the tree, from 0."] },
  },
  group_summary: {
    title: "Group summary",
    help: "Each group, from one pole to the other.",
    columns: {
      group: ["Group"],
      tissues: ["Tissues"],
      markers: ["Markers"],
      position: ["Position", "From 0 at one pole to 1 at the other."],
      members: ["Members"],
    },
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
    help: "Each node joins two others. The lowest numbers, from 0, are the rows of the groups table.",
    columns: {
      node: ["Node"],
      left: ["Left"],
      right: ["Right"],
      height: ["Height", "1 - the mean similarity of the two sides."],
      tissues: ["Tissues"],
    },
  },
  network: {
    title: "Network",
    help: "The most and the least similar pairs of tissues.",
    columns: {
      tissue_a: ["Tissue A"],
      tissue_b: ["Tissue B"],
      similarity: ["Similarity"],
      kind: ["Kind", "Similar or dissimilar."],
    },
  },
  histogram: {
    title: "Similarity histogram",
    help: "How many pairs of tissues have a similarity in each range.",
    columns: { from: ["From"], to: ["To"], raw: ["Raw"], adjusted: ["Adjusted"] },
  },
  raw: { title: "Raw signatures", help: "Each gene's z-score in each tissue." },
  adjusted: {
    title: "Adjusted signatures",
    help: "Each gene's z-score in each tissue, once the common signature is removed.",
  },
  reduced: { title: "Group signatures", help: "Each gene's adjusted z-score in each group." },
  common: {
    title: "Common signature",
    help: "Each gene's place in what all tissues share.",
    columns: { ...gene, common: ["Z-score"] },
  },
  sigmoid: {
    title: "Sigmoid signatures",
    help: "If asked for: each gene's adjusted z-score in each tissue, as 1 / (1 + e^-z).",
  },
  ...preparationTables,
};

export const specificityTables: TableDescriptions = {
  genes: {
    title: "Genes",
    help: "How specific each gene is, and in how many tissues each method calls it raised.",
    columns: {
      ...gene,
      ...tau,
      entropy: ["Entropy", "Schug's H, in bits. Lower is more specific."],
      schug_tissues: ["Tissues by Q"],
      roku_entropy: ["ROKU entropy", "Lower is more specific, whether raised or switched off."],
      roku_tissues: ["Tissues by ROKU"],
      specond_tissues: ["Tissues by SpeCond"],
      hpa_class: ["Protein Atlas class"],
      hpa_tissues: ["Tissues by class"],
    },
  },
  calls: {
    title: "Calls",
    help: "A row for each gene, tissue and method that calls it specific there.",
    columns: {
      ...gene,
      group: ["List", "The name of the gene list that the call belongs to."],
      ...tissue,
      ...method,
      direction: ["Direction"],
      value: ["Value", "Q, ROKU's entropy, SpeCond's FDR, or the tissue's share of the gene."],
    },
  },
  counts: {
    title: "Counts",
    help: "How many genes each method calls in each tissue.",
    columns: { ...tissue, ...method, up: ["Up"], down: ["Down"] },
  },
  q: { title: "Schug's Q", help: "Each gene's Q in each tissue; 0 is wholly specific." },
  ...preparationTables,
};

export const profileTables: TableDescriptions = {
  peaks: {
    title: "Peaks",
    help: "Each gene's or set's median z-score over the tissues, and its highest tissue.",
    columns: {
      name: ["Name"],
      genes: ["Genes"],
      median_raw: ["Median, raw"],
      median_adjusted: ["Median, adjusted"],
      peak_raw: ["Peak, raw"],
      peak_adjusted: ["Peak, adjusted"],
    },
  },
  profiles: {
    title: "Profiles",
    help: "Each gene's or set's mean in each tissue, and the quartiles of its genes' z-scores.",
    columns: {
      name: ["Name"],
      ...tissue,
      log2: ["Log2 level"],
      raw: ["Raw z-score"],
      adjusted: ["Adjusted z-score"],
      raw_q1: ["Raw, 25%"],
      raw_median: ["Raw, median"],
      raw_q3: ["Raw, 75%"],
      adjusted_q1: ["Adjusted, 25%"],
      adjusted_median: ["Adjusted, median"],
      adjusted_q3: ["Adjusted, 75%"],
    },
  },
  ...preparationTables,
};
