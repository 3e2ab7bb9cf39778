import { builtInSource } from "../../engine/api.ts";
import { createEngine } from "../../engine/browser/index.ts";
import { messageOf } from "../../engine/errors.ts";
import type { WriteTable } from "../parts/data-table.ts";
import type { Tone } from "../parts/note.ts";
import { isCancellation, Tasks } from "../work/tasks.ts";
import type { Plan } from "../work/work.ts";
import { Workspace } from "../work/workspace.ts";
import { currentRoute } from "./route.ts";
import { ThemeChoice } from "./theme-choice.ts";

export interface Notice {
  tone: Tone;
  text: string;
  action?: { label: string; run: () => void };
}

const MOST_NOTICES = 3;
const INFO_LIFE_MS = 10_000;

/** All that the screens share. Fires "change". */
export class Bench extends EventTarget {
  readonly changed = (): void => void this.dispatchEvent(new Event("change"));
  readonly engine = createEngine();
  readonly workspace = new Workspace(this.changed);
  readonly tasks = new Tasks();
  readonly theme = new ThemeChoice(this.changed);
  /** Each analysis's form as the user left it. */
  readonly drafts = new Map<string, Plan>();
  route = currentRoute();
  notices: readonly Notice[] = [];
  selection: ReadonlySet<string> = new Set();
  /** The gene whose card is open. */
  gene?: string;
  private isWarm = false;

  readonly writeTable: WriteTable = (table, format) =>
    this.tasks.track("Writing the table", (controls) => this.engine.write(table, format, controls));

  update(changes: Partial<Pick<Bench, "route" | "notices" | "selection" | "gene">>): void {
    Object.assign(this, changes);
    this.changed();
  }

  notify(notice: Notice): void {
    const others = this.notices.filter(({ text }) => text !== notice.text);
    this.update({ notices: [...others, notice].slice(-MOST_NOTICES) });
    if (notice.tone === "info") setTimeout(() => this.dismiss(notice), INFO_LIFE_MS);
  }

  dismiss(notice: Notice): void {
    this.update({ notices: this.notices.filter((other) => other !== notice) });
  }

  /** Tells the user of a failure, for work that has no place of its own to show one. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isCancellation(error)) this.notify({ tone: "error", text: messageOf(error) });
    }
  }

  /**
   * Starts the engine, and has it read the gene names, while the user is still choosing.
   * A failure shows at the first run.
   */
  warmUp(): void {
    if (this.isWarm) return;
    this.isWarm = true;
    this.engine.run("inspect", { samples: builtInSource("human-genes") }).catch(() => undefined);
  }
}
