import { atlasOptions, foldChangeOptions } from "../../engine/analyses/preparation.ts";
import { type AnalysisDescription, analyses, type Result, type Table } from "../../engine/api.ts";
import type { TableDescription } from "../../engine/description.ts";
import type { Fact } from "./facts.ts";
import { counted, formatSetting, inWords } from "./format.ts";
import { headed } from "./headings.ts";

/** The options that shape the data before any method sees it. */
export const preparingOptions = { ...atlasOptions, ...foldChangeOptions };

/** A result may come from a later release, whose analyses this one does not know. */
export function descriptionOf(analysis: string): AnalysisDescription {
  return Object.hasOwn(analyses, analysis)
    ? analyses[analysis as keyof typeof analyses]
    : { title: inWords(analysis), question: "", inputs: {}, options: {}, tables: {} };
}

export interface TableEntry extends TableDescription {
  id: string;
  table: Table;
  /** The column to sort by at first, largest on top. */
  rankBy?: string;
}

/** Tables that come in the order of the matrix, but are read best first. */
const RANKED_BY: Record<string, string> = { "housekeeping genes": "score" };

/** The result's tables, in the order of the description. */
export function tablesOf(result: Result): TableEntry[] {
  const described = descriptionOf(result.analysis).tables;
  return [...new Set([...Object.keys(described), ...Object.keys(result.tables)])]
    .filter((id) => id in result.tables)
    .map((id) => {
      const description = described[id] ?? { title: inWords(id), help: "" };
      const table = headed(result.tables[id]!, description);
      return { ...description, id, table, rankBy: RANKED_BY[`${result.analysis} ${id}`] };
    });
}

export function summaryFacts(result: Result): Fact[] {
  return Object.entries(result.summary).map(([key, value]) => [inWords(key), value]);
}

export function settingFacts(result: Result): Fact[] {
  const { options } = descriptionOf(result.analysis);
  return Object.entries(result.settings).map(([name, value]) => [
    options[name]?.label ?? name,
    formatSetting(options[name], value),
  ]);
}

export function engineLine({ build, threads }: Result): string {
  const kind = build === "threaded" ? "threaded" : "single-threaded";
  return `Computed on this device by the ${kind} build, on ${counted(threads, "thread")}.`;
}
