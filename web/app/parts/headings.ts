import { css, html, nothing, type TemplateResult } from "lit";
import type { Column, Table } from "../../engine/api.ts";
import type { TableDescription } from "../../engine/description.ts";
import { inWords } from "./format.ts";

interface HeadedColumn extends Column {
  heading?: string;
  meaning?: string;
}

export function headingOf({ heading, name }: HeadedColumn): string {
  return heading ?? name;
}

export function meaningOf({ meaning }: HeadedColumn): string | undefined {
  return meaning;
}

const headedTables = new WeakMap<Table, Table>();

/** A result's table, with our columns headed in words. Those that the user named stay as they are. */
export function headed(table: Table, { columns = {} }: TableDescription): Table {
  const head = (column: Column, place: number): HeadedColumn => {
    const unlisted = place === 0 ? inWords(column.name) : column.name;
    const [heading, meaning] = Object.hasOwn(columns, column.name)
      ? columns[column.name]!
      : [unlisted];
    return { ...column, heading, meaning };
  };
  if (!headedTables.has(table)) headedTables.set(table, { columns: table.columns.map(head) });
  return headedTables.get(table)!;
}

export const legendStyles = css`
  .facts.legend {
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    margin-top: 8px;
    font-size: 13.5px;
  }
  .facts.legend dt {
    color: var(--ink);
    font-size: inherit;
    font-weight: 600;
  }
  .legend code {
    color: var(--ink-soft);
    font-size: 12px;
    font-weight: 400;
  }
`;

/** Each meaning, with the name that the column has in files and in the manual. */
export function columnLegend({ columns }: Table): TemplateResult | typeof nothing {
  const explained = columns.filter(meaningOf);
  if (explained.length === 0) return nothing;
  const fileName = (column: Column) =>
    headingOf(column).toLowerCase() === column.name ? nothing : html`<code>${column.name}</code>`;
  return html`<details>
    <summary>What the columns mean</summary>
    <dl class="facts legend">
      ${explained.map(
        (column) =>
          html`<div>
            <dt>${headingOf(column)} ${fileName(column)}</dt>
            <dd>${meaningOf(column)}</dd>
          </div>`,
      )}
    </dl>
  </details>`;
}
