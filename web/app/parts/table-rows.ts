import { type Column, rowCount, type Table } from "../../engine/api.ts";

export interface Sorting {
  column: number;
  isDescending: boolean;
}

const TEXT_TESTS = {
  is: (cell: string, wanted: string) => cell === wanted,
  contains: (cell: string, wanted: string) => cell.includes(wanted),
  "is not": (cell: string, wanted: string) => cell !== wanted,
};

const NUMBER_TESTS = {
  "at least": (cell: number, wanted: number) => cell >= wanted,
  "at most": (cell: number, wanted: number) => cell <= wanted,
  "at least, either sign": (cell: number, wanted: number) => Math.abs(cell) >= wanted,
};

export interface Filter {
  column: number;
  /** One of `testsFor` that column. */
  test: string;
  value: string;
}

export function testsFor({ values }: Column): string[] {
  return Object.keys(Array.isArray(values) ? TEXT_TESTS : NUMBER_TESTS);
}

export function geneColumn(table: Table): string[] | undefined {
  const values = table.columns.find(({ name }) => name === "gene")?.values;
  return Array.isArray(values) ? values : undefined;
}

const lowered = new WeakMap<string[], string[]>();

function lowerCase(values: string[]): string[] {
  const lower = lowered.get(values) ?? values.map((text) => text.toLowerCase());
  lowered.set(values, lower);
  return lower;
}

/** Each text's place among the distinct texts, with RPL3 before RPL10. Empty cells get NaN. */
function ranksOf(values: string[]): Float64Array {
  const keys = lowerCase(values).map((text) => text.replace(/\d+/g, (n) => n.padStart(12, "0")));
  const ranks = new Map([...new Set(keys)].sort().map((key, rank) => [key, key ? rank : NaN]));
  return new Float64Array(keys.map((key) => ranks.get(key)!));
}

export function largestFirst(table: Table, name?: string): Sorting | undefined {
  const column = table.columns.findIndex((candidate) => candidate.name === name);
  return column < 0 ? undefined : { column, isDescending: true };
}

/** Row numbers in order. Empty cells come last in both directions. */
export function sortedRows(table: Table, sorting?: Sorting): number[] {
  const rows = Array.from({ length: rowCount(table) }, (_, row) => row);
  const values = sorting && table.columns[sorting.column]?.values;
  if (!values) return rows;
  const keys = Array.isArray(values) ? ranksOf(values) : values;
  const sign = sorting.isDescending ? -1 : 1;
  const filled = rows.filter((row) => !Number.isNaN(keys[row]));
  filled.sort((a, b) => sign * (keys[a]! - keys[b]!) || a - b);
  return filled.concat(rows.filter((row) => Number.isNaN(keys[row])));
}

function passing(table: Table, { column, test, value }: Filter): (row: number) => boolean {
  const { values } = table.columns[column]!;
  if (Array.isArray(values)) {
    const [cells, wanted] = [lowerCase(values), value.trim().toLowerCase()];
    return (row) => TEXT_TESTS[test as keyof typeof TEXT_TESTS](cells[row]!, wanted);
  }
  const bound = values instanceof Float32Array ? Math.fround(Number(value)) : Number(value);
  return (row) => NUMBER_TESTS[test as keyof typeof NUMBER_TESTS](values[row]!, bound);
}

/** The rows that pass every filter and hold the search text, whole matches first. */
export function matchingRows(
  table: Table,
  rows: number[],
  search: string,
  filters: readonly Filter[],
): number[] {
  const tests = filters.filter(({ value }) => value.trim()).map((filter) => passing(table, filter));
  const kept = tests.length > 0 ? rows.filter((row) => tests.every((test) => test(row))) : rows;
  const wanted = search.trim().toLowerCase();
  if (!wanted) return kept;
  const texts = table.columns.flatMap(({ values }) =>
    Array.isArray(values) ? [lowerCase(values)] : [],
  );
  const found = kept.filter((row) => texts.some((cells) => cells[row]!.includes(wanted)));
  const isWhole = (row: number) => texts.some((cells) => cells[row] === wanted);
  return found.filter(isWhole).concat(found.filter((row) => !isWhole(row)));
}

export function takeRows(table: Table, rows: readonly number[]): Table {
  const take = (values: Column["values"]): Column["values"] => {
    if (Array.isArray(values)) return rows.map((row) => values[row]!);
    const taken = values.slice(0, rows.length);
    rows.forEach((row, place) => (taken[place] = values[row]!));
    return taken;
  };
  return { columns: table.columns.map(({ name, values }) => ({ name, values: take(values) })) };
}
