import { css, html, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { type Question, QUESTIONS } from "../bench/catalogue.ts";
import { exampleTitle, runExample } from "../bench/examples.ts";
import { importFiles } from "../bench/importing.ts";
import { hrefOf } from "../bench/route.ts";
import { chooseFiles } from "../parts/files.ts";
import { icon } from "../parts/icons.ts";
import { base } from "../style/base.ts";
import "./paste-dialog.ts";
import type { PasteDialog } from "./paste-dialog.ts";
import { Screen } from "./screen.ts";
import { sketch, sketchStyles } from "./start-art.ts";

@customElement("gw-start-screen")
export class StartScreen extends Screen {
  @query("gw-paste-dialog") private paste!: PasteDialog;

  static override styles = [
    base,
    sketchStyles,
    css`
      h1 {
        margin-top: clamp(0px, 2vh, 24px);
        font-size: clamp(28px, 4vw, 40px);
        letter-spacing: -0.03em;
      }
      .lead {
        max-width: 62ch;
        font-size: 17px;
      }
      .drop {
        border: 1.5px dashed var(--line-strong);
      }
      .drop > :first-child {
        flex: 1 1 300px;
      }
      .questions {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, max(330px, 40%)), 1fr));
        gap: 16px;
      }
      .question {
        display: grid;
        grid-template: 1fr auto / minmax(0, 1fr) clamp(64px, 22%, 110px);
        gap: 16px 18px;
      }
      .question .row {
        grid-column: 1 / -1;
      }
    `,
  ];

  private add(files: Promise<File[]>): Promise<void> {
    this.bench.warmUp();
    return this.bench.attempt(async () => importFiles(this.bench, await files));
  }

  private card({ analysis, question, answer, needs }: Question): TemplateResult {
    const { bench } = this;
    return html`<section class="card question" aria-labelledby=${analysis}>
      <div class="stack tight">
        <h2 id=${analysis}>${question}</h2>
        <p class="soft">${answer}</p>
        <p class="help">You bring ${needs}.</p>
      </div>
      ${sketch(analysis)}
      <div class="row">
        <button
          class="tinted"
          title=${exampleTitle(analysis)}
          @click=${() => bench.attempt(() => runExample(bench, analysis))}
        >
          ${icon("play")}Try an example
        </button>
        <a class="button quiet" href=${hrefOf("analysis", analysis)}>Use my data${icon("arrow")}</a>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack loose">
      <div class="stack tight">
        <h1 tabindex="-1">Find the few genes that matter</h1>
        <p class="lead soft">
          Ask four questions of a gene expression matrix. Everything is computed in this browser, so
          your data never leaves your device.
        </p>
      </div>
      <section class="card drop row apart" aria-labelledby="drop">
        <div class="stack tight">
          <h2 id="drop">Drop your files anywhere on this page</h2>
          <p class="help">
            Excel, CSV, TSV, GEO, GCT, DESeq2 or TempO-Seq tables; gene lists, pathways, sample
            sheets, models and saved projects.
          </p>
        </div>
        <div class="row">
          <button class="primary" @click=${() => this.add(chooseFiles())}>
            ${icon("upload")}Choose files
          </button>
          <button @click=${() => this.add(this.paste.ask("Pasted data"))}>Paste</button>
        </div>
      </section>
      <div class="questions">${QUESTIONS.map((question) => this.card(question))}</div>
      <gw-paste-dialog></gw-paste-dialog>
    </div>`;
  }
}
