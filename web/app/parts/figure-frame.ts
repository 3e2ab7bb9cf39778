import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Chart } from "../../charts/chart.ts";
import { placeChart } from "../../charts/place-chart.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Figure } from "../figures/figure.ts";
import { base } from "../style/base.ts";
import type { Theme } from "../style/tokens.ts";
import { emit } from "./events.ts";
import { download } from "./files.ts";
import { icon } from "./icons.ts";
import { note } from "./note.ts";

/** 384 dots an inch at the size on screen. */
const PNG_SCALE = 4;
/** An export from a phone is still wide enough for a page. */
const NARROWEST_EXPORT = 720;
const WIDEST = 1100;

/** A figure with its title, caption and exports. Emits `gw-gene`, `gw-select` and `gw-setting`. */
@customElement("gw-figure-frame")
export class FigureFrame extends LitElement {
  @property({ attribute: false }) figure!: Figure;
  @property() theme: Theme = "light";
  @property({ attribute: false }) selection: ReadonlySet<string> = new Set();
  @property({ attribute: false }) gene?: string;
  /** The options that the figure may set; by default all. */
  @property({ attribute: false }) settable?: readonly string[];
  @state() private problem = "";
  @query(".chart") private holder!: HTMLElement;

  private width = 0;
  private readonly resizes = new ResizeObserver(() => {
    if (this.clientWidth !== this.width) requestAnimationFrame(() => this.redraw());
  });

  static override styles = [
    base,
    css`
      .chart {
        display: grid;
        justify-content: center;
      }
      header {
        display: flex;
        align-items: center;
        gap: 2px;
      }
      h3 {
        flex: 1;
      }
      figcaption {
        max-width: 120ch;
        text-wrap: pretty;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  override updated(changed: PropertyValues): void {
    if (!changed.has("problem") || changed.size > 1) this.redraw();
  }

  private draw(width: number, theme: Theme): Chart {
    return this.figure.draw({
      width,
      theme,
      selection: this.selection,
      gene: this.gene,
      settable: this.settable,
      onGene: (gene) => emit(this, "gw-gene", gene),
      onSelect: (genes) => emit(this, "gw-select", new Set(genes)),
      onSetting: (name, value) => emit(this, "gw-setting", { name, value }),
    });
  }

  private redraw(): void {
    this.width = this.clientWidth;
    if (this.width === 0) return;
    try {
      placeChart(this.holder, this.draw(Math.min(this.width, WIDEST), this.theme));
      this.problem = "";
    } catch (error) {
      this.holder.replaceChildren();
      this.problem = `This figure could not be drawn: ${messageOf(error)}`;
    }
  }

  /** Always on white, as a journal wants it. */
  private async save(format: "svg" | "png"): Promise<void> {
    try {
      const chart = this.draw(Math.min(Math.max(this.width, NARROWEST_EXPORT), WIDEST), "light");
      const blob =
        format === "png"
          ? await chart.toPng(PNG_SCALE)
          : new Blob([chart.toSvg()], { type: "image/svg+xml" });
      download(`${this.figure.id}.${format}`, blob);
    } catch (error) {
      this.problem = `This figure could not be saved: ${messageOf(error)}`;
    }
  }

  override render(): TemplateResult {
    const { title, caption, hint } = this.figure;
    return html`<figure class="stack tight">
      <header>
        <h3>${title}</h3>
        ${(["svg", "png"] as const).map(
          (format) =>
            html`<button
              class="quiet small"
              aria-label="Download ${title} as ${format.toUpperCase()}"
              @click=${() => this.save(format)}
            >
              ${icon("download")}${format.toUpperCase()}
            </button>`,
        )}
      </header>
      ${this.problem ? note("error", this.problem) : nothing}
      <div class="chart"></div>
      <figcaption class="help">${caption} ${hint}</figcaption>
    </figure>`;
  }
}
