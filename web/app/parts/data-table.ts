import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatsFor, rowCount, type Table, type TableFormat } from "../../engine/api.ts";
import { messageOf } from "../../engine/errors.ts";
import { base } from "../style/base.ts";
import { emit, typed } from "./events.ts";
import { download } from "./files.ts";
import { blankFilter, filterRow } from "./filter-row.ts";
import { counted, formatNumber } from "./format.ts";
import { columnLegend, legendStyles } from "./headings.ts";
import { icon } from "./icons.ts";
import { note } from "./note.ts";
import "./table-grid.ts";
import {
  type Filter,
  geneColumn,
  largestFirst,
  matchingRows,
  sortedRows,
  type Sorting,
  takeRows,
} from "./table-rows.ts";

export type WriteTable = (table: Table, format: TableFormat) => Promise<Blob>;

const labelOf = (format: TableFormat) => (format === "xlsx" ? "Excel" : format.toUpperCase());

/** A table to search, filter, sort and download. Emits `gw-gene` and `gw-select`. */
@customElement("gw-data-table")
export class DataTable extends LitElement {
  @property({ attribute: false }) table!: Table;
  @property() label = "";
  /** The downloaded file's name, without its ending. */
  @property() name = "table";
  /** Without it there are no downloads. */
  @property({ attribute: false }) write?: WriteTable;
  @property({ attribute: false }) selection?: ReadonlySet<string>;
  /** A column of numbers to sort by at first, largest on top. */
  @property({ attribute: false }) rankBy?: string;
  @state() private search = "";
  @state() private filters: readonly Filter[] = [];
  @state() private sorting?: Sorting;
  @state() private isSelectedOnly = false;
  @state() private problem = "";

  private order: number[] = [];
  private rows: number[] = [];

  static override styles = [
    base,
    legendStyles,
    css`
      .stack {
        gap: 10px;
      }
      [type="search"] {
        flex: 1 1 140px;
        width: 140px;
        max-width: 260px !important;
      }
      .row.filter {
        flex-wrap: nowrap;
      }
      .filter > :is(select, input) {
        flex: 0 1 180px;
      }
      .empty {
        padding: 16px;
        text-align: center;
      }
    `,
  ];

  override willUpdate(changed: PropertyValues): void {
    const before = changed.get("table") as Table | undefined;
    const heading = (table: Table) => table.columns.map(({ name }) => name).join("\t");
    if (!this.hasUpdated || (before && heading(before) !== heading(this.table))) {
      this.sorting = largestFirst(this.table, this.rankBy);
      this.filters = [];
    }
    if (!this.selection?.size) this.isSelectedOnly = false;
    const has = (...names: string[]) => names.some((name) => changed.has(name));
    if (has("table", "sorting")) this.order = sortedRows(this.table, this.sorting);
    const isSelectionNew = this.isSelectedOnly && has("selection");
    if (isSelectionNew || has("table", "sorting", "search", "filters", "isSelectedOnly")) {
      const genes = this.isSelectedOnly && geneColumn(this.table);
      const rows = genes
        ? this.order.filter((row) => this.selection?.has(genes[row]!))
        : this.order;
      this.rows = matchingRows(this.table, rows, this.search, this.filters);
    }
  }

  /** Numbers start with the largest; a third click restores the table's own order. */
  private readonly sortBy = (column: number): void => {
    const startsDescending = !Array.isArray(this.table.columns[column]?.values);
    if (this.sorting?.column !== column) this.sorting = { column, isDescending: startsDescending };
    else if (this.sorting.isDescending !== startsDescending) this.sorting = undefined;
    else this.sorting = { column, isDescending: !startsDescending };
  };

  private get isNarrowed(): boolean {
    return this.rows.length < rowCount(this.table);
  }

  private async save(format: TableFormat): Promise<void> {
    const shown = this.isNarrowed || this.sorting ? takeRows(this.table, this.rows) : this.table;
    const name = `${this.name}${this.isNarrowed ? "-filtered" : ""}.${format}`;
    try {
      this.problem = "";
      download(name, await this.write!(shown, format));
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  private selectionButtons(): TemplateResult | typeof nothing {
    const genes = this.selection && geneColumn(this.table);
    if (!genes) return nothing;
    return html`<button
        class="quiet"
        ?hidden=${!this.isNarrowed || this.isSelectedOnly || this.rows.length === 0}
        @click=${() => emit(this, "gw-select", new Set(this.rows.map((row) => genes[row]!)))}
      >
        Select these genes
      </button>
      <button
        aria-pressed=${this.isSelectedOnly}
        ?hidden=${!this.selection?.size}
        @click=${() => (this.isSelectedOnly = !this.isSelectedOnly)}
      >
        Selected only
      </button>`;
  }

  private downloads(): TemplateResult[] {
    return (this.write ? formatsFor(this.table) : []).map(
      (format) =>
        html`<button
          class="quiet small"
          aria-label="Download ${this.label} as ${labelOf(format)}"
          @click=${() => this.save(format)}
        >
          ${icon("download")}${labelOf(format)}
        </button>`,
    );
  }

  override render(): TemplateResult {
    const { table, filters, rows } = this;
    const addFilter = () =>
      (this.filters = [...filters, blankFilter(table, Math.min(1, table.columns.length - 1))]);
    return html`<div class="stack">
      <div class="row">
        <input
          type="search"
          placeholder="Search"
          aria-label="Search ${this.label}"
          @input=${(event: Event) => (this.search = typed(event))}
        />
        <button class="quiet" @click=${addFilter}>${icon("filter")}Add filter</button>
        ${this.selectionButtons()}
      </div>
      ${filters.map((filter, i) =>
        filterRow(table, filter, `values-${i}`, (edited) => {
          this.filters = edited ? filters.with(i, edited) : filters.toSpliced(i, 1);
        }),
      )}
      <gw-table-grid
        .table=${table}
        .rows=${rows}
        .label=${this.label}
        .sorting=${this.sorting}
        .onSort=${this.sortBy}
        .selection=${this.selection}
      ></gw-table-grid>
      <p class="empty soft" ?hidden=${rows.length > 0}>
        ${this.isNarrowed ? "No row matches." : "This table has no rows."}
      </p>
      <div class="row apart">
        <p class="help" role="status">
          ${this.isNarrowed ? `${formatNumber(rows.length)} of ` : ""}${counted(rowCount(table), "row")},
          ${counted(table.columns.length, "column")}
        </p>
        <div>${this.downloads()}</div>
      </div>
      ${columnLegend(table)} ${this.problem ? note("error", this.problem) : nothing}
    </div>`;
  }
}
