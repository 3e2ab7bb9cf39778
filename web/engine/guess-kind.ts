import type { InputKind } from "./description.ts";
import type { Engine } from "./engine.ts";
import type { Source } from "./source.ts";

const KIND_BY_NAME: [RegExp, InputKind][] = [
  [/\.gwm(\.|$)/i, "model"],
  [/\.gm[tx](\.|$)/i, "sets"],
  [/\.grp(\.|$)/i, "list"],
  [/\.(cls|chip)(\.|$)/i, "table"],
  [/\.(gct|npy|soft)(\.|$)|series_matrix/i, "matrix"],
];

const SHEET_FIELD =
  /^(study|tissue|chemical|compound|dose|treatment|condition|group|plate|control|subject|batch)\b/i;
/** Fields that hold numbers, and so make a sheet look like a matrix. Only a unit may follow. */
const NUMERIC_FIELD =
  /^(dose|conc|concentration|time|timepoint|hours?|days?|age|replicate|batch|plate)([\W_]+([munpµμ]?[mg]([\W_](kg|m?l))?|ppm|h|hrs?|hours|min|d|days|weeks|years)[)\]]?)?$/i;
const GENE_FIELD = /gene|symbol|probe|ensembl|entrez/i;
const NUMBER = /^[-+\u2212]?\d*[.,]?\d+(e[-+]?\d+)?$/i;

/** A wider table that names samples in its rows is a matrix on its side. */
const MOST_SHEET_FIELDS = 20;

async function firstRows(engine: Engine, source: Source): Promise<string[][]> {
  const lines = await engine.firstLines(source).catch(() => []);
  const cellsOf = (line: string) =>
    line
      .split(/[\t,;]/.test(line) ? /[\t,;]/ : " ")
      .map((cell) => cell.replaceAll('"', "").trim())
      .filter(Boolean);
  return lines
    .filter((line) => !line.startsWith("#"))
    .map(cellsOf)
    .filter((row) => row.length > 0);
}

function isSheetHeader([corner = "", ...names]: string[]): boolean {
  if (GENE_FIELD.test(corner) || names.length > MOST_SHEET_FIELDS) return false;
  const startsWithSamples = /^(sample|well|column)/i.test(corner) && names.length < 8;
  return names.some(
    (name) => NUMERIC_FIELD.test(name) || (startsWithSamples && SHEET_FIELD.test(name)),
  );
}

/** Whether a file's rows start with these samples. That makes it their sheet, whatever its fields. */
export async function describesSamples(
  engine: Engine,
  source: Source,
  samples: ReadonlySet<string>,
): Promise<boolean> {
  const [header = [], ...rows] = await firstRows(engine, source);
  const named = rows.filter((row) => row.length > 1 && samples.has(row[0]!));
  return header.length <= MOST_SHEET_FIELDS && named.length > rows.length / 2;
}

/** What a dropped file probably is, by its name and first lines. The user may know better. */
export async function guessKind(engine: Engine, source: Source): Promise<InputKind> {
  const byName = KIND_BY_NAME.find(([pattern]) => pattern.test(source.name));
  if (byName) return byName[1];
  const rows = await firstRows(engine, source);
  const body = rows.slice(rows.length >> 1);
  if (body.length === 0) return "matrix";
  if (body.every((row) => row.length === 1)) return "list";

  if (isSheetHeader(rows[0]!)) return "table";

  const top = rows.slice(0, 5).flat();
  const values = body.flatMap((row) => row.slice(1));
  const numeric = values.filter((cell) => NUMBER.test(cell)).length / values.length;
  const endsInNumbers = body.every((row) => NUMBER.test(row.at(-1) ?? ""));
  if (top.some((cell) => GENE_FIELD.test(cell)))
    return numeric > 0.5 || endsInNumbers ? "matrix" : "list";
  if (numeric > 0.8) return "matrix";
  if (top.some((cell) => SHEET_FIELD.test(cell))) return "table";
  return numeric > 0.5 ? "matrix" : rows.length < 3 ? "list" : "table";
}
