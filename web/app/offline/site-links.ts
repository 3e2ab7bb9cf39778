import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { icon } from "../parts/icons.ts";
import { Screen } from "../screens/screen.ts";
import { base } from "../style/base.ts";
import { Installation, isHosted } from "./installation.ts";
import { ONE_FILE } from "./site-files.ts";

/** What the hosted site adds to the menu: lessons, the one file, offline use and updates. */
@customElement("gw-site-links")
export class SiteLinks extends Screen {
  private readonly installation = new Installation(() => this.requestUpdate());

  static override styles = [
    base,
    css`
      div {
        display: grid;
        flex: 1;
        grid-template-columns: 1fr 1fr;
      }
      button,
      p {
        grid-column: span 2;
      }
      :is(button, .button).small {
        justify-content: start;
        gap: 8px;
        padding-inline: 9px 0;
        font-weight: 400;
      }
      p {
        display: flex;
        align-items: center;
        gap: 8px;
        padding: 6px 10px 0;
      }
    `,
  ];

  /** Why the page must not reload now, if it must not. */
  private get obstacle(): string | undefined {
    const { tasks, workspace } = this.bench;
    if (tasks.all.length > 0) return "Work is under way. Try again when it has finished.";
    if (workspace.isEmpty || workspace.keeping === "saved") return undefined;
    return "Your work is not stored yet. Try again when it is, or save it as a project and close this tab.";
  }

  private async reload(): Promise<void> {
    if (this.obstacle) return this.bench.notify({ tone: "warning", text: this.obstacle });
    if (await this.installation.update()) return location.reload();
    const text = "Close GeneWinnow's other tabs first: they are using the present version.";
    this.bench.notify({ tone: "warning", text });
  }

  private status(): TemplateResult | typeof nothing {
    const { state } = this.installation;
    const reloader = (label: string) =>
      html`<button class="tinted small" @click=${this.reload}>${icon("arrow")}${label}</button>`;
    if (state === "absent") return nothing;
    if (state === "installing")
      return html`<p class="help">${icon("info")}Preparing to work offline…</p>`;
    if (state === "outdated") return reloader("Update to the new version");
    const couldBeFaster =
      !crossOriginIsolated && navigator.hardwareConcurrency > 1 && window === window.top;
    return html`${couldBeFaster ? reloader("Reload to use all cores") : nothing}
      <p class="help">${icon("info")}Ready to work offline</p>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (!isHosted) return nothing;
    return html`<div>
      <a class="button quiet small" href="lessons/index.html" target="_blank">
        ${icon("play")}Lessons
      </a>
      <a
        class="button quiet small"
        href=${ONE_FILE}
        download
        title="Download the whole app as one file, which opens by double click"
      >
        ${icon("download")}Offline app
      </a>
      ${this.status()}
    </div>`;
  }
}
