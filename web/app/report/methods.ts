import { version } from "../../../package.json";
import type { Result } from "../../engine/api.ts";
import { descriptionOf } from "../parts/result-facts.ts";

type Method = (settings: Record<string, string>, result: Result) => string;

const MARKER_TEST: Record<string, string> = {
  spread: "were tested against their variation between the other groups",
  replicates: "were tested against the variation between replicates",
  fold: "were the genes raised five-fold",
};

const SPECIFICITY: Record<string, string> = {
  schug: "entropy and Q (Schug et al. 2005)",
  roku: "ROKU (Kadota et al. 2006)",
  specond: "SpeCond (Cavalli et al. 2011)",
  hpa: "the Human Protein Atlas classes (Uhlén et al. 2015)",
};

const SELECTION: Record<string, string> = {
  greedy: "by GeneWinnow's own greedy rule, each gene removing the most variance still unexplained",
  ois: "by the overall importance score of Mav et al. 2018",
  random: "at random",
};

const REGRESSION: Record<string, string> = {
  ridge: "ridge regression, in place of the principal component regression of Mav et al. 2018",
  pcr: "principal component regression (Mav et al. 2018)",
  "least-squares": "least squares",
};

const METHODS: Record<string, Method> = {
  tissues: ({ cut, rule, p, fdr, gap, fold }, { inputs, summary }) => {
    const test = String(summary.marker_test);
    const correction =
      summary.marker_limit === "strict_fdr"
        ? ", corrected for the choice among each gene's divisions of the groups"
        : "";
    const markers =
      rule === "paper"
        ? `Markers needed p ≤ ${p} and a gap of at least ${gap}.`
        : `By GeneWinnow's own rule, markers ${MARKER_TEST[test]}, and needed a false discovery rate of at most ${fdr} (Benjamini and Hochberg 1995)${correction}, a gap of at least ${gap} and a ${fold}-fold change.`;
    return [
      "The signature common to all tissues was removed, following Mohammadi and Grama.",
      inputs.groups ? "Groups were given by the analyst; any other tissues" : "Tissues",
      `were grouped by average linkage on 1 − partial correlation, cut at ${cut}.`,
      test === "none" ? "" : markers,
    ].join(" ");
  },
  specificity: ({ input, method = "" }) =>
    `Tissue-selective genes were called on ${input} values by ${SPECIFICITY[method] ?? Object.values(SPECIFICITY).join("; ")}.`,
  profile: () =>
    "Profiles are z-scores before and after removing the signature common to all tissues, following Mohammadi and Grama.",
  housekeeping: ({ threshold, kernel }) =>
    `Genes were scored by GeneWinnow's own logistic regression on their expression profiles, and called housekeeping above ${threshold}. HKera (Chiang et al. 2013) was computed beside it, with reconstructed attributes, a support vector machine (${kernel} kernel) and five-fold cross-validation.`,
  references: () =>
    "Candidates were ranked by geNorm's stepwise exclusion (Vandesompele et al. 2002), and at most one well-expressed gene of each family was shortlisted.",
  select: ({ method = "" }) => `The panel was chosen ${SELECTION[method]}.`,
  sizes: ({ method = "", regression = "" }) =>
    `Panels of several sizes were chosen ${SELECTION[method]}, and the other genes of held-out data predicted by ${REGRESSION[regression]}.`,
  evaluate: ({ method = "", regression = "" }, { inputs }) =>
    `${inputs.panel ? "The given panel was tested" : `Panels were chosen from training data alone, ${SELECTION[method]}, and tested`} on held-out data, predicting the other genes by ${REGRESSION[regression]}. The measures follow Mav et al. 2018.`,
  coverage: ({ genesPerPathway }) =>
    `A pathway counted as covered with ${genesPerPathway} or more panel genes, after Mav et al. 2018.`,
  train: ({ method = "" }) =>
    `The other genes were modelled on the panel by ${REGRESSION[method]}.`,
  extrapolate: ({ rule, fdr }, { inputs }) =>
    `Unmeasured genes were predicted from the panel by a linear model, the approach of Mav et al. 2018. ${
      !inputs.pathways
        ? ""
        : rule === "paper"
          ? "Pathways were called by that paper's rule, on enrichment scores (Subramanian et al. 2005) and the Kolmogorov-Smirnov test."
          : `Pathways were called against null data passed through the same model, which is GeneWinnow's own rule, at a false discovery rate of ${fdr} (Benjamini and Hochberg 1995).`
    }`,
  gsea: () => "Pathways were scored by the unnormalised running sum of Subramanian et al. 2005.",
  enrich: ({ minSize, maxSize, fdr }) =>
    `Gene sets of ${minSize} to ${maxSize} genes were tested for over-representation by the hypergeometric test, at a false discovery rate of ${fdr} (Benjamini and Hochberg 1995).`,
  overlap: () => "Lists were compared by the Jaccard index.",
  validate: () =>
    "Lists and scores were compared with a gold standard by their confusion counts, the hypergeometric test and the area under the ROC curve.",
};

/** A paragraph for a paper's methods section. */
export function methodsOf(result: Result): string {
  const settings = Object.fromEntries(
    Object.entries(result.settings).map(([name, value]) => [name, String(value)]),
  );
  const { title } = descriptionOf(result.analysis);
  const seed = settings.seed ? `, seed ${settings.seed}` : "";
  return [
    `The data were analysed with GeneWinnow ${version} (“${title}”${seed}).`,

    METHODS[result.analysis]?.(settings, result) ?? "",
  ]
    .join(" ")
    .trim();
}
