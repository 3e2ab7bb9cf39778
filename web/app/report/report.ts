import { html, render, type TemplateResult } from "lit";
import type { Engine } from "../../engine/api.ts";
import { facts } from "../parts/facts.ts";
import { formatTime } from "../parts/format.ts";
import {
  descriptionOf,
  engineLine,
  settingFacts,
  summaryFacts,
  tablesOf,
} from "../parts/result-facts.ts";
import { figuresOf } from "../parts/result-figures.ts";
import { subjectOf } from "../parts/run-names.ts";
import type { TaskControls } from "../work/tasks.ts";
import type { Run } from "../work/work.ts";
import { citedIn } from "./citations.ts";
import { commandFor } from "./command.ts";
import { methodsOf } from "./methods.ts";
import styles from "./report.css?inline";
import { figureSection, inputSection, tableSection } from "./sections.ts";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

async function runSection(
  run: Run,
  engine: Engine,
  controls: TaskControls,
): Promise<TemplateResult> {
  const { result } = run;
  const { signal } = controls;
  const description = descriptionOf(run.analysis);
  const each = async <T>(
    stage: string,
    items: T[],
    section: (item: T) => Promise<TemplateResult>,
  ) => {
    const sections = [];
    for (const item of items) {
      signal.throwIfAborted();
      controls.onProgress({ stage, done: sections.length / items.length });
      sections.push(await section(item));
    }
    return sections;
  };
  const figures = await each("Figures", await figuresOf(result), figureSection);
  const entries = tablesOf(result).map((entry, i) => ({ ...entry, isOpen: i === 0 }));
  const tables = await each("Tables", entries, (entry) => tableSection(entry, engine, signal));
  const inputs = await each("Checksums", Object.entries(run.inputs), ([name, dataset]) =>
    inputSection(description.inputs[name]?.label ?? name, dataset, signal),
  );
  return html`<section>
    <h2>${description.title}</h2>
    <p class="help">
      ${description.question} Run on ${subjectOf(run)}, ${formatTime(run.created)}.
    </p>
    <p>${result.findings.join(" ")}</p>
    ${result.warnings.map((warning) => html`<p class="warning">${warning}</p>`)} ${figures}
    <h3>Numbers</h3>
    ${facts(summaryFacts(result))}
    <h3>Tables</h3>
    ${tables}
    <h3>Methods</h3>
    <p>${methodsOf(result)}</p>
    <ol>
      ${result.steps.map((step) => html`<li>${step}</li>`)}
    </ol>
    <h3>Settings</h3>
    ${facts(settingFacts(result))}
    <p class="help">${engineLine(result)}</p>
    <h3>Inputs</h3>
    <ul>
      ${inputs}
    </ul>
    <h3>Repeat this run</h3>
    <p class="help">In a POSIX shell, in a folder that holds the inputs:</p>
    <pre><code>${commandFor(run)}</code></pre>
  </section>`;
}

/** One HTML file, without scripts or outside resources, on a run and those that led to it. */
export async function writeReport(
  runs: Run[],
  engine: Engine,
  controls: TaskControls,
): Promise<Blob> {
  const sections = [];
  for (const run of runs) sections.push(await runSection(run, engine, controls));
  const references = citedIn(runs.map(({ result }) => methodsOf(result)).join(" "));
  const main = document.createElement("main");
  render(
    html`<h1>GeneWinnow report</h1>
      ${sections}
      <section ?hidden=${references.length === 0}>
        <h2>References</h2>
        <ul>
          ${references.map((reference) => html`<li>${reference}</li>`)}
        </ul>
      </section>`,
    main,
  );
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>GeneWinnow report</title><style>${styles}</style>`;
  const page = `<!doctype html>\n<html lang="en"><head>${head}</head><body>${main.outerHTML}</body></html>\n`;
  return new Blob([page], { type: "text/html" });
}
