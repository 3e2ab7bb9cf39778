import {
  type InputKind,
  readingOptions,
  type Result,
  type Settings,
  type Source,
  texts,
} from "../../engine/api.ts";
import { EngineError, messageOf } from "../../engine/errors.ts";
import { counted, formatNumber } from "../parts/format.ts";
import { isCancellation } from "../work/tasks.ts";
import type { Dataset } from "../work/work.ts";
import type { Bench } from "./bench.ts";

/** How a file was read, or why it could not be. */
export interface Inspection {
  problem?: string;
  /** The fault is the file's own, so reading it again would not help. */
  isFaulty?: boolean;
  result?: Result;
}

/** What the shelf says of a faulty file. */
export const UNREADABLE = "Could not be read";

/** For each kind that has a preview: its input to `inspect`, and what its rows are. */
const PREVIEWED: Partial<Record<InputKind, [input: string, noun: string]>> = {
  matrix: ["matrix", "row"],
  table: ["samples", "row"],
  list: ["list", "gene"],
  sets: ["sets", "gene set"],
};

const known = new WeakMap<Source, Map<InputKind, Promise<Inspection>>>();

/** Reads a source once for each kind. Only a fault of the file itself is remembered. */
function preview(bench: Bench, source: Source, kind: InputKind): Promise<Inspection> {
  const [input] = PREVIEWED[kind] ?? [];
  if (!input) return Promise.resolve({});
  const byKind = known.get(source) ?? new Map<InputKind, Promise<Inspection>>();
  const read = async () => {
    try {
      const result = await bench.tasks.track(`Reading ${source.name}`, (controls) =>
        bench.engine.run("inspect", { [input]: source }, {}, controls),
      );
      return { result };
    } catch (error) {
      const isFaulty = error instanceof EngineError && error.kind === "input";
      if (!isFaulty) byKind.delete(kind);
      return {
        problem: isCancellation(error) ? "Reading was cancelled." : messageOf(error),
        isFaulty,
      };
    }
  };
  if (!byKind.has(kind)) known.set(source, byKind.set(kind, read()));
  return byKind.get(kind)!;
}

/** A list of names in the summary, such as "header" or "sample_names". */
export function namesIn({ result }: Inspection, key: string): readonly string[] {
  const names = result?.summary[key];
  return typeof names === "object" ? names : [];
}

/** The scales between which only the user can choose, if there are several. */
export function doubtedScales(inspection: Inspection): readonly string[] {
  return inspection.result?.summary.scale_in_doubt ? namesIn(inspection, "possible_scales") : [];
}

export function guessesIn(inspection: Inspection): Settings {
  const isSure = (name: string) => name !== "scale" || doubtedScales(inspection).length === 0;
  const entries = Object.entries(inspection.result?.summary ?? {});
  return Object.fromEntries(entries.filter(([name]) => name in readingOptions && isSure(name)));
}

function described(kind: InputKind, inspection: Inspection): Partial<Dataset> {
  const { rows, columns } = inspection.result!.summary;
  if (kind !== "matrix") return { about: counted(Number(rows), PREVIEWED[kind]![1]) };
  const scale = guessesIn(inspection).scale as
    keyof typeof readingOptions.scale.choices | undefined;
  const { replicates } = inspection.result!.tables;
  const words = scale ? readingOptions.scale.choices[scale].toLowerCase() : "scale unknown";
  return {
    about: `${formatNumber(Number(rows))} × ${formatNumber(Number(columns))}, ${words}`,
    scale,
    rows: Number(rows),
    replicateGroups: replicates && new Set(texts(replicates, "group")).size,
  };
}

/** Previews a data set, and notes on the shelf what it holds. */
export async function inspect(bench: Bench, { id, source, kind }: Dataset): Promise<Inspection> {
  const inspection = await preview(bench, source, kind);
  const shelved = bench.workspace.dataset(id);
  if (shelved?.source !== source || shelved.kind !== kind) return inspection;
  if (inspection.isFaulty && !shelved.about) bench.workspace.put({ ...shelved, about: UNREADABLE });
  if (inspection.result && (!shelved.about || shelved.about === UNREADABLE)) {
    bench.workspace.put({ ...shelved, ...described(kind, inspection) });
  }
  return inspection;
}

/** Has a shelved file read in another way from now on. Results keep the way that they used. */
export function correct(bench: Bench, dataset: Dataset, kind: InputKind, recipe?: Settings): void {
  const source = { ...dataset.source, recipe };
  const created = new Date().toISOString();
  const corrected = { ...dataset, created, kind, source, about: undefined, scale: undefined };
  bench.workspace.put(corrected);
  void inspect(bench, corrected);
}
