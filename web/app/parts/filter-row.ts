import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Table } from "../../engine/api.ts";
import { typed } from "./events.ts";
import { headingOf } from "./headings.ts";
import { icon } from "./icons.ts";
import { type Filter, testsFor } from "./table-rows.ts";

const MOST_SUGGESTIONS = 200;

export function blankFilter(table: Table, column: number): Filter {
  return { column, test: testsFor(table.columns[column]!)[0]!, value: "" };
}

/** Edits one filter. `set` gets nothing when the filter is removed. */
export function filterRow(
  table: Table,
  filter: Filter,
  id: string,
  set: (filter?: Filter) => void,
): TemplateResult {
  const column = table.columns[filter.column]!;
  const texts = Array.isArray(column.values) ? column.values : undefined;
  return html`<div class="row filter" role="group" aria-label="Filter">
    <select
      aria-label="Column"
      @change=${(event: Event) => set(blankFilter(table, Number(typed(event))))}
    >
      ${guard([table, filter.column], () =>
        table.columns.map(
          (choice, j) =>
            html`<option value=${j} .selected=${live(j === filter.column)}>
              ${headingOf(choice)}
            </option>`,
        ),
      )}
    </select>
    <select aria-label="Test" @change=${(event: Event) => set({ ...filter, test: typed(event) })}>
      ${testsFor(column).map(
        (test) => html`<option .selected=${live(test === filter.test)}>${test}</option>`,
      )}
    </select>
    <input
      aria-label="Value"
      placeholder="value"
      type=${texts ? "text" : "number"}
      step="any"
      list=${id}
      .value=${live(filter.value)}
      @input=${(event: Event) => set({ ...filter, value: typed(event) })}
    />
    <datalist id=${id}>
      ${guard([column], () =>
        [...new Set(texts)]
          .slice(0, MOST_SUGGESTIONS)
          .map((text) => html`<option value=${text}></option>`),
      )}
    </datalist>
    <button class="quiet" aria-label="Remove this filter" @click=${() => set()}>
      ${icon("close")}
    </button>
  </div>`;
}
