import type { InputDescription } from "../../engine/api.ts";
import { descriptionOf } from "../parts/result-facts.ts";
import type { Dataset, Inputs, Plan } from "../work/work.ts";
import type { Bench } from "./bench.ts";
import {
  candidatesFor,
  isMisused,
  likeliestMatrix,
  sheetOf,
  suits,
  usualPathways,
} from "./candidates.ts";
import { QUESTIONS } from "./catalogue.ts";
import { UNREADABLE } from "./inspection.ts";
import { go } from "./route.ts";

/** A design needs a size unless something else fixes it. The form starts at a 25th of the genes. */
function withSize(plan: Plan): Plan {
  if (plan.analysis !== "select" && plan.analysis !== "evaluate") return plan;
  const { size, ...others } = plan.settings;
  if (others.add !== undefined || plan.inputs.panel) return { ...plan, settings: others };
  const rows = plan.inputs.matrix?.rows ?? 5000;
  const suggested = Math.max(1, Number((rows / 25).toPrecision(1)));
  return { ...plan, settings: { ...others, size: size ?? suggested } };
}

/** The plan with each input as the shelf now has it, and only what its analysis takes. */
export function refreshed(bench: Bench, { analysis, inputs, settings }: Plan): Plan {
  const description = descriptionOf(analysis);
  const current = Object.entries(inputs)
    .filter(([name, dataset]) => name in description.inputs && !isMisused(dataset, inputs))
    .map(([name, dataset]) => [name, bench.workspace.dataset(dataset.id) ?? dataset] as const);
  const known = Object.entries(settings).filter(([name]) => name in description.options);
  return withSize({
    analysis,
    inputs: Object.fromEntries(current),
    settings: Object.fromEntries(known),
  });
}

/** Sets one input. Another matrix brings its own sample sheet, if it has one. */
export function withInput(bench: Bench, plan: Plan, name: string, dataset?: Dataset): Plan {
  const inputs = { ...plan.inputs };
  if (dataset) inputs[name] = dataset;
  else delete inputs[name];
  const sheet = name === "matrix" && dataset && sheetOf(bench, dataset);
  return { ...plan, inputs: sheet ? { ...inputs, samples: sheet } : inputs };
}

/** Unasked, a form takes only readable data from the shelf, and no example beside the user's own. */
function mayFill(bench: Bench, { inputs }: Plan, { id, about, isExample }: Dataset): boolean {
  const chosen = Object.values(inputs);
  if (!bench.workspace.dataset(id) || about === UNREADABLE) return false;
  const hasOwnData = chosen.some((other) => !other.isExample && other.kind !== "sets");
  return !chosen.some((other) => other.id === id) && !(isExample && hasOwnData);
}

/** Fills what is required and missing with the newest data of the user's that suits it. */
function completed(bench: Bench, plan: Plan): Plan {
  for (const [name, input] of Object.entries(descriptionOf(plan.analysis).inputs)) {
    if (!input.required || plan.inputs[name]) continue;
    const shelved = candidatesFor(bench, input, plan.inputs).filter(
      (dataset) => dataset.kind === input.kind && mayFill(bench, plan, dataset),
    );
    if (name === "pathways") plan = withInput(bench, plan, name, usualPathways(bench));
    else if (input.kind === "model") plan = withInput(bench, plan, name, shelved[0]);
    else if (input.kind === "matrix")
      plan = withInput(bench, plan, name, likeliestMatrix(bench, shelved, plan.analysis));
  }
  return plan;
}

function blank(analysis: string, inputs: Inputs = {}): Plan {
  return { analysis, inputs, settings: {} };
}

/** An analysis's form: as the user left it, or else filled from the shelf. */
export function draftOf(bench: Bench, analysis: string): Plan {
  return refreshed(bench, bench.drafts.get(analysis) ?? completed(bench, blank(analysis)));
}

/** Opens an analysis's form, filled with whichever of these inputs and settings it takes. */
export function openForm(bench: Bench, plan: Plan): void {
  bench.drafts.set(plan.analysis, completed(bench, refreshed(bench, plan)));
  go("analysis", plan.analysis);
}

/** Lists are judged among the genes that were measured, so one input or another must give those. */
const UNIVERSE_FROM: Record<string, string[]> = {
  enrich: ["universe"],
  validate: ["universe", "scores"],
};

/** An analysis's inputs, with those required that this plan cannot do without. */
export function inputsOf(plan: Plan): Record<string, InputDescription> {
  const { inputs } = descriptionOf(plan.analysis);
  const needsMatrix = UNIVERSE_FROM[plan.analysis]?.every((name) => !plan.inputs[name]);
  return needsMatrix ? { ...inputs, matrix: { ...inputs.matrix!, required: true } } : inputs;
}

export function requireInputs(plan: Plan): Plan {
  for (const [name, { required, label }] of Object.entries(inputsOf(plan))) {
    if (required && !plan.inputs[name]) throw new Error(`Choose something for “${label}” first.`);
  }
  return plan;
}

/** For each kind of data but a matrix, the analyses that start from it, with its input there. */
const USES: Partial<Record<Dataset["kind"], Record<string, string>>> = {
  list: { enrich: "lists", coverage: "panel", train: "panel", overlap: "lists" },
  sets: { select: "pathways", enrich: "pathways", profile: "sets" },
  model: { extrapolate: "model" },
};

/** The main analyses that can take this data, each with the data filled in. */
export function usesOf(bench: Bench, dataset: Dataset): Plan[] {
  const uses =
    dataset.kind === "matrix"
      ? QUESTIONS.filter(({ analysis }) => suits(dataset, analysis)).map(
          ({ analysis }) => [analysis, "matrix"] as const,
        )
      : Object.entries(USES[dataset.kind] ?? {});
  return uses.map(([analysis, name]) => withInput(bench, blank(analysis), name, dataset));
}
