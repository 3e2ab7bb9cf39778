import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Progress } from "../../engine/api.ts";
import { base } from "../style/base.ts";
import { emit } from "./events.ts";
import { counted } from "./format.ts";

/** An estimate from less than this is mostly noise. */
const LEAST_WATCHED = { seconds: 1, share: 0.02 };

function timeLeft(seconds: number): string {
  if (seconds < 5) return "a few seconds left";
  if (seconds < 55) return `about ${5 * Math.ceil(seconds / 5)} seconds left`;
  return `about ${counted(Math.round(seconds / 60), "minute")} left`;
}

/** Stage, share done and time left. Emits `gw-cancel`. */
@customElement("gw-progress-bar")
export class ProgressBar extends LitElement {
  @property() label = "";
  @property({ attribute: false }) progress: Progress = { stage: "Starting", done: 0 };

  private since = { time: performance.now(), done: 0 };

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: center;
        gap: 16px;
      }
      .row.apart {
        row-gap: 0;
        white-space: nowrap;
      }
      [role="progressbar"] {
        height: 6px;
        overflow: hidden;
        border-radius: 3px;
        background: var(--line);
      }
      .done {
        min-width: 3%;
        height: 100%;
        background: var(--accent);
        transition: width 0.15s linear;
      }
    `,
  ];

  override willUpdate(changed: PropertyValues<this>): void {
    // The share starts again after each file is read.
    const { done } = this.progress;
    if (done === 0 || done < (changed.get("progress")?.done ?? 0)) {
      this.since = { time: performance.now(), done };
    }
  }

  override render(): TemplateResult {
    const { stage, done } = this.progress;
    const seconds = (performance.now() - this.since.time) / 1000;
    const share = done - this.since.done;
    const isKnown = seconds >= LEAST_WATCHED.seconds && share >= LEAST_WATCHED.share;
    const percent = Math.floor(100 * done);
    return html`<div class="stack tight">
        <strong class="clipped">${this.label}</strong>
        <div role="progressbar" aria-label=${this.label} aria-valuenow=${percent}>
          <div class="done" .style=${`width:${percent}%`}></div>
        </div>
        <div class="row apart help">
          <span class="clipped" role="status">${stage}</span>
          <span>${isKnown ? timeLeft((seconds * (1 - done)) / share) : `${percent}%`}</span>
        </div>
      </div>
      <button @click=${() => emit(this, "gw-cancel", null)}>Cancel</button>`;
  }
}
