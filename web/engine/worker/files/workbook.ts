import readWorkbook from "read-excel-file/universal";
import type { InputKind } from "../../description.ts";
import { messageOf } from "../../errors.ts";
import { type Bytes, refusal } from "./bytes.ts";

export interface Worksheet {
  name: string;
  allNames: string[];
  /** Tab-separated lines in UTF-8. */
  lines: Iterable<Bytes>;
}

const ROWS_PER_PIECE = 1000;

/** Text is quoted, and numbers keep the digits that the workbook holds. */
function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? "";
  if (typeof cell === "string") return `"${cell.normalize().replaceAll('"', '""')}"`;
  return typeof cell === "number" || typeof cell === "boolean" ? String(cell) : "";
}

function* linesOf(rows: unknown[][]): Iterable<Bytes> {
  for (let first = 0; first < rows.length; first += ROWS_PER_PIECE) {
    const lines = rows
      .slice(first, first + ROWS_PER_PIECE)
      .map((row) => row.map(cellText).join("\t"));
    yield new TextEncoder().encode(`${lines.join("\n")}\n`);
  }
}

/** The named sheet, or else the one with most cells: the others tend to be notes. */
export async function worksheetOf(
  workbook: Blob,
  kind: InputKind,
  wanted?: string,
): Promise<Worksheet> {
  const tabs = await readWorkbook(workbook).catch((error: unknown) => {
    throw refusal(`The workbook cannot be read (${messageOf(error)}). Save it again, or as CSV.`);
  });
  // A tab that holds only a chart has no data.
  const sheets = tabs.filter(({ data }) => data);
  if (sheets.length === 0) throw refusal("The workbook has no sheet of cells.");
  const allNames = sheets.map(({ sheet }) => sheet);
  // One workbook often holds both the matrix and its sample sheet.
  const isSampleSheet = (name: string) =>
    kind === "table" && /sample|meta|design|pheno/i.test(name);
  const sizes = sheets.map(({ sheet, data }) =>
    isSampleSheet(sheet) ? Infinity : data.length * (data[0]?.length ?? 0),
  );
  const place = wanted === undefined ? sizes.indexOf(Math.max(...sizes)) : allNames.indexOf(wanted);
  const chosen = sheets[place];
  if (!chosen) throw refusal(`There is no sheet "${wanted}". Choose from: ${allNames.join(", ")}.`);
  return { name: chosen.sheet, allNames, lines: linesOf(chosen.data) };
}
