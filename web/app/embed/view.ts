import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { analyses, type Result } from "../../engine/api.ts";
import type { PartEvent } from "../parts/events.ts";
import { figureTabs } from "../parts/figure-tabs.ts";
import "../parts/gene-card.ts";
import { note } from "../parts/note.ts";
import "../parts/option-form.ts";
import "../parts/progress-bar.ts";
import "../parts/result-view.ts";
import { tabStyles } from "../parts/tab-strip.ts";
import { base } from "../style/base.ts";
import type { Theme } from "../style/tokens.ts";
import type { Embed } from "./parameters.ts";
import { Session, writeTable } from "./session.ts";
import { creditsOf } from "./sources.ts";

/** The inside of the element: the teacher's controls, the result or its figures, and a reset. */
@customElement("gw-embed-view")
export class EmbedView extends LitElement {
  @property({ attribute: false }) embed?: Embed;
  /** Why there is no embed. */
  @property({ attribute: false }) problem = "";
  @property({ attribute: false }) theme: Theme = "light";
  @state() private selection: ReadonlySet<string> = new Set();
  @state() private gene?: string;
  @state() private figureId = "";
  @state() private resets = 0;

  private session?: Session;

  static override styles = [
    base,
    tabStyles,
    css`
      :host {
        position: relative;
      }
      footer {
        display: flex;
        align-items: center;
        gap: 16px;
      }
      footer p {
        flex: 1;
      }
      /* It floats over a result that is being replaced, so that nothing moves under the pointer. */
      gw-progress-bar.over {
        position: absolute;
        inset: auto 12px 12px;
        z-index: 2;
        animation: appear 0s 0.4s backwards;
      }
      @keyframes appear {
        from {
          visibility: hidden;
        }
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.embed) return;
    const session = (this.session ??= new Session(this.embed, () => this.requestUpdate()));
    if (!session.result || session.progress) void session.run(session.settings);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session?.cancel();
  }

  private reset(session: Session): void {
    Object.assign(this, { selection: new Set(), gene: undefined, figureId: "" });
    this.resets++;
    void session.reset();
  }

  private figures({ embed, figures }: Session, result: Result): TemplateResult {
    const { theme, selection, gene } = this;
    const choose = (id: string) => (this.figureId = id);
    return html`${embed.findings ? html`<p aria-live="polite">${result.findings.join(" ")}</p>` : nothing}
    ${result.warnings.map((warning) => note("warning", warning))}
    ${figureTabs(figures, this.figureId, choose, { theme, selection, gene, settable: embed.controls })}`;
  }

  private outcome(session: Session, result: Result): TemplateResult {
    if (session.embed.figures.length > 0) return this.figures(session, result);
    return html`<gw-result-view
      .result=${result}
      .theme=${this.theme}
      .selection=${this.selection}
      .gene=${this.gene}
      .settable=${session.embed.controls}
      .write=${writeTable}
    ></gw-result-view>`;
  }

  private geneCard(title: string, result?: Result): TemplateResult | typeof nothing {
    if (!result || this.gene === undefined) return nothing;
    return html`<gw-gene-card
      class="card"
      .gene=${this.gene}
      .results=${guard([result], () => [{ title, result }])}
      .selection=${this.selection}
      .theme=${this.theme}
      @gw-close=${() => (this.gene = undefined)}
    ></gw-gene-card>`;
  }

  private progressBar(session: Session, title: string): TemplateResult | typeof nothing {
    if (!session.progress) return nothing;
    return html`<gw-progress-bar
      class=${session.result ? "card over" : ""}
      .label=${title}
      .progress=${session.progress}
      @gw-cancel=${() => session.cancel()}
    ></gw-progress-bar>`;
  }

  override render(): TemplateResult {
    const { session } = this;
    if (!session) return note("error", this.problem);
    const { embed, result, settings, problem } = session;
    const { title, options } = analyses[embed.analysis];
    const adjust = ({ detail: { name, value } }: PartEvent<"gw-setting">) =>
      embed.controls.includes(name) && session.run({ ...session.settings, [name]: value });
    return html`<div
      class="card stack"
      role="group"
      aria-label=${title}
      aria-busy=${session.progress !== undefined}
      @gw-settings=${({ detail }: PartEvent<"gw-settings">) => session.run(detail)}
      @gw-setting=${adjust}
      @gw-select=${({ detail }: PartEvent<"gw-select">) => (this.selection = detail)}
      @gw-gene=${({ detail }: PartEvent<"gw-gene">) => (this.gene = detail)}
    >
      <gw-option-form
        ?hidden=${embed.controls.length === 0}
        .options=${options}
        .values=${settings}
        .only=${embed.controls}
      ></gw-option-form>
      ${problem && !session.progress ? note("error", problem) : nothing}
      ${result ? keyed(this.resets, this.outcome(session, result)) : nothing}
      ${this.progressBar(session, title)} ${this.geneCard(title, result)}
      <footer>
        <p class="help">Computed on your device by GeneWinnow. ${creditsOf(embed).join(" ")}</p>
        <button class="small" @click=${() => this.reset(session)}>Reset</button>
      </footer>
    </div>`;
  }
}
