import { BrowserStorage } from "./browser-storage.ts";
import { type Dataset, newId, type Run, type Work } from "./work.ts";

export type Keeping = "loading" | "saving" | "saved" | "full" | "refused";

/** Packing a result takes a moment, so it waits until a drag has rested. */
const REST_MS = 400;

function withItem<T extends { id: string }>(items: readonly T[], item: T): T[] {
  const at = items.findIndex(({ id }) => id === item.id);
  return at < 0 ? [...items, item] : items.with(at, item);
}

/** The user's data and results. Memory holds the truth, and storage follows as far as it can. */
export class Workspace implements Work {
  datasets: readonly Dataset[] = [];
  runs: readonly Run[] = [];
  keeping: Keeping = "loading";

  private readonly storage = new BrowserStorage();
  /** Each item as storage has it. */
  private readonly stored = new Map<string, Dataset | Run>();
  /** Tried again only once a removal has made room. */
  private tooLarge = new WeakSet<Dataset | Run>();
  private turn: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onChange: () => void) {}

  /** Gives the number of stored items that could not be read. */
  restore(): Promise<number> {
    return this.inTurn(() => this.load());
  }

  private async load(): Promise<number> {
    try {
      const { datasets, runs, unreadable } = await this.storage.load();
      for (const item of [...datasets, ...runs]) this.stored.set(item.id, item);
      this.datasets = [...datasets, ...this.datasets];
      this.runs = [...runs, ...this.runs];
      this.setKeeping(this.timer ? "saving" : "saved");
      return unreadable;
    } catch {
      this.setKeeping("refused");
      return 0;
    }
  }

  get isEmpty(): boolean {
    return this.datasets.length + this.runs.length === 0;
  }

  dataset(id: string | undefined): Dataset | undefined {
    return this.datasets.find((dataset) => dataset.id === id);
  }

  run(id: string | undefined): Run | undefined {
    return this.runs.find((run) => run.id === id);
  }

  /** Adds the item, or replaces the one with its id. */
  put(item: Dataset | Run): void {
    const isReplacing = this.stored.has(item.id) && "result" in item;
    if ("result" in item) this.runs = withItem(this.runs, item);
    else this.datasets = withItem(this.datasets, item);
    this.saveAfter(isReplacing ? REST_MS : 0);
  }

  /** Stores nothing until this work has ended, so as not to slow it. */
  yieldTo(work: Promise<unknown>): void {
    void this.inTurn(() => work);
  }

  remove(id: string): void {
    this.datasets = this.datasets.filter((dataset) => dataset.id !== id);
    this.runs = this.runs.filter((run) => run.id !== id);
    this.saveAfter(0);
  }

  /** Adds a project's work. Nothing here is replaced: another version of an item comes beside it. */
  merge({ datasets, runs }: Work): void {
    for (const item of [...datasets, ...runs]) {
      const present = this.dataset(item.id) ?? this.run(item.id);
      if (present?.created !== item.created) this.put(present ? { ...item, id: newId() } : item);
    }
  }

  /** Also removes what other tabs stored. */
  async deleteAll(): Promise<void> {
    this.datasets = [];
    this.runs = [];
    this.onChange();
    await this.inTurn(async () => {
      try {
        await this.storage.clear();
        this.stored.clear();
        this.setKeeping("saved");
      } catch (error) {
        // Storage that has refused everything holds nothing.
        if (this.keeping !== "refused" || this.stored.size > 0) throw error;
      }
    });
  }

  private setKeeping(keeping: Keeping): void {
    this.keeping = keeping;
    this.onChange();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.turn.then(work);
    this.turn = turn.catch(() => undefined);
    return turn;
  }

  private saveAfter(delay: number): void {
    this.setKeeping(this.keeping === "saved" ? "saving" : this.keeping);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.inTurn(() => this.save()), delay);
  }

  /** An item at a time, so that one too large for storage does not keep the rest out. */
  private async save(): Promise<void> {
    const { datasets, runs } = this;
    const items = [...datasets, ...runs];
    let isRefused = false;
    const removed = [...this.stored.keys()].filter((id) => !this.dataset(id) && !this.run(id));
    if (removed.length > 0) {
      this.tooLarge = new WeakSet();
      await this.storage.write({ datasets: [], runs: [] }, removed).then(
        () => removed.forEach((id) => this.stored.delete(id)),
        () => (isRefused = true),
      );
    }
    for (const item of items) {
      if (this.stored.get(item.id) === item || this.tooLarge.has(item)) continue;
      try {
        await this.storage.write(
          "result" in item ? { datasets: [], runs: [item] } : { datasets: [item], runs: [] },
        );
        this.stored.set(item.id, item);
      } catch (error) {
        if (error instanceof Error && error.name === "QuotaExceededError") this.tooLarge.add(item);
        else isRefused = true;
      }
    }
    if (items.some((item) => this.tooLarge.has(item))) this.setKeeping("full");
    else if (isRefused) this.setKeeping("refused");
    else this.setKeeping(datasets === this.datasets && runs === this.runs ? "saved" : "saving");
  }
}
