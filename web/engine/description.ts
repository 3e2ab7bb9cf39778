export type OptionValue = number | boolean | string | readonly string[];
export type Settings = Record<string, OptionValue | undefined>;

interface Labelled {
  label: string;
  /** One line. */
  help: string;
  /** Forms keep it folded away at first. */
  advanced?: boolean;
}

interface Valued<T> extends Labelled {
  /** Without one, the analysis chooses, unless the option is required. */
  default?: T;
  required?: boolean;
  /** The value that "as in the paper" sets. */
  paper?: T;
}

export type OptionDescription =
  | (Valued<number> & { type: "number" | "integer"; min: number; max: number })
  | (Valued<boolean> & { type: "boolean" })
  | (Valued<string> & { type: "text" })
  | (Valued<readonly string[]> & { type: "names" })
  /** `choices` maps each value to its label. */
  | (Valued<string> & { type: "choice"; choices: Record<string, string> });

export type InputKind = "matrix" | "list" | "sets" | "table" | "model";

export interface InputDescription extends Labelled {
  kind: InputKind;
  required?: boolean;
}

/** How the page heads a column, and what it means unless the heading says so. */
export type ColumnDescription = readonly [heading: string, meaning?: string];

export interface TableDescription {
  title: string;
  help: string;
  /** By their names in the file. A table whose columns the user's data name has none. */
  columns?: Record<string, ColumnDescription>;
}

export type TableDescriptions = Record<string, TableDescription>;

/**
 * All that is known of an analysis outside C++. Forms, command flags, validation and the reference
 * come from it. Names are camelCase here and in C++, and kebab-case as flags.
 */
export interface AnalysisDescription {
  title: string;
  /** What it answers, in plain words. */
  question: string;
  /** The first is the command's argument. */
  inputs: Record<string, InputDescription>;
  options: Record<string, OptionDescription>;
  tables: TableDescriptions;
}

type ValueOf<Option extends OptionDescription> = Option extends { choices: infer Choices }
  ? keyof Choices
  : {
      number: number;
      integer: number;
      boolean: boolean;
      text: string;
      choice: string;
      names: readonly string[];
    }[Option["type"]];

/** The settings that a caller may give for these options. */
export type SettingsOf<Options extends Record<string, OptionDescription>> = {
  -readonly [Name in keyof Options]?: ValueOf<Options[Name]>;
};
