import type { InputDescription, InputKind } from "../../engine/api.ts";
import type { Dataset, Inputs } from "../work/work.ts";
import type { Bench } from "./bench.ts";
import { builtInDataset, offeredBuiltIns } from "./built-in-data.ts";
import { type Role, ROLES, TAKE_FOLD_CHANGES, TAKE_LEVELS } from "./catalogue.ts";

/** The kinds of data that can serve as each kind of input, the most fitting first. */
const SERVED_BY: Record<InputKind, InputKind[]> = {
  matrix: ["matrix"],
  table: ["table"],
  list: ["list", "sets", "table", "matrix"],
  sets: ["sets", "list"],
  model: ["model"],
};

/** A demonstration's model, sheet or panel says nothing about anyone's own samples. */
export function isMisused({ kind, source, isExample }: Dataset, { matrix }: Inputs): boolean {
  const isPartOfDemonstration = kind === "model" || (kind !== "matrix" && "builtIn" in source);
  return Boolean(isExample && isPartOfDemonstration && matrix && !matrix.isExample);
}

/** The data that can serve as this input: within each kind the user's own first, newest on top. */
export function candidatesFor(bench: Bench, { kind }: InputDescription, chosen: Inputs): Dataset[] {
  const { workspace } = bench;
  const builtIn = offeredBuiltIns.filter(
    (dataset) => dataset.kind === kind && !workspace.dataset(dataset.id),
  );
  const usable = [...workspace.datasets.toReversed(), ...builtIn]
    .filter((dataset) => !isMisused(dataset, chosen))
    .sort((a, b) => Number(a.isExample ?? false) - Number(b.isExample ?? false));
  return SERVED_BY[kind].flatMap((served) => usable.filter((dataset) => dataset.kind === served));
}

/** Fold changes never serve as levels. Levels become fold changes only through their controls. */
export function suits({ scale, isExample }: Dataset, analysis: string): boolean {
  if (scale === "log2fc") return !TAKE_LEVELS.includes(analysis);
  return !(isExample && TAKE_FOLD_CHANGES.includes(analysis));
}

/** What a matrix is, by the runs that it has served. */
function rolesOf({ workspace }: Bench, { id }: Dataset): Set<Role> {
  return new Set(
    workspace.runs.flatMap(({ analysis, inputs }) => {
      if (inputs.panel?.id === id) return "panel data";
      return inputs.matrix?.id === id ? (ROLES[analysis] ?? []) : [];
    }),
  );
}

/**
 * The matrix that a form starts with: the newest that suits it, and has not served as something
 * else. Fold changes and matrices with a sheet come first where controls are needed.
 */
export function likeliestMatrix(
  bench: Bench,
  matrices: Dataset[],
  analysis: string,
): Dataset | undefined {
  const wanted = ROLES[analysis];
  const suiting = matrices.filter((matrix) => {
    const roles = rolesOf(bench, matrix);
    return suits(matrix, analysis) && (!wanted || roles.size === 0 || roles.has(wanted));
  });
  const own = suiting.some(({ isExample }) => !isExample)
    ? suiting.filter(({ isExample }) => !isExample)
    : suiting;
  if (!TAKE_FOLD_CHANGES.includes(analysis) || TAKE_LEVELS.includes(analysis)) return own[0];
  const ready = own.filter((matrix) => matrix.scale === "log2fc" || sheetOf(bench, matrix));
  const likely = ready.length > 0 ? ready : own;
  if (!wanted) return likely[0];
  // A panel has far fewer genes than the whole transcriptome that it stands for.
  const most = Math.max(...likely.map(({ rows = 0 }) => rows));
  return likely.find(({ rows = 0 }) => rows >= most / 2 === (wanted === "compendium")) ?? likely[0];
}

/** The sample sheet last used with a matrix, or else the one that came with it. */
export function sheetOf({ workspace }: Bench, matrix: Dataset): Dataset | undefined {
  const last = workspace.runs.findLast(
    ({ inputs }) => inputs.matrix?.id === matrix.id && inputs.samples,
  );
  return last?.inputs.samples ?? workspace.dataset(matrix.sheet);
}

/** The user's newest gene sets, or else Reactome. */
export function usualPathways({ workspace }: Bench): Dataset {
  return workspace.datasets.findLast(({ kind }) => kind === "sets") ?? builtInDataset("reactome");
}
