import type { AnalysisName, Result, Settings } from "../../engine/api.ts";
import { subjectOf, titleOf } from "../parts/run-names.ts";
import { mapValues } from "../work/map-values.ts";
import { type Dataset, type Plan, type Run, stamp } from "../work/work.ts";
import type { Bench } from "./bench.ts";
import { go } from "./route.ts";

const MODEL_ENDING = ".gwm";

/** What marks data as made by this run. */
export function originIn(run: Run): Pick<Dataset, "madeBy" | "isExample"> {
  const matrices = Object.values(run.inputs).filter(({ kind }) => kind === "matrix");
  return { madeBy: run.id, isExample: matrices.some(({ isExample }) => isExample) };
}

function compute(bench: Bench, plan: Plan): Promise<Result> {
  const sources = mapValues(plan.inputs, ({ source }) => source);
  return bench.tasks.track(titleOf(plan), (controls) =>
    bench.engine.run(plan.analysis as AnalysisName, sources, plan.settings, controls),
  );
}

/** A run's model: the one on the shelf, or else a fresh copy of its file. */
export function modelOf(bench: Bench, run: Run): Dataset | undefined {
  const [name, bytes] =
    Object.entries(run.result.files).find(([name]) => name.endsWith(MODEL_ENDING)) ?? [];
  if (!name || !bytes) return undefined;
  const shelved = bench.workspace.datasets.find(
    ({ madeBy, kind }) => madeBy === run.id && kind === "model",
  );
  if (shelved && shelved.created >= run.created) return shelved;
  return {
    ...stamp(),
    ...(shelved && { id: shelved.id }),
    ...originIn(run),
    kind: "model",
    source: { name, blob: new Blob([bytes]) },
    about: `Trained on ${subjectOf(run)}`,
  };
}

/** A model goes on the shelf at once, in place of the one that this run made before. */
function keep(bench: Bench, run: Run): void {
  bench.workspace.put(run);
  const model = modelOf(bench, run);
  if (model) bench.workspace.put(model);
}

/** Makes a new result, and shows it unless the user has gone elsewhere meanwhile. */
export async function startRun(bench: Bench, plan: Plan): Promise<void> {
  const place = location.hash;
  const { analysis, inputs, settings } = plan;
  const run = { analysis, inputs, settings, result: await compute(bench, plan), ...stamp() };
  keep(bench, run);
  const show = () => go("result", run.id);
  if (location.hash === place) return show();
  bench.notify({
    tone: "info",
    text: `“${titleOf(run)}” is ready.`,
    action: { label: "Show", run: show },
  });
}

/** Replaces a result. If the run fails, the old one stays. */
export async function updateRun(bench: Bench, id: string, plan: Plan): Promise<void> {
  const result = await compute(bench, plan);
  if (bench.workspace.run(id)) keep(bench, { ...plan, ...stamp(), id, result });
}

/** Changes that arrived while their run was being computed. */
const waiting = new Map<string, Settings>();

/** Follows a drag: one run at a time, each with the latest changes. */
export async function adjustRun(bench: Bench, id: string, changes: Settings): Promise<void> {
  const isUnderWay = waiting.has(id);
  waiting.set(id, { ...waiting.get(id), ...changes });
  if (isUnderWay) return;
  try {
    for (let run; (run = bench.workspace.run(id));) {
      const next = waiting.get(id)!;
      await updateRun(bench, id, { ...run, settings: { ...run.settings, ...next } });
      if (waiting.get(id) === next) break;
    }
  } finally {
    waiting.delete(id);
  }
}
