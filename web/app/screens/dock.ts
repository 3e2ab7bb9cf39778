import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Notice } from "../bench/bench.ts";
import { enrichSelection, shelveSelection } from "../bench/selection.ts";
import { counted } from "../parts/format.ts";
import { icon } from "../parts/icons.ts";
import "../parts/progress-bar.ts";
import { base } from "../style/base.ts";
import { Screen } from "./screen.ts";

/** What floats at the foot of every screen: messages, work under way, and the selection. */
@customElement("gw-dock")
export class Dock extends Screen {
  static override styles = [
    base,
    css`
      :host {
        position: fixed;
        inset: auto 12px 16px 268px;
        z-index: 5;
        display: grid;
        grid-template-columns: minmax(0, 600px);
        justify-content: center;
        pointer-events: none;
      }
      .card {
        margin-top: 8px;
        padding: 10px 10px 10px 16px;
        border-color: var(--line-strong);
        box-shadow: var(--shadow);
        pointer-events: auto;
      }
      .notice {
        display: flex;
        align-items: center;
        gap: 10px;
        font-size: 14px;
      }
      .notice p {
        flex: 1;
      }
      .notice.error {
        border-color: var(--danger);
      }
      .notice.error > .icon {
        color: var(--danger);
      }
      .selection {
        display: grid;
        grid-template-columns: 1fr auto auto;
        align-items: center;
        gap: 4px 8px;
      }
      @media (max-width: 600px) {
        .selection {
          grid-template-columns: 1fr auto;
        }
        .selection .row {
          grid-area: 2 / 1 / auto / -1;
        }
      }
      /* Quick work never shows a bar. */
      gw-progress-bar.card {
        padding: 12px 16px;
        animation: appear 0.15s 0.25s backwards;
      }
      @keyframes appear {
        from {
          visibility: hidden;
          translate: 0 12px;
        }
      }
      @media (max-width: 900px) {
        :host {
          left: 12px;
        }
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.bench.tasks.addEventListener("change", () => this.requestUpdate());
  }

  private notice(notice: Notice): TemplateResult {
    const { tone, text, action } = notice;
    const act = () => {
      this.bench.dismiss(notice);
      action?.run();
    };
    return html`<div class="card notice ${tone}" role=${tone === "error" ? "alert" : nothing}>
      ${icon(tone === "info" ? "info" : "warning")}
      <p>${text}</p>
      ${action ? html`<button class="tinted small" @click=${act}>${action.label}</button>` : nothing}
      <button class="quiet small" aria-label="Dismiss" @click=${() => this.bench.dismiss(notice)}>
        ${icon("close")}
      </button>
    </div>`;
  }

  private selection(): TemplateResult | typeof nothing {
    const { bench } = this;
    const { selection } = bench;
    if (selection.size === 0 || bench.route.screen !== "result") return nothing;
    const copy = async () => {
      await navigator.clipboard.writeText([...selection].join("\n"));
      bench.notify({ tone: "info", text: `Copied ${counted(selection.size, "gene")}.` });
    };
    return html`<section class="card selection" aria-label="Selection">
      <strong>${counted(selection.size, "gene")} selected</strong>
      <div class="row">
        <button class="tinted small" @click=${() => enrichSelection(bench)}>Find pathways</button>
        <button class="small" @click=${() => shelveSelection(bench)}>Keep as a list</button>
        <button class="small" @click=${() => bench.attempt(copy)}>Copy</button>
      </div>
      <button
        class="quiet small"
        aria-label="Clear the selection"
        @click=${() => bench.update({ selection: new Set() })}
      >
        ${icon("close")}
      </button>
    </section>`;
  }

  override render(): TemplateResult {
    const { notices, tasks } = this.bench;
    return html`<div aria-live="polite">${notices.map((notice) => this.notice(notice))}</div>
      ${tasks.all.map((task) =>
        keyed(
          task,
          html`<gw-progress-bar
            class="card"
            .label=${task.label}
            .progress=${task.progress}
            @gw-cancel=${task.cancel}
          ></gw-progress-bar>`,
        ),
      )}
      ${this.selection()}`;
  }
}
