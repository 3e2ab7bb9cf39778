import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import type { InputDescription } from "../../engine/api.ts";
import { shelveFiles } from "../bench/importing.ts";
import { inspect, UNREADABLE } from "../bench/inspection.ts";
import { hrefOf } from "../bench/route.ts";
import { typed } from "../parts/events.ts";
import { chooseFiles } from "../parts/files.ts";
import { icon } from "../parts/icons.ts";
import { note } from "../parts/note.ts";
import { base } from "../style/base.ts";
import { type Dataset, nameOf } from "../work/work.ts";
import "./paste-dialog.ts";
import type { PasteDialog } from "./paste-dialog.ts";
import { scaleQuestion } from "./scale-question.ts";
import { Screen } from "./screen.ts";

/** Fills one input of an analysis: from the shelf, a file or pasted text. */
@customElement("gw-input-picker")
export class InputPicker extends Screen {
  @property({ attribute: false }) input!: InputDescription;
  @property({ attribute: false }) candidates: readonly Dataset[] = [];
  @property({ attribute: false }) chosen?: Dataset;
  @property({ attribute: false }) onChoose!: (dataset?: Dataset) => void;
  @query("gw-paste-dialog") private paste!: PasteDialog;

  static override styles = [
    base,
    css`
      select {
        flex: 1 1 220px;
      }
      .optional {
        margin-left: 6px;
      }
    `,
  ];

  private take(files: File[] | Promise<File[]>): Promise<void> {
    return this.bench.attempt(async () => {
      const given = await files;
      if (given.length > 0) this.onChoose(await shelveFiles(this.bench, given, this.input.kind));
    });
  }

  private onDrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    void this.take([...event.dataTransfer.files]);
  }

  private status(dataset: Dataset): TemplateResult {
    const { bench } = this;
    if (dataset.credit) return html`<p class="help">${dataset.credit}</p>`;
    const link = bench.workspace.dataset(dataset.id)
      ? html`<a href=${hrefOf("data", dataset.id)}>Check how it was read</a>`
      : nothing;
    const line = html`<p class="help">${dataset.about ? `${dataset.about}. ` : ""}${link}</p>`;
    const isKnown = dataset.kind === "matrix" ? dataset.scale : dataset.about;
    if ((isKnown && dataset.about !== UNREADABLE) || link === nothing) return line;
    const check = async () => {
      const inspection = await inspect(bench, dataset);
      if (inspection.problem) return note("error", html`${inspection.problem} ${link}`);
      return html`${line} ${scaleQuestion(bench, dataset, inspection)}`;
    };
    return html`${guard([dataset], () => until(check(), html`<p class="help">Reading…</p>`))}`;
  }

  override render(): TemplateResult {
    const { input, chosen } = this;
    const isListed = !chosen || this.candidates.some(({ id }) => id === chosen.id);
    const offered = [...(isListed ? [] : [chosen]), ...this.candidates];
    return html`<div class="field" role="group" aria-label=${input.label} @drop=${this.onDrop}>
        <div>
          <label for="choice">${input.label}</label>
          <span class="help optional" ?hidden=${input.required}>optional</span>
          <p class="help" id="help">${input.help}</p>
        </div>
        <div class="row">
          <select
            id="choice"
            aria-describedby="help"
            @change=${(event: Event) => this.onChoose(offered.find(({ id }) => id === typed(event)))}
          >
            <option value="" .selected=${live(!chosen)}>
              ${input.required ? "Nothing chosen yet" : "None"}
            </option>
            ${offered.map(
              (dataset) =>
                html`<option value=${dataset.id} .selected=${live(dataset.id === chosen?.id)}>
                  ${nameOf(dataset)}${dataset.madeBy ? ` (${dataset.about})` : ""}
                </option>`,
            )}
          </select>
          <button
            @click=${() => this.take(chooseFiles({ multiple: input.kind !== "model" && input.kind !== "table" }))}
          >
            ${icon("upload")}Choose file
          </button>
          <button
            ?hidden=${input.kind === "model"}
            @click=${() => this.take(this.paste.ask(input.label))}
          >
            Paste
          </button>
        </div>
        ${chosen ? this.status(chosen) : nothing}
      </div>
      <gw-paste-dialog></gw-paste-dialog>`;
  }
}
