import { nameOf, type Plan, type Run } from "../work/work.ts";
import { formatSetting } from "./format.ts";
import { descriptionOf } from "./result-facts.ts";

export function titleOf({ analysis }: Plan): string {
  return descriptionOf(analysis).title;
}

/** The name of the data that a run is about. */
export function subjectOf({ analysis, inputs }: Plan): string {
  const [first = ""] = Object.keys(descriptionOf(analysis).inputs);
  return inputs[first] ? nameOf(inputs[first]) : "";
}

/** A run's subject, after any settings in which it differs from other runs of its kind on that. */
export function detailOf(run: Run, runs: readonly Run[]): string {
  const twins = runs.filter(
    (other) => other.analysis === run.analysis && subjectOf(other) === subjectOf(run),
  );
  const { options } = descriptionOf(run.analysis);
  const differing = Object.entries(run.result.settings)
    .filter(([name, value]) =>
      twins.some(({ result }) => String(result.settings[name]) !== String(value)),
    )
    .map(([name, value]) => {
      const option = options[name];
      const shown = formatSetting(option, value);
      return option?.type === "choice" ? shown : `${option?.label ?? name} ${shown}`;
    });
  return [...differing, subjectOf(run)].join(" · ");
}
