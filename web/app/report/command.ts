import {
  BUILT_IN_PREFIX,
  filesOf,
  formatSetting,
  kebabCase,
  type OptionValue,
  type Settings,
  type Source,
} from "../../engine/api.ts";
import { descriptionOf } from "../parts/result-facts.ts";
import { mapValues } from "../work/map-values.ts";
import type { Run } from "../work/work.ts";

/** One word for a POSIX shell, whatever it holds. */
function shellWord(text: string): string {
  return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function flag(name: string, value: OptionValue): string {
  if (typeof value === "boolean") return `--${value ? "" : "no-"}${kebabCase(name)}`;
  const text = formatSetting(value);
  return `--${kebabCase(name)}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
}

function flags(settings: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) =>
    value === undefined ? [] : flag(name, value),
  );
}

/** A file's name, such that the command takes it neither as a flag nor as built-in data. */
function pathOf(source: Source): string {
  const isMisleading = source.name.startsWith("-") || source.name.startsWith(BUILT_IN_PREFIX);
  return isMisleading && !("builtIn" in source) ? `./${source.name}` : source.name;
}

/** `--read` corrects the reading of one input. Built-in data knows how it is read. */
function readFlags(input: string, source: Source): string[] {
  const recipe = "builtIn" in source ? {} : (source.recipe ?? {});
  return Object.entries(recipe).flatMap(([option, value]) =>
    value === undefined
      ? []
      : flag("read", `${kebabCase(input)}.${kebabCase(option)}=${formatSetting(value)}`),
  );
}

/** The command that repeats a run, in a folder that holds its input files. */
export function commandFor({ analysis, inputs, settings, result }: Run): string {
  const [first = ""] = Object.keys(descriptionOf(analysis).inputs);
  const { [first]: main, ...others } = mapValues(inputs, ({ source }) => source);
  return [
    `genewinnow ${shellWord(analysis)}`,
    ...(main ? filesOf(main) : []).map((file) => shellWord(pathOf(file))),
    ...Object.entries(others).flatMap(([input, source]) =>
      filesOf(source).map((file) => flag(input, pathOf(file))),
    ),
    ...Object.entries(inputs).flatMap(([input, { source }]) => readFlags(input, source)),
    ...flags({ ...settings, seed: result.settings.seed }),
    flag("out", `genewinnow-${analysis}`),
  ].join(" ");
}
