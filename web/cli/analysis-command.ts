import { Command, Option } from "commander";
import {
  type AnalysisName,
  analyses,
  BUILT_IN_PREFIX,
  type BuiltInName,
  builtInSource,
  createEngine,
  engineOptions,
  joinedSource,
  type OptionDescription,
  paperSettings,
  pathSource,
  readingOptions,
  type Settings,
  type Source,
  type TableFormat,
  tableFormats,
} from "../engine/node/index.ts";
import { inputFlag, optionFlags, readFlag, requireFlags } from "./flags.ts";
import { clearEarlierRuns, resultFiles, writeAllOrNothing } from "./output.ts";
import { clearProgress, printable, showProgress } from "./terminal.ts";

function flagsFor(described: object, flags: Settings): Settings {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => name in described));
}

function sourceOf(path: string): Source {
  if (!path.startsWith(BUILT_IN_PREFIX)) return pathSource(path);
  return builtInSource(path.slice(BUILT_IN_PREFIX.length) as BuiltInName);
}

/** The reading flags apply to the command's argument, its scale to every matrix, and --read to any input. */
function sourcesOf(name: AnalysisName, files: string[], flags: Settings): Record<string, Source> {
  const recipe = flagsFor(readingOptions, flags);
  const ownRecipes = (flags as { read?: Record<string, Settings> }).read ?? {};
  const sources: Record<string, Source> = {};
  for (const [place, [input, { kind }]] of Object.entries(analyses[name].inputs).entries()) {
    const parts = (place === 0 ? files : ((flags[input] ?? []) as string[])).map(sourceOf);
    if (!parts[0]) continue;
    const isScaled = kind === "matrix" && !("builtIn" in parts[0]);
    const shared = place === 0 ? recipe : isScaled ? { scale: recipe.scale } : {};
    sources[input] = joinedSource(parts, { ...parts[0].recipe, ...shared, ...ownRecipes[input] });
  }
  return sources;
}

async function runAnalysis(name: AnalysisName, paths: string[], flags: Settings): Promise<void> {
  const { options } = analyses[name];
  const settings = { ...(flags.paper ? paperSettings(options) : {}), ...flagsFor(options, flags) };
  const sources = sourcesOf(name, paths, flags);
  requireFlags(analyses[name], { ...sources, ...settings });
  const engine = createEngine(flagsFor(engineOptions, flags));
  // A reader such as `head` may close the pipe before the findings are all printed.
  process.stdout.on("error", () => undefined);
  process.once("SIGINT", () => engine.close());
  try {
    const result = await engine.run(name, sources, settings, { onProgress: showProgress });
    const folder = String(flags.out);
    const files = await resultFiles(engine, result, flags.format as TableFormat);
    await writeAllOrNothing(folder, files, Object.values(sources));
    const written = [...files.keys()];
    const { removed, left } = await clearEarlierRuns(folder, name, written, Object.values(sources));
    clearProgress();
    for (const finding of result.findings) console.log(printable(finding));
    for (const warning of result.warnings) console.error(`Warning: ${printable(warning)}`);
    console.log(`Wrote ${written.join(", ")} to ${folder}`);
    if (removed.length > 0)
      console.log(`Removed an earlier run's ${printable(removed.join(", "))}`);
    if (left.length > 0) console.log(`Left an earlier run's ${printable(left.join(", "))}`);
  } finally {
    clearProgress();
    engine.close();
  }
}

export function analysisCommand(name: AnalysisName): Command {
  const { question, inputs, options } = analyses[name];
  const command = new Command(name).description(question);
  const addOptions = (heading: string, described: Record<string, OptionDescription>) => {
    command.optionsGroup(heading);
    for (const [key, option] of Object.entries(described)) {
      for (const flag of optionFlags(key, option)) command.addOption(flag);
    }
  };

  command.optionsGroup("Inputs:");
  for (const [place, [key, input]] of Object.entries(inputs).entries()) {
    if (place === 0)
      command.argument(
        input.required ? `<${key}...>` : `[${key}...]`,
        `${input.help} Several files are joined.`,
      );
    else command.addOption(inputFlag(key, input));
  }
  addOptions("Options:", options);
  if (Object.keys(paperSettings(options)).length > 0) {
    command.option("--paper", "Use the paper's method wherever no other flag says otherwise.");
  }
  addOptions("Reading:", readingOptions);
  command.addOption(readFlag(inputs));
  addOptions("Running:", engineOptions);
  command.addOption(new Option("--out <folder>", "Where to write.").default(`genewinnow-${name}`));
  const formatHelp =
    "How to write the tables. One that the format does not suit is written as tsv.";
  command.addOption(
    new Option("--format <format>", formatHelp).choices(Object.keys(tableFormats)).default("tsv"),
  );
  return command.action((paths: string[], flags: Settings) => runAnalysis(name, paths, flags));
}
