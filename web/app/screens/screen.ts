import { css, html, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Bench } from "../bench/bench.ts";
import { hrefOf } from "../bench/route.ts";

/** A component that follows the bench. */
export class Screen extends LitElement {
  @property({ attribute: false }) bench!: Bench;

  private readonly refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.bench.addEventListener("change", this.refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.bench.removeEventListener("change", this.refresh);
  }
}

export const screenStyles = css`
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    justify-content: space-between;
    gap: 12px 24px;
  }

  .row > .note {
    flex: 1 1 300px;
  }
  header > :first-child {
    flex: 1 1 320px;
  }
`;

export function heading(title: string, subtitle: string, actions?: TemplateResult): TemplateResult {
  return html`<header>
    <div class="stack tight">
      <h1 tabindex="-1">${title}</h1>
      <p class="soft">${subtitle}</p>
    </div>
    <div class="row" ?hidden=${!actions}>${actions}</div>
  </header>`;
}

export function notFound(what: string): TemplateResult {
  return heading(
    `This ${what} is not here`,
    "It may have been removed, or belong to another browser. A project file carries work between browsers.",
    html`<a class="button" href=${hrefOf("start")}>Go to the start</a>`,
  );
}
