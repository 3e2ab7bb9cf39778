import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { fileFrom } from "../bench/derived.ts";
import { refreshed, requireInputs } from "../bench/drafts.ts";
import { saveAllFiles, saveReport } from "../bench/exporting.ts";
import { removeItem } from "../bench/projects.ts";
import { adjustRun, originIn, startRun, updateRun } from "../bench/running.ts";
import "../embed/share-panel.ts";
import type { PartEvent } from "../parts/events.ts";
import { formatTime } from "../parts/format.ts";
import { icon } from "../parts/icons.ts";
import "../parts/result-view.ts";
import { subjectOf, titleOf } from "../parts/run-names.ts";
import { base } from "../style/base.ts";
import type { Plan, Run } from "../work/work.ts";
import "./group-editor.ts";
import type { GroupEditor } from "./group-editor.ts";
import "./next-steps.ts";
import "./plan-form.ts";
import { heading, notFound, Screen, screenStyles } from "./screen.ts";
import { Submission } from "./submission.ts";

type Panel = "settings" | "groups" | "share";

/** A result, with what can be changed in it and done with it. */
@customElement("gw-result-screen")
export class ResultScreen extends Screen {
  @property() runId = "";
  @state() private panel?: Panel;
  /** Unset until the user edits, so that the form follows changes made in a figure. */
  @state() private draft?: Plan;
  @query("gw-group-editor") private groupEditor!: GroupEditor;

  private readonly submission = new Submission(this);

  static override styles = [
    base,
    screenStyles,
    css`
      @media (min-width: 601px) {
        .remove span {
          display: none;
        }
      }
      @media (max-width: 600px) {
        header .row:has(button) {
          flex: 1 1 100%;
          flex-wrap: nowrap;
          gap: 0;
          padding: 3px;
          border: 1px solid var(--line);
          border-radius: var(--radius);
          background: var(--surface);
        }
        header .row > button,
        header .row > button.remove {
          flex: auto;
          flex-direction: column;
          gap: 3px;
          padding: 7px 1px;
          border-color: transparent;
          font-size: 12px;
          font-weight: 400;
          white-space: nowrap;
        }
      }
    `,
  ];

  private show(panel?: Panel): void {
    this.panel = panel;
    this.draft = undefined;
    this.submission.clear();
  }

  private apply(work: () => Promise<void>): Promise<void> {
    return this.submission.submit(async () => {
      await work();
      this.show();
      this.renderRoot.querySelector("h1")?.focus();
    });
  }

  private settingsPanel(run: Run): TemplateResult {
    const { bench } = this;
    const plan = () => requireInputs(refreshed(bench, this.draft ?? run));
    return html`<section class="card stack loose" aria-label="Settings">
      <gw-plan-form
        .bench=${bench}
        .plan=${refreshed(bench, this.draft ?? run)}
        .onEdit=${(plan: Plan) => (this.draft = plan)}
      ></gw-plan-form>
      <div class="row">
        <button class="primary" @click=${() => this.apply(() => updateRun(bench, run.id, plan()))}>
          Update this result
        </button>
        <button @click=${() => this.apply(() => startRun(bench, plan()))}>
          Run as a new result
        </button>
        ${this.submission.note}
      </div>
    </section>`;
  }

  private async regroup(run: Run): Promise<void> {
    const { table } = this.groupEditor;
    const groups = await fileFrom(this.bench, run, { name: "edited-groups", table, kind: "table" });
    const settings = { ...run.settings, branch: undefined, poles: undefined };
    await updateRun(this.bench, run.id, { ...run, settings, inputs: { ...run.inputs, groups } });
  }

  private groupsPanel(run: Run): TemplateResult {
    const { groups, ...inputs } = run.inputs;
    const followCut = () => updateRun(this.bench, run.id, { ...run, inputs });
    return html`<section class="card stack" aria-labelledby="groups">
      <div class="row apart">
        <div class="stack tight">
          <h2 id="groups">Your own groups</h2>
          <p class="help">Rename a group or move its tissues. Groups given one name merge.</p>
        </div>
        <div class="row">
          <button ?hidden=${!groups} @click=${() => this.apply(followCut)}>
            Back to the tree's groups
          </button>
          <button class="primary" @click=${() => this.apply(() => this.regroup(run))}>
            Find markers for these groups
          </button>
        </div>
      </div>
      ${this.submission.note}
      <gw-group-editor .groups=${run.result.tables.groups}></gw-group-editor>
    </section>`;
  }

  private actions(run: Run): TemplateResult {
    const { bench } = this;
    const opener = (panel: Panel, content: TemplateResult) =>
      html`<button
        aria-expanded=${this.panel === panel}
        @click=${() => this.show(this.panel === panel ? undefined : panel)}
      >
        ${content}
      </button>`;
    return html`${opener("settings", html`${icon("sliders")}Settings`)}
      ${run.analysis === "tissues" ? opener("groups", html`${icon("tree")}Edit groups`) : nothing}
      ${opener("share", html`${icon("share")}Share`)}
      <button @click=${() => bench.attempt(() => saveReport(bench, run))}>
        ${icon("file")}Report
      </button>
      <button @click=${() => bench.attempt(() => saveAllFiles(bench, run))}>
        ${icon("download")}All tables
      </button>
      <button
        class="quiet remove"
        aria-label="Remove this result"
        @click=${() => removeItem(bench, run.id, `“${titleOf(run)}”`)}
      >
        ${icon("trash")}<span>Remove</span>
      </button>`;
  }

  override render(): TemplateResult {
    const { bench } = this;
    const run = bench.workspace.run(this.runId);
    if (!run) return notFound("result");
    const adjust = ({ detail: { name, value } }: PartEvent<"gw-setting">) =>
      bench.attempt(() => adjustRun(bench, run.id, { [name]: value }));
    const subtitle = [
      originIn(run).isExample && "Example",
      subjectOf(run),
      formatTime(run.created),
    ];
    const credits = new Set(Object.values(run.inputs).flatMap(({ credit }) => credit ?? []));
    return html`<div class="stack">
      ${heading(titleOf(run), subtitle.filter(Boolean).join(" · "), this.actions(run))}
      ${this.panel === "settings" ? this.settingsPanel(run) : nothing}
      ${this.panel === "groups" ? this.groupsPanel(run) : nothing}
      ${this.panel === "share" ? html`<gw-share-panel .bench=${bench} .run=${run}></gw-share-panel>` : nothing}
      <gw-result-view
        .result=${run.result}
        .theme=${bench.theme.current}
        .selection=${bench.selection}
        .gene=${bench.gene}
        .write=${bench.writeTable}
        @gw-setting=${adjust}
      >
        <gw-next-steps .bench=${bench} .run=${run}></gw-next-steps>
      </gw-result-view>
      <div>${[...credits].map((credit) => html`<p class="help">Data: ${credit}</p>`)}</div>
    </div>`;
  }
}
