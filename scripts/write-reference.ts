// usage: npm run reference [-- --check]
import { readFileSync, writeFileSync } from "node:fs";
import { preparationTables } from "../web/engine/analyses/tables/data.ts";
import { analyses, engineOptions, kebabCase, readingOptions } from "../web/engine/api.ts";
import type {
  AnalysisDescription,
  InputDescription,
  OptionDescription,
} from "../web/engine/api.ts";
import type { TableDescription } from "../web/engine/description.ts";

const PATH = "docs/reference.md";

type Flags = Record<string, InputDescription | OptionDescription>;

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length === 0 ? "" : [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

function takes(flag: Flags[string]): string {
  if ("kind" in flag) return `${flag.kind} file`;
  if (flag.type === "choice") return Object.keys(flag.choices).join(", ");
  return "min" in flag ? `${flag.min} to ${flag.max}` : flag.type === "boolean" ? "" : flag.type;
}

function flagTable(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, flag]) => {
    const preset = flag.required ? "required" : "default" in flag ? String(flag.default) : "";
    const paper = "paper" in flag ? ` (paper: ${String(flag.paper)})` : "";
    return [`\`--${kebabCase(name)}\``, takes(flag), (preset + paper).trim(), flag.help];
  });
  return table(["Flag", "Takes", "Default", "Meaning"], rows);
}

const described = Object.entries<AnalysisDescription>(analyses);
const flagsOf = ({ inputs, options }: AnalysisDescription): Flags => ({
  ...Object.fromEntries(Object.entries(inputs).slice(1)),
  ...options,
});

/** What five analyses or more have, word for word, is listed once. */
function sharedAmong<T>(
  of: (description: AnalysisDescription) => Record<string, T>,
): Record<string, T> {
  const all = described.flatMap(([, description]) => Object.entries(of(description)));
  return Object.fromEntries(
    all.filter(([, item]) => all.filter(([, other]) => other === item).length >= 5),
  );
}
const sharedFlags = sharedAmong(flagsOf);
const sharedTables = sharedAmong(({ tables }) => tables);

function contents({ help, columns }: TableDescription): string {
  const names = Object.entries(columns ?? {}).map(([name, [, meaning]]) =>
    meaning ? `\`${name}\` (${meaning.replace(/\.$/, "")})` : `\`${name}\``,
  );
  return columns ? `${help}<br>${names.join(", ")}` : help;
}

function fileTable(tables: AnalysisDescription["tables"]): string {
  return table(
    ["File", "Holds"],
    Object.entries(tables).map(([name, described]) => [`\`${name}.tsv\``, contents(described)]),
  );
}

function section(name: string, description: AnalysisDescription): string[] {
  const without = <T>(items: Record<string, T>, shared: Record<string, T>) =>
    Object.fromEntries(
      Object.entries(items).filter(
        ([key, item]) => shared[key] !== item && !key.endsWith("_unmatched"),
      ),
    );
  const flags = flagsOf(description);
  const shared = Object.keys(flags).filter((key) => sharedFlags[key] === flags[key]);
  return [
    `## ${name}`,
    `${description.question} Its argument: ${Object.values(description.inputs)[0]?.help}`,
    flagTable(without(flags, sharedFlags)),
    `Shared flags: ${shared.map((key) => `\`--${kebabCase(key)}\``).join(", ")}.`,
    fileTable(without(description.tables, sharedTables)),
  ];
}

const text = `${[
  "# Command reference",
  "<!-- Written by `npm run reference` from web/engine/analyses. -->",
  "```sh\ngenewinnow ANALYSIS FILE [flags] --out FOLDER\n```",
  "Each analysis writes its tables and a `summary.json`, or on bad input one message and no files. `--paper` sets the paper's value wherever no other flag is given. Several names are parted by commas, and one that holds a comma stands in double quotes: `--branch '\"Skin, exposed\",Liver'`. Columns are listed below by name, not in the files' order. A list's names that the matrix lacks go in `NAME_unmatched.tsv`, and a second matrix's preparation tables carry its name in front. In [the library](library.md) the same inputs and options are in camelCase.",
  "A run replaces the files of the same names in its folder, and removes the other tables that earlier runs of that analysis wrote there. It keeps any that you have changed or gave as input, the same result in another `--format`, BMDExpress files, and whatever other analyses wrote. The hidden `.genewinnow.json` records which run wrote what.",
  "## Flags of every analysis",
  flagTable({ ...readingOptions, ...engineOptions }),
  "The reading flags apply to the command's argument, and `--scale` to every matrix. `--read INPUT.OPTION=VALUE` gives one to any other input, as in `--read samples.header-row=2`. An input's flag may be repeated to join files.",
  "## Flags and files of several",
  flagTable(sharedFlags),
  fileTable(
    Object.fromEntries(Object.entries(sharedTables).filter(([name]) => name in preparationTables)),
  ),
  ...described.flatMap(([name, description]) => section(name, description)),
]
  .filter(Boolean)
  .join("\n\n")}\n`;

if (!process.argv.includes("--check")) {
  writeFileSync(PATH, text);
} else if (readFileSync(PATH, "utf8") !== text) {
  console.error(`${PATH} is out of date. Run: npm run reference`);
  process.exitCode = 1;
}
