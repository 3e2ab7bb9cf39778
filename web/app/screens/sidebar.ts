import { html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { QUESTIONS } from "../bench/catalogue.ts";
import { importFiles } from "../bench/importing.ts";
import { deleteStoredWork, PROJECT_ENDING, saveProject } from "../bench/projects.ts";
import { hrefOf, type Route } from "../bench/route.ts";
import "../offline/site-links.ts";
import { chooseFiles } from "../parts/files.ts";
import { icon, type IconName } from "../parts/icons.ts";
import { detailOf, titleOf } from "../parts/run-names.ts";
import { base } from "../style/base.ts";
import { nameOf } from "../work/work.ts";
import type { Keeping } from "../work/workspace.ts";
import { brand, brandStyles } from "./brand.ts";
import { Screen } from "./screen.ts";
import { sidebarStyles } from "./sidebar.styles.ts";

const KEEPING: Record<Keeping, string> = {
  loading: "Opening your work…",
  saving: "Saving…",
  saved: "Saved in this browser",
  full: "Not saved: storage is full",
  refused: "Not saved: storage is refused",
};

/** The questions, the data shelf, the results, and what can be done with the work as a whole. */
@customElement("gw-sidebar")
export class Sidebar extends Screen {
  @query("dialog") private confirmation!: HTMLDialogElement;

  private current?: Element | null;

  static override styles = [base, brandStyles, sidebarStyles];

  constructor() {
    super();
    // On a phone the menu has no size, and so cannot scroll, until it opens.
    this.addEventListener("toggle", () => this.current?.scrollIntoView({ block: "nearest" }));
  }

  override updated(): void {
    const current = this.renderRoot.querySelector("[aria-current]");
    if (current !== this.current) current?.scrollIntoView({ block: "nearest" });
    this.current = current;
  }

  private link({ screen, id }: Route, symbol: IconName, name: string, detail = ""): TemplateResult {
    const { route } = this.bench;
    const isCurrent = route.screen === screen && (id === "" || route.id === id);
    return html`<li>
      <a
        href=${hrefOf(screen, id)}
        @click=${() => this.hidePopover()}
        aria-current=${isCurrent ? "page" : nothing}
        title=${detail ? `${name}: ${detail}` : nothing}
      >
        ${icon(symbol)}
        <span class="clipped">${name}<small class="clipped">${detail}</small></span>
      </a>
    </li>`;
  }

  private add(accept?: string): Promise<void> {
    const { bench } = this;
    bench.warmUp();
    return bench.attempt(async () => importFiles(bench, await chooseFiles({ accept })));
  }

  private deletion(): TemplateResult {
    const { bench } = this;
    return html`<dialog class="card" aria-labelledby="sure">
      <form method="dialog" class="stack">
        <h2 id="sure">Delete all stored work?</h2>
        <p>
          This removes every data set and result from this browser. Your own files and saved
          projects are not touched.
        </p>
        <div class="row">
          <button autofocus>Keep it</button>
          <button class="danger" @click=${() => bench.attempt(() => deleteStoredWork(bench))}>
            Delete everything
          </button>
        </div>
      </form>
    </dialog>`;
  }

  private footer(): TemplateResult {
    const { bench } = this;
    const { workspace } = bench;
    return html`<div class="footer">
      <button
        class="quiet small"
        ?disabled=${workspace.isEmpty}
        @click=${() => bench.attempt(() => saveProject(bench))}
      >
        ${icon("download")}Save project
      </button>
      <button class="quiet small" @click=${() => this.add(PROJECT_ENDING)}>
        ${icon("folder")}Open project
      </button>
      <button class="quiet small" @click=${() => this.confirmation.showModal()}>
        ${icon("trash")}Delete stored work
      </button>
      <gw-site-links .bench=${bench}></gw-site-links>
      <p class="help">
        ${icon("lock")}${workspace.isEmpty ? "Nothing leaves this device" : KEEPING[workspace.keeping]}
      </p>
    </div>`;
  }

  override render(): TemplateResult {
    const { workspace, theme } = this.bench;
    const other = theme.current === "dark" ? "light" : "dark";
    return html`<nav aria-label="Workbench">
        <div class="row apart top">
          ${brand}
          <button class="quiet" aria-label="Use the ${other} theme" @click=${() => theme.toggle()}>
            ${icon(other === "dark" ? "moon" : "sun")}
          </button>
        </div>
        <div class="lists">
          <ul>
            ${this.link({ screen: "start", id: "" }, "home", "Start")}
            ${QUESTIONS.map(({ analysis, icon, name }) =>
              this.link({ screen: "analysis", id: analysis }, icon, name),
            )}
            ${this.link({ screen: "tools", id: "" }, "sliders", "More tools")}
            ${this.link({ screen: "manual", id: "" }, "book", "Manual")}
          </ul>
          <div class="row apart group">
            <span id="data">Your data</span>
            <button class="quiet small" aria-label="Add files" @click=${() => this.add()}>
              ${icon("plus")}Add
            </button>
          </div>
          <ul class="shelf" aria-labelledby="data">
            ${workspace.datasets
              .toReversed()
              .map((dataset) =>
                this.link(
                  { screen: "data", id: dataset.id },
                  dataset.kind,
                  nameOf(dataset),
                  dataset.about,
                ),
              )}
          </ul>
          <p class="help" ?hidden=${workspace.datasets.length > 0}>
            Files that you add serve every analysis.
          </p>
          <div class="row group" id="results" ?hidden=${workspace.runs.length === 0}>Results</div>
          <ul class="shelf" aria-labelledby="results">
            ${workspace.runs
              .toReversed()
              .map((run) =>
                this.link(
                  { screen: "result", id: run.id },
                  "chart",
                  titleOf(run),
                  detailOf(run, workspace.runs),
                ),
              )}
          </ul>
        </div>
        ${this.footer()}
      </nav>
      ${this.deletion()}`;
  }
}
