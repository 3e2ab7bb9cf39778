import type { TableDescriptions } from "../../description.ts";
import { auc, gene, hitRates, method, rocRates, tau } from "./columns.ts";
import { preparationTables, unmatched } from "./data.ts";

const benchmark = { benchmark: ["Benchmark"], ...method } as const;

const attribute = {
  attribute: ["Attribute"],
  factors: ["Factors", "The signs of stableness, co-expression, dispersion and ranking."],
} as const;

const accuracies = {
  training_accuracy: ["Training accuracy"],
  test_accuracy: ["Test accuracy"],
} as const;

const stability = {
  ...gene,
  family: ["Family", "Genes of one family rise and fall together."],
  m: ["M", "geNorm's instability. Lower is steadier."],
  v: ["V", "How much the gene changes the normalisation by the genes before it."],
} as const;

export const housekeepingTables: TableDescriptions = {
  genes: {
    title: "Genes",
    help: "Each gene's class and score, beside what the other methods make of it.",
    columns: {
      ...gene,
      class: ["Class"],
      score: ["Score", "Ours. Higher is more like a housekeeping gene."],
      hkera: ["HKera", "The paper's score. Above 0 is housekeeping."],
      hkera_class: ["HKera class"],
      ...tau,
      tsi: ["TSI", "Tau on log2 levels."],
      gini: ["Gini", "Lower means more even levels."],
      cv: ["CV", "The levels' standard deviation over their mean."],
      exp: ["Broad level", "The level that nearly all tissues reach: the paper's Exp."],
      rnaseq: ["Lowest level", "What the paper's RNA-seq threshold is put on."],
      pcall: ["PCall", "The share of tissues in which the gene is detected."],
      fpei: ["FPEI", "The broad level, weighted by detection."],
      phy: ["Phy", "The probability of housekeeping, from your gene properties."],
      training: ["Example", "hk or ts, if the scores were trained on the gene."],
      methods_agreeing: ["Methods agreeing", "How many methods call it housekeeping."],
      called_by: ["Called by"],
    },
  },
  methods: {
    title: "Methods",
    help: "How each method decides, and how many genes it calls housekeeping.",
    columns: {
      ...method,
      label: ["Name"],
      rule: ["Rule"],
      threshold: ["Threshold"],
      called: ["Genes called"],
      needs: ["Needs", "The input without which it could not run."],
    },
  },
  cross_validation: {
    title: "HKera's cross-validation",
    help: "How well HKera tells the examples apart in each fold, and on average.",
    columns: {
      fold: ["Fold"],
      ...accuracies,
      training_recall: ["Training recall"],
      training_precision: ["Training precision"],
      test_recall: ["Test recall"],
      test_precision: ["Test precision"],
    },
  },
  auc: {
    title: "Benchmark results",
    help: "How well each method finds each benchmark's genes. Training genes are left out.",
    columns: {
      ...benchmark,
      ...auc,
      ...hitRates,
      positives: ["Positives"],
      negatives: ["Negatives"],
      against: ["Against", "Which genes are the negatives."],
    },
  },
  roc: {
    title: "ROC curves",
    help: "The points of each method's curve on each benchmark.",
    columns: { ...benchmark, ...rocRates },
  },
  cross_coverage: {
    title: "Cross-coverage",
    help: "What each method's calls share with each benchmark, at several thresholds.",
    columns: {
      ...benchmark,
      threshold: ["Threshold"],
      called: ["Genes called"],
      precision: ["Precision", "The share of them that are in the benchmark."],
      recall: ["Recall", "The share of the benchmark that is among them."],
      random_precision: ["Precision by chance"],
      random_recall: ["Recall by chance"],
    },
  },
  benchmark_genes: {
    title: "Benchmark genes",
    help: "Each gene of each benchmark.",
    columns: { ...gene, benchmark: ["Benchmark"] },
  },
  attribute_means: {
    title: "Mean attributes",
    help: "Each attribute's mean among the examples, and in each class.",
    columns: {
      ...attribute,
      hk_examples: ["Housekeeping examples"],
      ts_examples: ["Specific examples"],
      housekeeping: ["Housekeeping"],
      intermediate: ["Intermediate"],
      tissue_specific: ["Tissue-specific"],
    },
  },
  importance: {
    title: "Attribute importance",
    help: "If asked for: how HKera does without each attribute.",
    columns: {
      ...attribute,
      ...accuracies,
      test_sd: ["SD over folds"],
      loss: ["Loss", "The test accuracy lost."],
    },
  },
  attributes: { title: "Attributes", help: "Each gene's 16 attributes, A1 to A16." },
  bands: {
    title: "Score bands",
    help: "Each expressed gene that trained nothing, best first.",
    columns: {
      ...gene,
      group: ["Band", "High 1, 2, ... above the threshold, and Low 1, 2, ... below."],
    },
  },
  expression: { title: "Expression", help: "Each gene's log2 level in each tissue." },
  hk_unmatched: unmatched("housekeeping examples"),
  ts_unmatched: unmatched("tissue-specific examples"),
  ...preparationTables,
};

export const referenceTables: TableDescriptions = {
  shortlist: {
    title: "Shortlist",
    help: "Well-expressed genes, best first and one of each family, ranked by geNorm among themselves.",
    columns: { ...stability, mean_log2: ["Mean log2 level"], sd_log2: ["SD of log2 level"] },
  },
  genorm: {
    title: "geNorm",
    help: "Every candidate. The least steady is dropped in turn, and has the M of that moment.",
    columns: {
      ...stability,
      rank: ["Rank"],
      initial_m: ["Initial M", "Its M among all the candidates."],
      mean_m: ["Mean M", "Of the genes that were left when it was dropped."],
    },
  },
  candidates_unmatched: unmatched("candidates"),
  hk_unmatched: unmatched("housekeeping examples"),
  ...preparationTables,
};
