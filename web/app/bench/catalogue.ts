import { analyses } from "../../engine/api.ts";
import type { IconName } from "../parts/icons.ts";

export interface Question {
  analysis: string;
  icon: IconName;
  /** For the menu. */
  name: string;
  question: string;
  answer: string;
  /** What the user must have. */
  needs: string;
}

export const QUESTIONS: Question[] = [
  {
    analysis: "tissues",
    icon: "tree",
    name: "Tissue markers",
    question: "Which tissues belong together, and which genes mark them?",
    answer: "Groups your tissues or cell types, and ranks the genes that set each group apart.",
    needs: "expression across tissues",
  },
  {
    analysis: "housekeeping",
    icon: "level",
    name: "Housekeeping genes",
    question: "Which genes are steady in every tissue?",
    answer:
      "Scores each gene from housekeeping to tissue-specific, and leads on to qPCR references.",
    needs: "expression across tissues",
  },
  {
    analysis: "select",
    icon: "target",
    name: "Design a panel",
    question: "Which few genes should my assay measure?",
    answer: "Picks the genes that best stand in for all the others, with a reason for each.",
    needs: "fold changes from many experiments",
  },
  {
    analysis: "extrapolate",
    icon: "spread",
    name: "Predict other genes",
    question: "What did the unmeasured genes do?",
    answer: "Extends panel data to the whole transcriptome, and says how far to trust each gene.",
    needs: "panel data, such as TempO-Seq or L1000",
  },
];

export const TAKE_LEVELS = [
  "tissues",
  "housekeeping",
  "specificity",
  "profile",
  "references",
  "normalise",
  "compare",
];
export const TAKE_FOLD_CHANGES = [
  "select",
  "sizes",
  "evaluate",
  "train",
  "extrapolate",
  "gsea",
  "compare",
];

export type Role = "atlas" | "compendium" | "panel data";

/** What an analysis takes its matrix for, where that says what the matrix is. */
export const ROLES: Record<string, Role> = {
  tissues: "atlas",
  housekeeping: "atlas",
  specificity: "atlas",
  profile: "atlas",
  select: "compendium",
  sizes: "compendium",
  evaluate: "compendium",
  train: "compendium",
  extrapolate: "panel data",
};

const USUAL_INPUTS: Record<string, string[]> = {
  enrich: ["matrix"],
  overlap: ["second"],
  validate: ["lists", "matrix"],
};

/** Optional inputs that most runs need. Controls and held-out studies both come from a sheet. */
export function usualInputs(analysis: string): string[] {
  return USUAL_INPUTS[analysis] ?? (TAKE_FOLD_CHANGES.includes(analysis) ? ["samples"] : []);
}

/** Analyses that exist to set other methods beside ours. */
const COMPARISONS = ["specificity", "evaluate", "validate"];
/** The import preview runs this one. */
const UNLISTED = ["inspect"];

/** Every analysis that is not one of the four questions. */
export function otherAnalyses(): { tools: string[]; comparisons: string[] } {
  const names = Object.keys(analyses).filter(
    (name) => !UNLISTED.includes(name) && !QUESTIONS.some(({ analysis }) => analysis === name),
  );
  return {
    tools: names.filter((name) => !COMPARISONS.includes(name)),
    comparisons: names.filter((name) => COMPARISONS.includes(name)),
  };
}
