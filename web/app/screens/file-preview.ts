import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { type Engine, rowCount, type Source, type Table } from "../../engine/api.ts";
import type { Inspection } from "../bench/inspection.ts";
import { note } from "../parts/note.ts";
import { tablesOf } from "../parts/result-facts.ts";
import { tabbed, tabStyles } from "../parts/tab-strip.ts";
import "../parts/table-grid.ts";
import { sortedRows } from "../parts/table-rows.ts";
import { base } from "../style/base.ts";

const MOST_LETTERS = 400;

/** Numbered as the reading options count them. */
function linesTable(lines: string[]): Table {
  return {
    columns: [
      { name: "line", values: Float64Array.from(lines, (_, i) => i + 1) },
      {
        name: "text",
        values: lines.map((line) => line.slice(0, MOST_LETTERS).replaceAll("\t", " ⇥ ")),
      },
    ],
  };
}

/** The start of a file, as it was read and as it is written. */
@customElement("gw-file-preview")
export class FilePreview extends LitElement {
  @property({ attribute: false }) engine!: Engine;
  @property({ attribute: false }) source!: Source;
  @property({ attribute: false }) inspection?: Inspection;
  @state() private lines?: Table;
  @state() private tabId = "";

  static override styles = [
    base,
    tabStyles,
    css`
      gw-table-grid {
        --rows: 7.5;
      }
    `,
  ];

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("source")) return;
    this.engine.firstLines(this.source).then(
      (lines) => (this.lines = linesTable(lines)),
      () => (this.lines = undefined),
    );
  }

  private tables(): TemplateResult | typeof nothing {
    const result = this.inspection?.result;
    const tabs = [
      ...(result ? tablesOf(result) : []),
      ...(this.lines ? [{ id: "text", title: "The file's text", table: this.lines }] : []),
    ].filter(({ table }) => rowCount(table) > 0);
    const current = tabs.find(({ id }) => id === this.tabId) ?? tabs[0];
    if (!current) return nothing;
    const { table, title } = current;
    const grid = html`<gw-table-grid
      .table=${table}
      .rows=${sortedRows(table)}
      .label=${title}
    ></gw-table-grid>`;
    const choose = (id: string) => (this.tabId = id);
    return tabbed({ label: "Previews", tabs, current, choose }, html`${keyed(table, grid)}`);
  }

  override render(): TemplateResult {
    const { inspection } = this;
    const { findings = [], steps = [], warnings = [] } = inspection?.result ?? {};
    return html`<div class="stack">
      <p role="status" ?hidden=${Boolean(inspection?.problem)}>
        ${inspection ? findings.join(" ") : "Reading the file…"}
        <span class="soft">${steps.join(" ")}</span>
      </p>
      ${inspection?.problem ? note("error", inspection.problem) : nothing}
      ${warnings.map((warning) => note("warning", warning))} ${inspection ? this.tables() : nothing}
    </div>`;
  }
}
