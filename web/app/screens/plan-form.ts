import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { InputDescription } from "../../engine/api.ts";
import { candidatesFor } from "../bench/candidates.ts";
import { usualInputs } from "../bench/catalogue.ts";
import { inputsOf, withInput } from "../bench/drafts.ts";
import { suggestionsFor } from "../bench/suggestions.ts";
import type { PartEvent } from "../parts/events.ts";
import { icon } from "../parts/icons.ts";
import "../parts/option-form.ts";
import { descriptionOf } from "../parts/result-facts.ts";
import { base } from "../style/base.ts";
import type { Dataset, Plan } from "../work/work.ts";
import { guideStyles, replicateGuide, trainingGuide } from "./form-guides.ts";
import "./input-picker.ts";
import type { InputPicker } from "./input-picker.ts";
import { Screen } from "./screen.ts";

/** The inputs and options of any analysis. */
@customElement("gw-plan-form")
export class PlanForm extends Screen {
  @property({ attribute: false }) plan!: Plan;
  @property({ attribute: false }) onEdit!: (plan: Plan) => void;
  @state() private suggestions: Record<string, readonly string[]> = {};

  /** Optional inputs that the user has asked for. */
  @state() private opened: readonly string[] = [];

  @state() private isUnfolded = false;

  static override styles = [
    base,
    guideStyles,
    css`
      section {
        display: grid;
        grid-template-columns: 110px minmax(0, 1fr);
        gap: 12px 20px;
      }
      .offer,
      .more {
        border-style: dashed;
        border-radius: 15px;
        font-weight: 400;
      }
      section + section {
        padding-top: 24px;
        border-top: 1px solid var(--line);
      }
      @media (max-width: 1100px) {
        section {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  private async open(name: string): Promise<void> {
    this.opened = [...this.opened, name];
    await this.updateComplete;
    const picker = this.renderRoot.querySelector<InputPicker>(`[name="${name}"]`);
    await picker?.updateComplete;
    picker?.renderRoot.querySelector("select")?.focus();
  }

  private async unfold(): Promise<void> {
    const first = this.renderRoot.querySelectorAll(".offer").length;
    this.isUnfolded = true;
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>(".offer")[first]?.focus();
  }

  private choose(name: string, dataset?: Dataset): void {
    this.opened = [...this.opened, name];
    this.onEdit(withInput(this.bench, this.plan, name, dataset));
  }

  /** Only once the user is in the options, since it may mean reading the files again. */
  private async suggest(): Promise<void> {
    this.suggestions = await suggestionsFor(this.bench, this.plan);
  }

  private pickers(inputs: [string, InputDescription][]): unknown {
    const { bench, plan } = this;
    return repeat(
      inputs,
      ([name]) => name,
      ([name, input]) =>
        html`<gw-input-picker
          name=${name}
          .bench=${bench}
          .input=${input}
          .candidates=${candidatesFor(bench, input, plan.inputs)}
          .chosen=${plan.inputs[name]}
          .onChoose=${(dataset?: Dataset) => this.choose(name, dataset)}
        ></gw-input-picker>`,
    );
  }

  override render(): TemplateResult {
    const { plan } = this;
    const { options } = descriptionOf(plan.analysis);
    const all = Object.entries(inputsOf(plan)).sort(
      ([, a], [, b]) => Number(a.advanced ?? 0) - Number(b.advanced ?? 0),
    );
    const opened = [...this.opened, ...usualInputs(plan.analysis)];
    const isShown = ([name, { required }]: [string, InputDescription]) =>
      required || name in plan.inputs || opened.includes(name);
    const isFolded = (entry: [string, InputDescription]) =>
      entry[1].advanced && !this.isUnfolded && !isShown(entry);
    const offered = all.filter((entry) => !isShown(entry) && !isFolded(entry));
    const wantsNames = (event: Event) => (event.composedPath()[0] as Element).hasAttribute("list");
    return html`<div class="stack loose">
      <section aria-labelledby="data">
        <h2 id="data">Data</h2>
        <div class="stack">
          ${this.pickers(all.filter(isShown))} ${trainingGuide(this.bench, plan)}
          ${replicateGuide(plan, this.onEdit)}
          <div class="row" role="group" aria-labelledby="optional" ?hidden=${all.every(isShown)}>
            <span class="help" id="optional" ?hidden=${offered.length === 0}>Optional</span>
            ${offered.map(
              ([name, { label, help }]) =>
                html`<button class="small offer" title=${help} @click=${() => this.open(name)}>
                  ${icon("plus")}${label}
                </button>`,
            )}
            <button class="small more" ?hidden=${!all.some(isFolded)} @click=${this.unfold}>
              More inputs…
            </button>
          </div>
        </div>
      </section>
      <section aria-labelledby="options">
        <h2 id="options">Options</h2>
        <gw-option-form
          .options=${options}
          .values=${plan.settings}
          .suggestions=${this.suggestions}
          @focusin=${(event: Event) => wantsNames(event) && this.suggest()}
          @gw-settings=${({ detail }: PartEvent<"gw-settings">) => this.onEdit({ ...plan, settings: detail })}
        ></gw-option-form>
      </section>
    </div>`;
  }
}
