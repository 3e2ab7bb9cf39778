import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { type Result, summaryJson } from "../../engine/api.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Figure } from "../figures/figure.ts";
import { base } from "../style/base.ts";
import type { Theme } from "../style/tokens.ts";
import "./data-table.ts";
import type { WriteTable } from "./data-table.ts";
import { facts } from "./facts.ts";
import { figureTabs } from "./figure-tabs.ts";
import { download } from "./files.ts";
import { icon } from "./icons.ts";
import { note, type Tone } from "./note.ts";
import { engineLine, settingFacts, summaryFacts, tablesOf } from "./result-facts.ts";
import { figuresOf } from "./result-figures.ts";
import { tabbed, tabStyles } from "./tab-strip.ts";

const TABLE_TABS = 4;

const VERDICTS: Record<string, [Tone, string]> = {
  doubtful: ["warning", "The model may not suit this data. Treat its predictions with care."],
  unsuited: ["error", "The model does not suit this data. Do not rely on its predictions."],
};

type Section = TemplateResult | typeof nothing;

/**
 * Any result: findings, figures, tables and how it was made. Children appear under the findings.
 * Emits `gw-gene`, `gw-select` and `gw-setting`.
 */
@customElement("gw-result-view")
export class ResultView extends LitElement {
  @property({ attribute: false }) result!: Result;
  @property() theme: Theme = "light";
  @property({ attribute: false }) selection: ReadonlySet<string> = new Set();
  @property({ attribute: false }) gene?: string;
  @property({ attribute: false }) settable?: readonly string[];
  @property({ attribute: false }) write?: WriteTable;
  @state() private figures: Figure[] = [];
  @state() private figureId = "";
  @state() private tableId = "";
  @state() private problem = "";

  static override styles = [
    base,
    tabStyles,
    css`
      .findings {
        text-wrap: pretty;
        font-size: 15.5px;
      }
      .findings p:first-child {
        font-size: 18px;
        font-weight: 550;
        line-height: 1.4;
      }
      ol {
        padding-left: 20px;
      }
      section {
        position: relative;
      }
    `,
  ];

  override willUpdate(changed: PropertyValues<this>): void {
    const { result } = this;
    if (!changed.has("result")) return;
    figuresOf(result, this.figures).then(
      (figures) => result === this.result && (this.figures = figures),
      (error) => (this.problem = `The figures could not be loaded: ${messageOf(error)}`),
    );
  }

  private figureSection(): Section {
    if (this.figures.length === 0) return this.problem ? note("error", this.problem) : nothing;
    const choose = (id: string) => (this.figureId = id);
    return html`<section class="card stack" aria-labelledby="figures">
      <h2 id="figures" class="unseen">Figures</h2>
      ${figureTabs(this.figures, this.figureId, choose, this)}
    </section>`;
  }

  private tableSection(): Section {
    const tables = tablesOf(this.result);
    const shown = tables.find(({ id }) => id === this.tableId) ?? tables[0];
    if (!shown) return nothing;
    const table = html`<gw-data-table
      .table=${shown.table}
      .name=${shown.id}
      .rankBy=${shown.rankBy}
      .label=${shown.title}
      .write=${this.write}
      .selection=${this.selection}
    ></gw-data-table>`;
    const choose = (id: string) => (this.tableId = id);
    const panel = html`<div class="stack">
      <p class="help">${shown.help}</p>
      ${keyed(shown.id, table)}
    </div>`;
    return html`<section class="card stack" aria-labelledby="tables">
      <h2 id="tables">${tables.length > 1 ? "Tables" : shown.title}</h2>
      ${tabbed({ label: "Tables", tabs: tables, current: shown, choose, most: TABLE_TABS }, panel)}
    </section>`;
  }

  private recordSection(): TemplateResult {
    const { result } = this;
    return html`<section class="card stack" aria-labelledby="record">
      <h2 id="record">How this was made</h2>
      <ol ?hidden=${result.steps.length === 0}>
        ${result.steps.map((step) => html`<li>${step}</li>`)}
      </ol>
      <details>
        <summary>All numbers</summary>
        ${facts(summaryFacts(result))}
      </details>
      <details>
        <summary>Settings used</summary>
        ${facts(settingFacts(result))}
      </details>
      <div class="row apart">
        <p class="help">${engineLine(result)}</p>
        <button
          class="quiet small"
          @click=${() => download("summary.json", new Blob([summaryJson(result)]))}
        >
          ${icon("download")}summary.json
        </button>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const { findings, warnings, files, summary } = this.result;
    const verdict = VERDICTS[String(summary.suitability)];
    // A verdict heads the findings and ends the first, which is often enough.
    const cautions = warnings.filter((warning) => !verdict || !findings[0]?.endsWith(warning));
    return html`<div class="stack">
      <section class="card stack" aria-label="Findings">
        ${verdict ? note(...verdict) : nothing}
        <div class="findings stack tight" aria-live="polite">
          ${findings.map((finding) => html`<p>${finding}</p>`)}
        </div>
        ${cautions.map((warning) => note("warning", warning))}
        <div class="row" ?hidden=${Object.keys(files).length === 0}>
          ${Object.entries(files).map(
            ([name, bytes]) =>
              html`<button
                aria-label="Download ${name}"
                @click=${() => download(name, new Blob([bytes]))}
              >
                ${icon("download")}${name}
              </button>`,
          )}
        </div>
        <slot></slot>
      </section>
      ${this.figureSection()} ${this.tableSection()} ${this.recordSection()}
    </div>`;
  }
}
