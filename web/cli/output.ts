import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type Engine,
  filesOf,
  formatsFor,
  type Result,
  type Source,
  summaryJson,
  type TableFormat,
} from "../engine/node/index.ts";
import { checksumOf, isOutdated, readRecord, RECORD_FILE } from "./folder-record.ts";

export async function resultFiles(
  engine: Engine,
  result: Result,
  wanted: TableFormat,
): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  for (const [name, table] of Object.entries(result.tables)) {
    const format = formatsFor(table).includes(wanted) ? wanted : "tsv";
    files.set(`${name}.${format}`, await engine.write(table, format));
  }
  for (const [name, bytes] of Object.entries(result.files)) files.set(name, new Blob([bytes]));
  return files.set("summary.json", new Blob([summaryJson(result)]));
}

async function isInput(target: string, sources: Source[]): Promise<boolean> {
  const paths = sources.flatMap(filesOf).flatMap((source) => ("path" in source ? source.path : []));
  const inputs = await Promise.all(paths.map((path) => realpath(path)));
  return inputs.includes(await realpath(target).catch(() => ""));
}

/** Files get their names only once all are written, so a failure leaves no partial result. */
export async function writeAllOrNothing(
  folder: string,
  files: Map<string, Blob>,
  sources: Source[],
): Promise<void> {
  for (const target of [...files.keys()].map((name) => join(folder, name))) {
    if (await isInput(target, sources)) {
      throw new Error(`${target} is an input and would be replaced. Choose another --out folder.`);
    }
  }
  await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(join(folder, ".writing-"));
  try {
    for (const [name, blob] of files) await writeFile(join(staging, name), blob.stream());
    for (const name of files.keys()) await rename(join(staging, name), join(folder, name));
  } finally {
    await rm(staging, { recursive: true });
  }
}

/** Deals with what earlier runs of the analysis wrote and this one did not, and records this one. */
export async function clearEarlierRuns(
  folder: string,
  analysis: string,
  written: string[],
  sources: Source[],
): Promise<{ removed: string[]; left: string[] }> {
  const record = await readRecord(folder);
  const run = await checksumOf(join(folder, "summary.json"));
  const [removed, left]: [string[], string[]] = [[], []];
  for (const [name, entry] of record) {
    if (entry.analysis !== analysis || written.includes(name)) continue;
    const path = join(folder, name);
    if ((await isOutdated(path, entry, run)) && !(await isInput(path, sources))) {
      await rm(path);
      record.delete(name);
      removed.push(name);
    } else left.push(name);
  }
  for (const name of written) {
    record.set(name, { analysis, run, checksum: await checksumOf(join(folder, name)) });
  }
  await writeFile(join(folder, RECORD_FILE), JSON.stringify(Object.fromEntries(record)));
  return { removed, left };
}
