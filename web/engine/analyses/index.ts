import type { AnalysisDescription, SettingsOf } from "../description.ts";
import type { Source } from "../source.ts";
import { dataAnalyses } from "./data.ts";
import { extrapolationAnalyses } from "./extrapolation.ts";
import { geneListAnalyses } from "./gene-lists.ts";
import { housekeepingAnalyses } from "./housekeeping.ts";
import { panelAnalyses } from "./panels.ts";
import { preparationTables } from "./tables/data.ts";
import { tissueAnalyses } from "./tissues.ts";

const described = {
  ...panelAnalyses,
  ...extrapolationAnalyses,
  ...tissueAnalyses,
  ...housekeepingAnalyses,
  ...geneListAnalyses,
  ...dataAnalyses,
};

export type AnalysisName = keyof typeof described;

/** Adds the tables that come of preparing a matrix and of matching a list, in any analysis. */
function withInputTables(description: AnalysisDescription): AnalysisDescription {
  const tables = { ...description.tables };
  for (const [input, { kind, label }] of Object.entries(description.inputs)) {
    if (kind === "list") {
      tables[`${input}_unmatched`] = {
        title: `${label}: not found`,
        help: "Names that the matrix does not have.",
      };
    }
    if (kind !== "matrix") continue;
    for (const [name, table] of Object.entries(preparationTables)) {
      tables[input === "matrix" ? name : `${input}_${name}`] ??= table;
    }
  }
  return { ...description, tables };
}

export const analyses = Object.fromEntries(
  Object.entries(described).map(([name, description]) => [name, withInputTables(description)]),
) as Record<AnalysisName, AnalysisDescription>;

export type AnalysisInputs<Name extends AnalysisName> = Partial<
  Record<keyof (typeof described)[Name]["inputs"], Source>
>;
export type AnalysisSettings<Name extends AnalysisName> = SettingsOf<
  (typeof described)[Name]["options"]
>;
