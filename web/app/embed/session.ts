import type { Progress, Result, Settings, Source } from "../../engine/api.ts";
import { createEngine } from "../../engine/browser/index.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Figure } from "../figures/figure.ts";
import type { WriteTable } from "../parts/data-table.ts";
import { figuresOf } from "../parts/result-figures.ts";
import type { Embed } from "./parameters.ts";
import { loadSources } from "./sources.ts";

/** All the elements of a page take turns on one engine. */
const engine = createEngine();

export const writeTable: WriteTable = (table, format) => engine.write(table, format);

/** Some figures exist only under some settings, so one that is there is enough. */
async function chosenFigures(result: Result, ids: string[], earlier: Figure[]): Promise<Figure[]> {
  const all = await figuresOf(result, earlier);
  const chosen = ids.flatMap((id) => all.filter((figure) => figure.id === id));
  if (chosen.length > 0 || ids.length === 0) return chosen;
  const offered = all.map(({ id }) => id).join(", ");
  throw new Error(`This result has no figure "${ids[0]}". Choose from: ${offered}.`);
}

/** One embed's settings and result. Nothing of it is stored. */
export class Session {
  settings: Settings;
  result?: Result;
  figures: Figure[] = [];
  problem = "";
  /** Set while it computes. */
  progress?: Progress;

  private sources?: Record<string, Source>;
  private controller = new AbortController();
  private isReset = false;

  constructor(
    readonly embed: Embed,
    private readonly onChange: () => void,
  ) {
    this.settings = embed.settings;
  }

  /** Follows a drag: one run at a time, each with the latest settings. */
  async run(settings: Settings): Promise<void> {
    this.settings = { ...settings };
    if (this.progress) return this.onChange();
    for (let computed; computed !== this.settings;) {
      computed = this.settings;
      this.controller = new AbortController();
      await this.compute(computed, this.controller.signal);
    }
    this.report(undefined);
  }

  /** Back to the embed's own settings, and to each figure's first choices. */
  reset(): Promise<void> {
    this.isReset = true;
    return this.run(this.embed.settings);
  }

  cancel(): void {
    this.controller.abort();
  }

  private report(progress?: Progress): void {
    this.progress = progress;
    this.onChange();
  }

  private async compute(settings: Settings, signal: AbortSignal): Promise<void> {
    const { embed } = this;
    this.report({ stage: "Starting", done: 0 });
    try {
      this.sources ??= await loadSources(embed, signal);
      const onProgress = (progress: Progress) => this.progress && this.report(progress);
      const result = await engine.run(embed.analysis, this.sources, settings, {
        signal,
        onProgress,
      });
      this.figures = await chosenFigures(result, embed.figures, this.isReset ? [] : this.figures);
      this.isReset = false;
      this.result = result;
      this.problem = "";
    } catch (error) {
      // An older result would not match the controls.
      this.result = undefined;
      this.problem = signal.aborted ? "Cancelled. Reset starts again." : messageOf(error);
    }
  }
}
