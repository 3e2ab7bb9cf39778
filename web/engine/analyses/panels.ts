import type { AnalysisDescription } from "../description.ts";
import { samplesInput, seedOption } from "./common.ts";
import {
  coverageOption,
  designInputs,
  designOptions,
  drawsOption,
  panelInput,
  pathwaysInput,
  regressionOption,
  ridgeOptions,
  testInputs,
} from "./panel-options.ts";
import { foldChangeInputs, foldChangeOptions, namingInputs, namingOptions } from "./preparation.ts";
import { coverageTables, evaluateTables, selectTables, sizesTables } from "./tables/panels.ts";

export const panelAnalyses = {
  select: {
    title: "Design a panel",
    question: "Which few genes should an assay measure?",
    inputs: { ...foldChangeInputs, ...designInputs },
    options: { ...designOptions, ...foldChangeOptions },
    tables: selectTables,
  },
  sizes: {
    title: "Choose a panel size",
    question: "How much does each extra gene buy?",
    inputs: { ...foldChangeInputs, ...designInputs, ...testInputs },
    options: {
      ...designOptions,
      size: {
        ...designOptions.size,
        label: "Largest size",
        help: "The curve halves from here; by default a tenth of the genes, up to 1,000.",
      },
      points: {
        type: "integer",
        label: "Sizes",
        help: "How many sizes to try.",
        default: 5,
        min: 1,
        max: 12,
        advanced: true,
      },
      regression: regressionOption,
      ...ridgeOptions,
      draws: { ...drawsOption, default: 3 },
      ...foldChangeOptions,
    },
    tables: sizesTables,
  },
  evaluate: {
    title: "Evaluate a panel",
    question: "How well will a panel predict studies that it has not seen?",
    inputs: {
      ...foldChangeInputs,
      panel: {
        ...panelInput,
        help: "A panel to test as it is. Without one, panels of the given size are designed in each fold.",
      },
      ...designInputs,
      pathways: {
        ...pathwaysInput,
        help: "Gene sets for designed panels to cover, and for the pathway-level measures.",
      },
      ...testInputs,
    },
    options: {
      ...designOptions,
      regression: regressionOption,
      ...ridgeOptions,
      draws: { ...drawsOption, default: 20 },
      intervals: {
        type: "boolean",
        label: "Test the intervals",
        help: "Also count how often the 90% prediction intervals hold, which takes longer.",
        default: true,
        advanced: true,
      },
      ...foldChangeOptions,
    },
    tables: evaluateTables,
  },
  coverage: {
    title: "Pathway coverage",
    question: "Which pathways does a panel cover?",
    inputs: {
      panel: { ...panelInput, required: true },
      pathways: { ...pathwaysInput, required: true },
      ...samplesInput,
      ...namingInputs,
    },
    options: { ...coverageOption, ...namingOptions, ...seedOption },
    tables: coverageTables,
  },
} as const satisfies Record<string, AnalysisDescription>;
