import { css, html, nothing, type TemplateResult } from "lit";
import type { Column, Result, Table } from "../../engine/api.ts";
import { cellText } from "./cell-format.ts";
import { facts } from "./facts.ts";
import { counted } from "./format.ts";
import { headingOf } from "./headings.ts";
import { tablesOf } from "./result-facts.ts";
import { geneColumn } from "./table-rows.ts";

/** Longer entries, such as a number for each sample, start folded. */
const MOST_OPEN = { rows: 6, facts: 27, numbers: 10 };
const MOST_COLUMNS = 200;
const MOST_ROWS = 30;

/** The rows of one table that are about a gene. */
export interface Mention {
  title: string;
  table: Table;
  rows: number[];
}

export const mentionStyles = css`
  .mention {
    padding: 10px 12px;
    overflow-x: auto;
    border-radius: var(--radius-small);
    background: var(--page);
    font-size: 14px;
  }
  .mention .facts {
    grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
    gap: 8px 12px;
  }
  .mention table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: left;
  }
  .mention th {
    color: var(--ink-soft);
    font-size: 12.5px;
    font-weight: 400;
  }
  .mention :is(th, td) {
    padding: 1px 12px 1px 0;
  }
  details[open] > summary {
    margin-bottom: 6px;
  }
`;

export function mentionsOf(result: Result, gene: string): Mention[] {
  return tablesOf(result).flatMap(({ title, table }) => {
    const genes = geneColumn(table) ?? [];
    const rows = [];
    for (let row = genes.indexOf(gene); row >= 0; row = genes.indexOf(gene, row + 1))
      rows.push(row);
    return rows.length > 0 ? { title, table, rows } : [];
  });
}

export function isBrief({ table, rows }: Mention): boolean {
  const isMatrix = table.columns.slice(1).every(({ values }) => !Array.isArray(values));
  return (
    rows.length <= MOST_OPEN.rows &&
    table.columns.length <= (isMatrix ? MOST_OPEN.numbers : MOST_OPEN.facts)
  );
}

function smallTable(columns: Column[], rows: number[]): TemplateResult {
  return html`<table>
    <tr>
      ${columns.map((column) => html`<th>${headingOf(column)}</th>`)}
    </tr>
    ${rows.map(
      (row) =>
        html`<tr>
          ${columns.map((column) => html`<td>${cellText(column, row)}</td>`)}
        </tr>`,
    )}
  </table>`;
}

/** What all its rows agree on is said once, under a table of the rest. */
export function mentionFacts(mention: Mention): TemplateResult {
  const { title, table, rows } = mention;
  const columns = table.columns.filter(({ name }) => name !== "gene");
  const shown = columns.slice(0, MOST_COLUMNS);
  const varying = shown.filter(({ values }) => new Set(rows.map((row) => values[row])).size > 1);
  const shared = shown.filter((column) => !varying.includes(column));
  const isCut = shown.length < columns.length || rows.length > MOST_ROWS;
  return html`<details ?open=${isBrief(mention)}>
    <summary>${title}${rows.length > 1 ? ` (${counted(rows.length, "row")})` : ""}</summary>
    <div class="mention stack tight" tabindex=${varying.length > 0 ? 0 : nothing}>
      ${varying.length > 0 ? smallTable(varying, rows.slice(0, MOST_ROWS)) : nothing}
      ${facts(shared.map((column) => [headingOf(column), cellText(column, rows[0]!)]))}
      ${isCut ? html`<p class="help">The table has the rest.</p>` : nothing}
    </div>
  </details>`;
}
