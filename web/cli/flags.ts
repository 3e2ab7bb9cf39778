import { InvalidArgumentError, Option } from "commander";
import {
  type AnalysisDescription,
  BUILT_IN_PREFIX,
  builtIns,
  type InputDescription,
  kebabCase,
  type OptionDescription,
  parseSetting,
  readingOptions,
  type Settings,
} from "../engine/node/index.ts";
import { refuseUnknown } from "../engine/settings.ts";

/** The built-in files, or those of one kind, as the command names them. Examples are left out. */
export function builtInNames(kind?: string): string[] {
  return Object.entries(builtIns)
    .filter(([, file]) => !file.exampleOnly && (kind === undefined || file.kind === kind))
    .map(([name]) => BUILT_IN_PREFIX + name);
}

export function inputFlag(name: string, { kind, help }: InputDescription): Option {
  const offer = name === "pathways" ? ` Or: ${builtInNames(kind).join(", ")}.` : "";
  return new Option(`--${kebabCase(name)} <${kind}>`, help + offer).argParser(
    (path, earlier: string[] = []) => [...earlier, path],
  );
}

/** Gathers a recipe for each input that it names. */
export function readFlag(inputs: Record<string, InputDescription>): Option {
  const help =
    "A reading option for any one input, as in samples.header-row=2. It may be repeated.";
  const named = (what: string, known: object, flag: string) => {
    const names = Object.fromEntries(Object.keys(known).map((name) => [kebabCase(name), name]));
    refuseUnknown(what, { [flag]: true }, names);
    return names[flag]!;
  };
  return new Option("--read <input.option=value>", help).argParser(
    (text, recipes: Record<string, Settings> = {}) => {
      const [, inputText, optionText = "", value = ""] =
        /^([^.]*)\.([^=]*)=(.*)$/s.exec(text) ?? [];
      if (inputText === undefined)
        throw new InvalidArgumentError("Write it as input.option=value.");
      const input = named("input", inputs, inputText);
      const option = named(
        "reading option",
        readingOptions,
        optionText,
      ) as keyof typeof readingOptions;
      const recipe = { ...recipes[input], [option]: parseSetting(readingOptions[option], value) };
      return { ...recipes, [input]: recipe };
    },
  );
}

/** A switch has a second flag that turns it off. Defaults are the engine's to fill in. */
export function optionFlags(name: string, option: OptionDescription): Option[] {
  const flag = kebabCase(name);
  if (option.type === "boolean") {
    const help = option.default ? `${option.help} On, unless --no-${flag} is given.` : option.help;
    return [new Option(`--${flag}`, help), new Option(`--no-${flag}`).hideHelp()];
  }
  const value = option.type === "choice" ? Object.keys(option.choices).join("|") : option.type;
  const help =
    option.default === undefined
      ? option.help
      : `${option.help} Default: ${String(option.default)}.`;
  return [new Option(`--${flag} <${value}>`, help).argParser((text) => parseSetting(option, text))];
}

/** The engine would refuse too, but in the library's words, which name no flag. */
export function requireFlags({ inputs, options }: AnalysisDescription, given: object): void {
  const isMissing = (name: string, { required }: { required?: boolean }) =>
    required && !(name in given);
  const [missing] = [
    ...Object.entries(inputs).flatMap(([name, input]) =>
      isMissing(name, input) ? inputFlag(name, input) : [],
    ),
    ...Object.entries(options).flatMap(([name, option]) =>
      isMissing(name, option) ? optionFlags(name, option) : [],
    ),
  ];
  if (missing) throw new Error(`${missing.flags} is needed. ${missing.description}`);
}
