import {
  type Column,
  filesOf,
  guessKind,
  type InputKind,
  joinedSource,
  type Source,
} from "../../engine/api.ts";
import { describesSamples } from "../../engine/guess-kind.ts";
import { counted } from "../parts/format.ts";
import { type Dataset, stamp } from "../work/work.ts";
import type { Bench } from "./bench.ts";

import { correct, inspect, namesIn } from "./inspection.ts";
import { openProject, PROJECT_ENDING } from "./projects.ts";
import { go } from "./route.ts";

export const KIND_NAMES: Record<InputKind, string> = {
  matrix: "Matrix",
  table: "Sample sheet or other table",
  list: "Gene list",
  sets: "Gene sets or pathways",
  model: "Model",
};

/** A browser loses a file that changes on disk, so files up to this size are copied. */
const LARGEST_COPY = 256e6;
const LARGEST_SHEET = 2e6;
const LARGEST_STORED_AT_ONCE = 50e6;

const sizeOf = (source: Source) =>
  filesOf(source).reduce((sum, file) => sum + ("blob" in file ? file.blob.size : 0), 0);

async function sourceOf(file: File): Promise<Source> {
  const blob = file.size <= LARGEST_COPY ? new Blob([await file.arrayBuffer()]) : file;
  return { name: file.name, blob };
}

function shelve(bench: Bench, source: Source, kind: InputKind): Dataset {
  const dataset = { ...stamp(), kind, source };
  bench.workspace.put(dataset);
  const reading = inspect(bench, dataset);
  if (sizeOf(source) > LARGEST_STORED_AT_ONCE) bench.workspace.yieldTo(reading);
  return dataset;
}

/** Shelves one file, or several as one data set. */
export async function shelveFiles(bench: Bench, files: File[], kind: InputKind): Promise<Dataset> {
  return shelve(bench, joinedSource(await Promise.all(files.map(sourceOf))), kind);
}

/** Tools such as DESeq2 write a file for each comparison, and only together are they a matrix. */
async function joinComparisons(bench: Bench, datasets: Dataset[]): Promise<Dataset | undefined> {
  const matrices = [];
  for (const dataset of datasets.length > 1 ? datasets : []) {
    if ((await inspect(bench, dataset)).result?.summary.columns === 1) matrices.push(dataset);
  }
  if (matrices.length < 2) return undefined;
  for (const { id } of matrices) bench.workspace.remove(id);
  return shelve(bench, joinedSource(matrices.map(({ source }) => source)), "matrix");
}

/** A sheet of numbers can pass for a matrix, until the matrix that it describes is at hand. */
async function recogniseSheets(bench: Bench, added: Dataset[]): Promise<void> {
  for (const sheet of added) {
    const { id, kind, source } = sheet;

    const matrix = bench.workspace.datasets.findLast(
      (other) => other.kind === "matrix" && !other.isExample && other.id !== id,
    );
    if (!matrix || sizeOf(source) > LARGEST_SHEET || (kind !== "matrix" && kind !== "list"))
      continue;
    const samples = new Set(namesIn(await inspect(bench, matrix), "sample_names"));

    if (await describesSamples(bench.engine, source, samples)) correct(bench, sheet, "table");
  }
}

/** Notes that the newest sheet belongs to the newest matrix, if it names its columns. */
async function pairWithSheet(bench: Bench, added: Dataset[]): Promise<void> {
  const { workspace } = bench;
  const newest = (wanted: InputKind) =>
    workspace.datasets.findLast(({ kind, isExample }) => kind === wanted && !isExample);
  const [matrix, sheet] = [newest("matrix"), newest("table")];
  if (!matrix || !sheet || !added.some(({ id }) => id === matrix.id || id === sheet.id)) return;
  const columns = new Set(namesIn(await inspect(bench, matrix), "sample_names"));
  const fields = (await inspect(bench, sheet)).result?.tables.preview?.columns ?? [];
  const namesColumns = ({ values }: Column) =>
    [...values].filter((cell) => columns.has(String(cell))).length >=
    Math.min(values.length, columns.size) / 2;
  const current = workspace.dataset(matrix.id);
  if (current && columns.size > 0 && fields.some(namesColumns))
    workspace.put({ ...current, sheet: sheet.id });
}

/** Opens projects, shelves all else, and shows how the main file was read unless the user has moved on. */
export async function importFiles(bench: Bench, files: File[]): Promise<void> {
  const place = location.hash;
  const added: Dataset[] = [];
  for (const file of files) {
    if (file.name.toLowerCase().endsWith(PROJECT_ENDING)) {
      await openProject(bench, file);
      continue;
    }
    const source = await sourceOf(file);
    const kind = await bench.tasks.track(`Opening ${file.name}`, () =>
      guessKind(bench.engine, source),
    );
    added.push(shelve(bench, source, kind));
  }
  await recogniseSheets(bench, added);
  const datasets = added.flatMap(({ id }) => bench.workspace.dataset(id) ?? []);
  const joined = await joinComparisons(bench, datasets);
  const main = joined ?? datasets.find(({ kind }) => kind === "matrix") ?? datasets[0];
  if (main && location.hash === place) go("data", main.id);
  await pairWithSheet(bench, joined ? [joined, ...datasets] : datasets);
  if (datasets.length > 1) {
    bench.notify({ tone: "info", text: `Added ${counted(datasets.length, "file")} to your data.` });
  }
}
