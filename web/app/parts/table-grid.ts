import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { Table } from "../../engine/api.ts";
import { base } from "../style/base.ts";
import { cellText } from "./cell-format.ts";
import { columnEdges, columnsBetween, textWidth } from "./column-layout.ts";
import { emit, emitToggled } from "./events.ts";
import { headingOf, meaningOf } from "./headings.ts";
import { gridStyles, ROW_HEIGHT, TICK_WIDTH } from "./table-grid.styles.ts";
import { geneColumn, type Sorting } from "./table-rows.ts";

const PAGE_ROWS = 12;
const SPARE_ROWS = 8;
const SPARE_WIDTH = 300;
/** Browsers cap an element's height. A longer table scrolls faster than its scroll bar. */
const TALLEST = 8e6;
const HEADER = -1;
const GENE_COLUMN = /^(gene|substitute_\d)$/;

/** Draws only the cells in view, so a table's size does not matter. */
@customElement("gw-table-grid")
export class TableGrid extends LitElement {
  @property({ attribute: false }) table!: Table;
  /** Which rows to show, in order. */
  @property({ attribute: false }) rows: readonly number[] = [];
  @property() label = "";
  @property({ attribute: false }) sorting?: Sorting;
  @property({ attribute: false }) onSort?: (column: number) => void;
  /** Without one, genes are plain text. */
  @property({ attribute: false }) selection?: ReadonlySet<string>;
  @state() private active = { place: HEADER, column: 0 };
  @state() private room = 0;
  @query("[role=grid]") private scroller?: HTMLElement;

  private edges: number[] = [];
  private genes?: string[];
  private readonly resizes = new ResizeObserver(() => {
    this.room = this.scroller?.clientWidth ?? 0;
  });

  static override styles = [base, gridStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.scroller && this.resizes.observe(this.scroller));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  override willUpdate(changed: PropertyValues): void {
    this.genes = this.selection && geneColumn(this.table);
    if (changed.has("table") || changed.has("room")) {
      this.edges = columnEdges(this.table, this.room, this.genes ? TICK_WIDTH : 0);
    }
    if (changed.has("rows")) {
      if (this.scroller) this.scroller.scrollTop = 0;
      const column = Math.min(this.active.column, this.table.columns.length - 1);
      this.active = { place: HEADER, column };
    }
  }

  /** Pixels of scrolling for each row. */
  private get pitch(): number {
    if (this.rows.length * ROW_HEIGHT <= TALLEST) return ROW_HEIGHT;
    return (TALLEST - (PAGE_ROWS + 1) * ROW_HEIGHT) / (this.rows.length - PAGE_ROWS);
  }

  private geneAt(place: number): string | undefined {
    return this.genes?.[this.rows[place] ?? -1];
  }

  private holdsGenes(column: number): boolean {
    return this.genes !== undefined && GENE_COLUMN.test(this.table.columns[column]!.name);
  }

  /** A cell that is too long for its column shows whole below the table once it is picked. */
  private get wholeText(): string {
    const { place, column } = this.active;
    const text = this.table.columns[column]?.values[this.rows[place] ?? -1];
    const width = this.edges[column + 1]! - this.edges[column]!;
    return typeof text === "string" && textWidth(text.length) > width ? text : "";
  }

  private toggle(place: number): void {
    const gene = this.geneAt(place);
    if (gene) emitToggled(this, this.selection, gene);
  }

  private open(place: number, column: number): void {
    if (place === HEADER) return this.onSort?.(column);
    const isOwn = this.holdsGenes(column);
    const gene = isOwn
      ? cellText(this.table.columns[column]!, this.rows[place]!)
      : this.geneAt(place);
    if (gene) emit(this, "gw-gene", gene);
  }

  private moveTo(place: number, column: number): void {
    const scroller = this.scroller!;
    place = Math.max(HEADER, Math.min(this.rows.length - 1, place));
    column = Math.max(0, Math.min(this.table.columns.length - 1, column));
    this.active = { place, column };
    const lowest = (place + 2 - Math.floor(scroller.clientHeight / ROW_HEIGHT)) * this.pitch;
    scroller.scrollTop = Math.min(place * this.pitch, Math.max(scroller.scrollTop, lowest));
    const leftmost = this.edges[column + 1]! - this.room;
    const rightmost = this.edges[column]! - this.edges[1]!;
    scroller.scrollLeft = Math.min(rightmost, Math.max(scroller.scrollLeft, leftmost));
  }

  private onKey(event: KeyboardEvent): void {
    const { place, column } = this.active;
    const isWhole = event.ctrlKey || event.metaKey;
    const action = {
      ArrowDown: () => this.moveTo(place + 1, column),
      ArrowUp: () => this.moveTo(place - 1, column),
      ArrowRight: () => this.moveTo(place, column + 1),
      ArrowLeft: () => this.moveTo(place, column - 1),
      PageDown: () => this.moveTo(place + PAGE_ROWS, column),
      PageUp: () => this.moveTo(place - PAGE_ROWS, column),
      Home: () => this.moveTo(isWhole ? HEADER : place, 0),
      End: () => this.moveTo(isWhole ? Infinity : place, Infinity),
      Enter: () => this.open(place, column),
      " ": () => (place === HEADER ? this.open(place, column) : this.toggle(place)),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private cell(place: number, column: number): TemplateResult {
    const shown = this.table.columns[column]!;
    const { values } = shown;
    const isHeader = place === HEADER;
    const isGene = !isHeader && this.holdsGenes(column);
    const isActive = place === this.active.place && column === this.active.column;
    const tip = isHeader ? (meaningOf(shown) ?? headingOf(shown)) : values[this.rows[place]!];
    const sorting = isHeader && this.sorting?.column === column ? this.sorting : undefined;
    const left = this.edges[column]!;
    const kinds = { first: column === 0, number: !Array.isArray(values), active: isActive };
    return html`<div
      role=${isHeader ? "columnheader" : "gridcell"}
      id=${isActive ? "active" : nothing}
      class="cell ${classMap(kinds)}"
      aria-colindex=${column + 1}
      aria-sort=${sorting ? (sorting.isDescending ? "descending" : "ascending") : nothing}
      .style=${`left:${left}px;width:${this.edges[column + 1]! - left}px`}
      @click=${() => {
        this.active = { place, column };
        if (isHeader) this.open(place, column);
      }}
    >
      ${
        column === 0 && this.genes
          ? html`<span class="tick" @click=${() => this.toggle(place)}></span>`
          : nothing
      }
      <span
        class="clipped ${isGene ? "gene" : ""}"
        title=${Number.isNaN(tip) ? "" : String(tip)}
        @click=${() => isGene && this.open(place, column)}
        >${isHeader ? headingOf(shown) : cellText(shown, this.rows[place]!)}</span
      >
    </div>`;
  }

  override render(): TemplateResult {
    const { scrollTop = 0, scrollLeft = 0 } = this.scroller ?? {};
    const right = scrollLeft + this.room + SPARE_WIDTH;
    const columns = columnsBetween(this.edges, scrollLeft - SPARE_WIDTH, right);
    const top = scrollTop / this.pitch;
    const first = Math.max(0, Math.floor(top) - SPARE_ROWS);
    const count = Math.min(this.rows.length - first, PAGE_ROWS + 2 * SPARE_ROWS);
    const places = Array.from({ length: Math.max(0, count) }, (_, i) => first + i);
    const height = Math.min(TALLEST, (this.rows.length + 1) * ROW_HEIGHT);
    const { place, column } = this.active;
    const isActiveDrawn = (place === HEADER || places.includes(place)) && columns.includes(column);
    return html`<div
        role="grid"
        tabindex="0"
        aria-label=${this.label}
        aria-rowcount=${this.rows.length + 1}
        aria-colcount=${this.table.columns.length}
        aria-multiselectable=${this.genes ? "true" : nothing}
        aria-activedescendant=${isActiveDrawn ? "active" : nothing}
        @scroll=${() => this.requestUpdate()}
        @keydown=${this.onKey}
      >
        <div
          class="sheet"
          role="rowgroup"
          .style=${`width:${this.edges.at(-1)}px;height:${height}px`}
        >
          <div role="row" class="head" aria-rowindex="1">
            ${columns.map((column) => this.cell(HEADER, column))}
          </div>
          ${places.map(
            (place) =>
              html`<div
                role="row"
                aria-rowindex=${place + 2}
                aria-selected=${this.genes ? this.selection?.has(this.geneAt(place)!) : nothing}
                .style=${`top:${scrollTop + (place - top + 1) * ROW_HEIGHT}px`}
              >
                ${columns.map((column) => this.cell(place, column))}
              </div>`,
          )}
        </div>
      </div>
      <div class="more" ?hidden=${scrollLeft + this.room >= this.edges.at(-1)! - 1}></div>
      <p class="whole" ?hidden=${!this.wholeText}>${this.wholeText}</p>`;
  }
}
