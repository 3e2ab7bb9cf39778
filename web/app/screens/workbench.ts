import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { Bench } from "../bench/bench.ts";
import { importFiles } from "../bench/importing.ts";
import { currentRoute } from "../bench/route.ts";
import "../manual/manual-screen.ts";
import type { PartEvent } from "../parts/events.ts";
import { counted } from "../parts/format.ts";
import "../parts/gene-card.ts";
import { icon } from "../parts/icons.ts";
import { note } from "../parts/note.ts";
import { detailOf, titleOf } from "../parts/run-names.ts";
import { base } from "../style/base.ts";
import "./analysis-screen.ts";
import { brand, brandStyles } from "./brand.ts";
import "./data-screen.ts";
import "./dock.ts";
import "./result-screen.ts";
import { Screen } from "./screen.ts";
import "./sidebar.ts";
import "./start-screen.ts";
import "./tools-screen.ts";
import { workbenchStyles } from "./workbench.styles.ts";

const STORAGE_TROUBLE: Record<string, string> = {
  full: "This browser's storage is full, so some of your work will not survive a reload.",
  refused: "This browser refuses to store your work, so it will not survive a reload.",
};

/** The page: menu, the current screen, the gene card and the dock. */
@customElement("gw-workbench")
export class Workbench extends Screen {
  override bench = new Bench();
  @state() private isDraggedOver = false;
  @query("gw-sidebar") private sidebar!: HTMLElement;
  @query(".screen") private screen?: LitElement;

  /** Where the focus returns when the gene card closes. */
  private geneOpener?: Element | null;

  static override styles = [base, brandStyles, workbenchStyles];

  constructor() {
    super();
    const { bench } = this;
    addEventListener("hashchange", () => void this.arrive());
    addEventListener("beforeunload", (event) => {
      const isUnsaved = !bench.workspace.isEmpty && bench.workspace.keeping !== "saved";
      if (isUnsaved || bench.tasks.all.length > 0) event.preventDefault();
    });
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.isDraggedOver = true;
      bench.warmUp();
    });
    addEventListener("dragleave", () => (this.isDraggedOver = false));
    addEventListener("drop", () => (this.isDraggedOver = false), { capture: true });
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      void bench.attempt(() => importFiles(bench, files));
    });
    this.addEventListener("gw-select", (event) =>
      bench.update({ selection: (event as PartEvent<"gw-select">).detail }),
    );
    this.addEventListener("gw-gene", (event) => {
      this.geneOpener = (event.composedPath()[0] as Element).shadowRoot?.activeElement;
      bench.update({ gene: (event as PartEvent<"gw-gene">).detail });
    });
    void this.restore();
  }

  private async restore(): Promise<void> {
    const unreadable = await this.bench.workspace.restore();
    await this.retitle();
    if (unreadable === 0) return;
    const text = `${counted(unreadable, "stored item")} could not be read. The rest of your work is here.`;
    this.bench.notify({ tone: "warning", text });
  }

  private async arrive(): Promise<void> {
    this.bench.update({ route: currentRoute(), gene: undefined });
    this.sidebar.hidePopover();
    scrollTo(0, 0);
    await this.retitle();
    this.focusHeading();
  }

  private async retitle(): Promise<void> {
    await this.updateComplete;
    await this.screen?.updateComplete;
    const title = this.screen?.shadowRoot?.querySelector("h1")?.textContent;
    document.title = this.bench.route.screen === "start" ? "GeneWinnow" : `${title} · GeneWinnow`;
  }

  private focusHeading(): void {
    const root = this.screen?.shadowRoot;
    const heading = root?.querySelector<HTMLElement>(".sought") ?? root?.querySelector("h1");
    heading?.focus({ preventScroll: true });
  }

  private closeGene(): void {
    this.bench.update({ gene: undefined });
    if (this.geneOpener?.isConnected) (this.geneOpener as HTMLElement).focus();
    else this.focusHeading();
  }

  private currentScreen(): TemplateResult {
    const { bench } = this;
    const { screen, id } = bench.route;
    if (screen === "start") {
      return html`<gw-start-screen class="screen" .bench=${bench}></gw-start-screen>`;
    }
    if (bench.workspace.keeping === "loading") {
      return html`<p class="soft" role="status">Opening your work…</p>`;
    }
    const screens = {
      manual: html`<gw-manual-screen class="screen" .place=${id}></gw-manual-screen>`,
      tools: html`<gw-tools-screen class="screen"></gw-tools-screen>`,
      analysis: html`<gw-analysis-screen
        class="screen"
        .bench=${bench}
        .analysis=${id}
      ></gw-analysis-screen>`,
      data: html`<gw-data-screen class="screen" .bench=${bench} .datasetId=${id}></gw-data-screen>`,
      result: html`<gw-result-screen
        class="screen"
        .bench=${bench}
        .runId=${id}
      ></gw-result-screen>`,
    };
    return html`${keyed(id, screens[screen])}`;
  }

  /** The result on the screen comes first, then the newest. */
  private geneCard(): TemplateResult | typeof nothing {
    const { gene, workspace, route, selection, theme } = this.bench;
    if (gene === undefined) return nothing;
    const results = () =>
      workspace.runs
        .toReversed()
        .sort((a, b) => Number(b.id === route.id) - Number(a.id === route.id))
        .map((run) => ({
          title: `${titleOf(run)} · ${detailOf(run, workspace.runs)}`,
          result: run.result,
        }));
    return html`<gw-gene-card
      .gene=${gene}
      .results=${guard([workspace.runs], results)}
      .selection=${selection}
      .theme=${theme.current}
      @gw-close=${this.closeGene}
    ></gw-gene-card>`;
  }

  override render(): TemplateResult {
    const { bench } = this;
    const trouble = STORAGE_TROUBLE[bench.workspace.keeping];
    return html`<header class="bar">
        ${brand}
        <button popovertarget="menu">${icon("menu")}Menu</button>
      </header>
      <button class="skip" @click=${this.focusHeading}>Skip the menu</button>
      <gw-sidebar id="menu" popover .bench=${bench}></gw-sidebar>
      <main class="stack">
        ${trouble ? note("warning", `${trouble} Everything else works: use “Save project” to keep it.`) : nothing}
        ${this.currentScreen()}
        <gw-dock .bench=${bench}></gw-dock>
      </main>
      ${this.geneCard()}
      <div class="veil" ?hidden=${!this.isDraggedOver}></div>`;
  }
}
