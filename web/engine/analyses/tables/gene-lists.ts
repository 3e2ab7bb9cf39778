import type { TableDescriptions } from "../../description.ts";
import { auc, gene, hitRates, list, pathway, rocRates } from "./columns.ts";
import { unmatched } from "./data.ts";

const chance = {
  p: ["p", "The chance of sharing so many genes, by the hypergeometric test."],
} as const;

export const enrichTables: TableDescriptions = {
  enrichment: {
    title: "Enrichment",
    help: "The pathways of each list, best first.",
    columns: {
      ...list,
      ...pathway,
      hits: ["Hits", "The list's genes in the pathway."],
      size: ["Size", "The pathway's measured genes."],
      expected: ["Expected", "The hits of a random list."],
      fold: ["Fold", "Hits over expected."],
      ...chance,
      fdr: ["FDR", "The false discovery rate."],
      folded_under: ["Folded under", "A better pathway with much the same hits."],
      genes: ["Genes"],
    },
  },
  lists: {
    title: "Lists",
    help: "What was found in each list.",
    columns: {
      ...list,
      genes: ["Genes"],
      significant: ["Significant pathways"],
      themes: ["Themes", "Those that are not folded under another."],
      best: ["Best pathway"],
    },
  },
  unmatched: unmatched("genes"),
};

export const overlapTables: TableDescriptions = {
  pairs: {
    title: "Pairs",
    help: "What each two lists share. Chance is known only if the measured genes are given.",
    columns: {
      list_a: ["List A"],
      list_b: ["List B"],
      genes_a: ["Genes in A"],
      genes_b: ["Genes in B"],
      shared: ["Shared"],
      jaccard: ["Jaccard", "The genes in both, over those in either."],
      expected: ["Expected", "What two random lists would share."],
      ...chance,
    },
  },
  intersections: {
    title: "Intersections",
    help: "For each combination of lists: their number (degree), how many genes are on those and no other, and a column for each list with 1 or 0.",
  },
  membership: {
    title: "Membership",
    help: "The lists that hold each gene.",
    columns: { ...gene, group: ["Lists"], degree: ["Number of lists"] },
  },
  lists: { title: "Lists", help: "The size of each list.", columns: { ...list, genes: ["Genes"] } },
  unmatched: unmatched("genes"),
};

export const validateTables: TableDescriptions = {
  validation: {
    title: "Validation",
    help: "How well each list finds the known genes.",
    columns: {
      ...list,
      genes: ["Genes"],
      hits: ["Hits", "The known genes on the list."],
      ...hitRates,
      precision: ["Precision", "The share of the list that is known."],
      accuracy: ["Accuracy", "The share of all genes that are rightly on or off the list."],
      f1: ["F1", "The harmonic mean of sensitivity and precision."],
      ...chance,
    },
  },
  auc: {
    title: "AUC",
    help: "How well each score ranks the known genes.",
    columns: { score: ["Score"], ...auc, scored: ["Genes scored"] },
  },
  roc: {
    title: "ROC curves",
    help: "The points of each score's curve.",
    columns: { score: ["Score"], ...rocRates },
  },
  gold_unmatched: unmatched("gold genes"),
  unmatched: unmatched("genes"),
};
