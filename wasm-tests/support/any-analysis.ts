// Small jobs made from the descriptions, so that a new analysis is tested without being named here.
import { listSource, setsSource, tableSource } from "./atlas.ts";
import { normalStream, numbered } from "./data.ts";
import { analyses, paperSettings, textSource } from "./engine.ts";
import { modelOf } from "./panels.ts";
import { plantedCompendium } from "./planted-data.ts";

export const ANALYSES = Object.keys(analyses);
export const GENES = numbered("G", 120);
export const PANEL = GENES.slice(0, 12);

const changes = plantedCompendium({ genes: GENES.length, comparisons: 30 });
const normal = normalStream(3);
const TISSUES = "liver lung heart brain skin colon kidney spleen".split(" ");
const levels = GENES.map((_, i) => {
  const [level, spread] = i < 40 ? [10 + normal() / 2, 0.15] : [4 + normal() / 2, 0.4];
  return TISSUES.map((_, j) => level + spread * normal() + (i >= 56 && i % 8 === j ? 5 : 0));
});

export const takesChanges = (analysis) => "control" in analyses[analysis].options;

/** The matrix that suits an analysis. Its values are exact in text and in 32 bits. */
export function dataFor(analysis) {
  const [scale, columns, values] = takesChanges(analysis)
    ? ["log2fc", changes.columns, changes.values]
    : ["log2", TISSUES, levels];
  const genes = "model" in analyses[analysis].inputs ? GENES.slice(0, PANEL.length + 2) : GENES;
  return { scale, genes, columns, cell: (i, j) => Math.round(values[i][j] * 2 ** 18) / 2 ** 18 };
}

export function sourceOf({ scale, genes, columns, cell }) {
  const rows = genes.map((gene, i) => [gene, ...columns.map((_, j) => cell(i, j))].join("\t"));
  return textSource("matrix.tsv", [["gene", ...columns].join("\t"), ...rows].join("\n"), { scale });
}

/** Five studies unless told otherwise, so that no draw decides the folds. */
export function studySheet(columns, studyOf = (j) => j % 5) {
  return tableSource([["sample", "study"], ...columns.map((name, j) => [name, `s${studyOf(j)}`])]);
}

const sets = (starts, size) =>
  setsSource(Object.fromEntries(starts.map((i) => [`from ${i}`, GENES.slice(i, i + size)])));

const INPUTS = {
  panel: listSource(PANEL),
  pathways: sets([0, 8, 60], 14),
  lists: sets([2, 10], 16),
  hk: listSource(GENES.slice(0, 30)),
  gold: listSource(GENES.slice(0, 20)),
};
const SETTINGS = { size: 12, draws: 2, points: 2, genes: ["G60"] };

const described = (all, description) =>
  Object.fromEntries(Object.entries(all).filter(([name]) => name in description));

let model;

/** Inputs and settings with which the analysis runs, after any changes. */
export async function jobOf(engine, analysis, { data = dataFor(analysis), ...changed } = {}) {
  const { inputs, options } = analyses[analysis];
  const given = { ...INPUTS, matrix: sourceOf(data) };
  if (takesChanges(analysis)) given.samples = studySheet(data.columns.toSorted());
  if ("model" in inputs) given.model = model ??= modelOf(await runAny(engine, "train"));
  // An analysis that can design its own panel takes a panel or a size, not both.
  if ("size" in options) delete given.panel;
  const settings = { ...SETTINGS };
  if ("panel" in inputs && changed.inputs?.panel) delete settings.size;
  return [
    described({ ...given, ...changed.inputs }, inputs),
    described({ ...settings, ...changed.settings }, options),
  ];
}

export async function runAny(engine, analysis, changed = {}, controls = {}) {
  return engine.run(analysis, ...(await jobOf(engine, analysis, changed)), controls);
}

/** The settings of the paper's method, and of each other that is not the default. */
export function otherMethods(analysis) {
  const { options } = analyses[analysis];
  const paper = paperSettings(options);
  const others = ["method", "regression", "input", "kernel", "common", "rule"].flatMap((name) =>
    Object.keys(options[name]?.choices ?? {})
      .filter((choice) => choice !== options[name].default && choice !== paper[name])
      .map((choice) => ({ [name]: choice })),
  );
  return [paper, ...others];
}

const NOT_A_NUMBER = /\b(nan|NaN|inf|Infinity|undefined)\b/;

/** What is wrong with a run: nothing if it gives a sound result, or is refused in plain words. */
export async function faultsOf(run) {
  let result;
  try {
    result = await run;
  } catch ({ kind, message }) {
    return kind === "input" && !NOT_A_NUMBER.test(message) ? [] : [`${kind}: ${message}`];
  }
  const { analysis, summary, findings, warnings, steps, tables } = result;
  const sentences = Object.entries(summary).map(([key, value]) => `${key} is ${value}`);
  const faults = [...sentences, ...findings, ...warnings, ...steps].filter((sentence) =>
    NOT_A_NUMBER.test(sentence),
  );
  for (const [table, { columns }] of Object.entries(tables)) {
    const description = analyses[analysis].tables[table];
    if (!description) faults.push(`${table} is not described`);
    for (const { name } of description?.columns ? columns : []) {
      if (!(name in description.columns)) faults.push(`${table}.${name} is not described`);
    }
    const bad = columns.find(
      ({ values }) =>
        values.length !== columns[0].values.length ||
        values.includes(Infinity) ||
        values.includes(-Infinity),
    );
    if (bad) faults.push(`${table}.${bad.name} is infinite or of the wrong length`);
  }
  return faults;
}

/** The faults of an analysis in each of some changed jobs, under the jobs' names. */
export async function faultsIn(engine, analysis, cases) {
  const faults = [];
  for (const [name, changed] of cases) {
    const found = await faultsOf(runAny(engine, analysis, changed));
    if (found.length > 0) faults.push(`${name}: ${found.join(" | ")}`);
  }
  return faults;
}
