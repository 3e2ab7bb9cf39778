import writeWorkbook from "write-excel-file/universal";
import { EngineError, valueOf } from "../errors.ts";
import { type Column, rowCount, type Table } from "../result.ts";
import { membersOf, suitsFormat, type TableFormat, tableFormats } from "../table-formats.ts";
import type { Core } from "./core.ts";

/** Tables pass through WASM memory in pieces of about this size. */
const CELLS_PER_PIECE = 1 << 20;

function linesOf(core: Core, columns: Column[], separator: string): BlobPart[] {
  const step = Math.ceil(CELLS_PER_PIECE / columns.length);
  const pieces: BlobPart[] = [];
  for (let row = 0; row < rowCount({ columns }); row += step) {
    const part = columns.map(({ name, values }) => ({
      name,
      values: values.slice(row, row + step),
    }));
    pieces.push(new Blob([valueOf(core.writeRows({ columns: part }, separator))]));
  }
  return pieces;
}

function lineOf(core: Core, cells: string[], separator = "\t"): BlobPart[] {
  return linesOf(
    core,
    cells.map((cell) => ({ name: "", values: [cell] })),
    separator,
  );
}

function delimited(core: Core, columns: Column[], separator = "\t"): BlobPart[] {
  const names = columns.map(({ name }) => name);
  return [...lineOf(core, names, separator), ...linesOf(core, columns, separator)];
}

function gct(core: Core, table: Table): BlobPart[] {
  const ids = table.columns[0]?.values ?? [];
  const samples = table.columns.slice(1);
  const labels = [
    { name: "NAME", values: ids },
    { name: "Description", values: Array<string>(ids.length).fill("na") },
  ];
  return [`#1.2\n${ids.length}\t${samples.length}\n`, ...delimited(core, [...labels, ...samples])];
}

function gmt(core: Core, table: Table): BlobPart[] {
  return [...membersOf(table)].flatMap(([set, genes]) => lineOf(core, [set, "na", ...genes]));
}

/** Every text is stored as text, so that no name becomes a formula or a date. */
function workbook(table: Table): Promise<Blob> {
  const cell = ({ values }: Column, row: number) => {
    const value = values[row];
    if (typeof value !== "number") return value || null;
    if (!Number.isFinite(value)) return Number.isNaN(value) ? null : String(value);
    const hasStrayDigits = values instanceof Float32Array && !Number.isInteger(value);
    return hasStrayDigits ? Number(value.toPrecision(7)) : value;
  };
  const rows = Array.from({ length: rowCount(table) }, (_, row) =>
    table.columns.map((column) => cell(column, row)),
  );
  const header = table.columns.map(({ name }) => ({ value: name, fontWeight: "bold" as const }));
  return writeWorkbook([header, ...rows], { stickyRowsCount: 1 }).toBlob();
}

export async function writeTable(core: Core, table: Table, format: TableFormat): Promise<Blob> {
  if (!suitsFormat(table, format)) {
    throw new EngineError("input", `This table cannot be written as ${format}. Choose TSV or CSV.`);
  }
  if (format === "xlsx") return workbook(table);
  const writers = {
    tsv: () => delimited(core, table.columns),
    csv: () => delimited(core, table.columns, ","),
    gct: () => gct(core, table),
    gmt: () => gmt(core, table),
  };
  return new Blob(writers[format](), { type: tableFormats[format].type });
}
