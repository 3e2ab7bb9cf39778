import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Result } from "../../engine/api.ts";
import type { Figure } from "../figures/figure.ts";
import { base } from "../style/base.ts";
import type { Theme } from "../style/tokens.ts";
import { emit, emitToggled } from "./events.ts";
import "./figure-frame.ts";
import { isBrief, mentionFacts, mentionsOf, mentionStyles } from "./gene-mentions.ts";
import { icon } from "./icons.ts";
import { figuresOfGene } from "./result-figures.ts";

export interface TitledResult {
  title: string;
  result: Result;
}

/** All that the given results say of one gene. Emits `gw-close` and `gw-select`. */
@customElement("gw-gene-card")
export class GeneCard extends LitElement {
  @property() gene = "";

  @property({ attribute: false }) results: readonly TitledResult[] = [];
  @property({ attribute: false }) selection: ReadonlySet<string> = new Set();
  @property() theme: Theme = "light";
  @state() private figures = new Map<Result, Figure[]>();
  @query("h2") private heading!: HTMLElement;

  static override styles = [
    base,
    mentionStyles,
    css`
      h2 {
        flex: 1;
        font-size: 23px;
      }
      section {
        padding-top: 16px;
        border-top: 1px solid var(--line);
      }
    `,
  ];

  override updated(changed: PropertyValues<this>): void {
    if (changed.has("gene")) this.heading.focus();
    if (changed.has("gene") || changed.has("results")) void this.loadFigures();
  }

  private async loadFigures(): Promise<void> {
    const { gene, results } = this;
    const entries = results.map(
      async ({ result }) => [result, await figuresOfGene(result, gene)] as const,
    );
    const figures = new Map(await Promise.all(entries));
    if (gene === this.gene) this.figures = figures;
  }

  private section({ title, result }: TitledResult): TemplateResult[] {
    const found = mentionsOf(result, this.gene);
    if (found.length === 0) return [];
    const frames = this.figures
      .get(result)
      ?.map(
        (figure) =>
          html`<gw-figure-frame .figure=${figure} .theme=${this.theme}></gw-figure-frame>`,
      );
    return [
      html`<section class="stack">
        <h3 class="soft">${title}</h3>
        ${found.filter(isBrief).map(mentionFacts)} ${frames}
        ${found.filter((mention) => !isBrief(mention)).map(mentionFacts)}
      </section>`,
    ];
  }

  override render(): TemplateResult {
    const sections = this.results.flatMap((entry) => this.section(entry));
    const close = () => emit(this, "gw-close", null);
    return html`<div
      class="stack"
      role="dialog"
      aria-labelledby="name"
      @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close()}
    >
      <div class="row">
        <h2 id="name" tabindex="-1">${this.gene}</h2>
        <button
          class="small"
          aria-pressed=${this.selection.has(this.gene)}
          @click=${() => emitToggled(this, this.selection, this.gene)}
        >
          Select
        </button>
        <button class="quiet" aria-label="Close the gene card" @click=${close}>
          ${icon("close")}
        </button>
      </div>
      ${sections.length > 0 ? sections : html`<p class="soft">No result has this gene.</p>`}
    </div>`;
  }
}
