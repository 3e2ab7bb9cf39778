import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Bench } from "../bench/bench.ts";
import { openForm } from "../bench/drafts.ts";
import { type NextStep, nextSteps, sameData } from "../bench/next-steps.ts";
import { icon } from "../parts/icons.ts";
import { base } from "../style/base.ts";
import type { Run } from "../work/work.ts";

/** Buttons that carry a result into the next analysis. */
@customElement("gw-next-steps")
export class NextSteps extends LitElement {
  @property({ attribute: false }) bench!: Bench;
  @property({ attribute: false }) run!: Run;
  /** The step whose choices are showing. */
  @state() private openLabel = "";

  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
      .choices {
        padding: 12px;
        border-radius: var(--radius-small);
        background: var(--page);
      }
    `,
  ];

  private take(step: NextStep, choice = ""): Promise<void> {
    const { bench, run } = this;
    return bench.attempt(async () => {
      const { inputs, settings } = (await step.fill?.(choice)) ?? sameData(run);
      openForm(bench, { analysis: step.analysis, inputs, settings });
    });
  }

  override render(): TemplateResult | typeof nothing {
    const steps = nextSteps(this.bench, this.run).filter(({ choices }) => choices?.length !== 0);
    if (steps.length === 0) return nothing;
    const open = steps.find(({ label }) => label === this.openLabel);
    const click = (step: NextStep) =>
      step.choices ? (this.openLabel = step === open ? "" : step.label) : this.take(step);
    return html`<div class="row" role="group" aria-labelledby="next">
        <span class="help" id="next">Next</span>
        ${steps.map(
          (step) =>
            html`<button
              class="tinted small"
              aria-expanded=${step.choices ? step === open : nothing}
              @click=${() => click(step)}
            >
              ${step.label}${icon("arrow")}
            </button>`,
        )}
      </div>
      <div class="row choices" role="group" aria-label="Choose one" ?hidden=${!open}>
        <span class="help">Which?</span>
        ${open?.choices?.map(
          (choice) =>
            html`<button class="small" @click=${() => this.take(open, choice)}>${choice}</button>`,
        )}
      </div>`;
  }
}
