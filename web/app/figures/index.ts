import type { Result } from "../../engine/result.ts";
import { largestChanges } from "./changes.ts";
import { doseResponse } from "./dose-response.ts";
import {
  accuracyByMethod,
  coverageByMethod,
  errorAgainstSize,
  pathwaysFound,
} from "./evaluation.ts";
import type { Figure } from "./figure.ts";
import { enrichedPathways } from "./enrichment.ts";
import { listIntersections, pairwiseOverlap } from "./list-overlap.ts";
import { validation } from "./validation.ts";
import { pairwiseVariation, stability } from "./genorm.ts";
import { attributeImportance, geneAttributes, meanAttributes } from "./hkera.ts";
import { benchmarkRoc, crossCoverage, methodAgreement } from "./housekeeping-benchmarks.ts";
import { geneLevels, methodAgainstMethod, scoreDistributions } from "./housekeeping-scores.ts";
import {
  clusteredComparisons,
  disAgainstCis,
  panelSources,
  varianceByPick,
  varianceCurve,
} from "./panel-design.ts";
import { coverageBySize, coverageCounts } from "./pathway-coverage.ts";
import { pathwayMap, runningSum } from "./pathways.ts";
import { fitByColumn, genePredictions, heldOutPredictions, selfCheck } from "./predictions.ts";
import { profileMap, setProfile } from "./profiles.ts";
import { reliabilityByGene, reliabilityHistogram } from "./reliability.ts";
import { columnSpreads, sampleQuality, valuesAsRead } from "./samples.ts";
import { callAgreement, callsByTissue, entropyAgainstTau } from "./specificity.ts";
import { tissueNetwork } from "./tissue-network.ts";
import { markerCounts, markerMap, tissueProfile } from "./tissue-markers.ts";
import {
  groupOrder,
  rawAgainstAdjusted,
  similarityHistograms,
  tissueTree,
} from "./tissue-similarity.ts";

export { type Figure, keepChoices } from "./figure.ts";

const byAnalysis: Record<string, ((result: Result) => Figure[])[]> = {
  tissues: [
    tissueTree,
    markerMap,
    rawAgainstAdjusted,
    similarityHistograms,
    tissueNetwork,
    markerCounts,
    groupOrder,
  ],
  housekeeping: [
    scoreDistributions,
    methodAgainstMethod,
    benchmarkRoc,
    meanAttributes,
    methodAgreement,
    crossCoverage,
    attributeImportance,
  ],
  select: [
    varianceByPick,
    disAgainstCis,
    coverageCounts,
    varianceCurve,
    clusteredComparisons,
    panelSources,
  ],
  sizes: [errorAgainstSize],
  evaluate: [accuracyByMethod, heldOutPredictions, pathwaysFound, coverageByMethod],
  coverage: [coverageCounts, coverageBySize],
  train: [reliabilityHistogram, reliabilityByGene],
  extrapolate: [
    selfCheck,
    pathwayMap,
    doseResponse,
    (result) => largestChanges(result, "extrapolated"),
    reliabilityHistogram,
    reliabilityByGene,
    runningSum,
    fitByColumn,
  ],
  gsea: [pathwayMap, runningSum],
  specificity: [callsByTissue, callAgreement, entropyAgainstTau],
  profile: [setProfile, profileMap],
  references: [stability, pairwiseVariation],
  enrich: [enrichedPathways],
  overlap: [listIntersections, pairwiseOverlap],
  validate: [validation],
  convert: [valuesAsRead],
  normalise: [columnSpreads],
  compare: [(result) => largestChanges(result, "fold_changes"), doseResponse, columnSpreads],
};

const byGene: Record<string, ((result: Result, gene: string) => Figure[])[]> = {
  tissues: [tissueProfile],
  housekeeping: [geneLevels, geneAttributes],
  train: [reliabilityHistogram],
  extrapolate: [genePredictions, doseResponse, reliabilityHistogram],
  compare: [doseResponse],
};

/** The figures of a result, the most telling first. */
export function figuresFor(result: Result): Figure[] {
  return [...(byAnalysis[result.analysis] ?? []), sampleQuality].flatMap((figures) =>
    figures(result),
  );
}

/** What a result can show of one gene. */
export function geneFigures(result: Result, gene: string): Figure[] {
  return byGene[result.analysis]?.flatMap((figures) => figures(result, gene)) ?? [];
}
