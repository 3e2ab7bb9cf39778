import { html, nothing, type TemplateResult } from "lit";
import {
  type Engine,
  filesOf,
  type OptionDescription,
  readingOptions,
  rowCount,
  type Source,
} from "../../engine/api.ts";
import type { Figure } from "../figures/figure.ts";
import { cellText } from "../parts/cell-format.ts";
import { counted, formatBytes, formatSetting } from "../parts/format.ts";
import { columnLegend, headingOf } from "../parts/headings.ts";
import type { TableEntry } from "../parts/result-facts.ts";
import { largestFirst, sortedRows } from "../parts/table-rows.ts";
import type { Dataset } from "../work/work.ts";
import { checksum } from "./checksum.ts";

const FIGURE_WIDTH = 880;
const SHOWN = { rows: 15, columns: 10 };
/** Larger files stay out, so that a report can still be sent by mail. */
const LARGEST_ATTACHED = { cells: 300_000, bytes: 2e6 };

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(blob);
  });
}

async function attachment(name: string, blob: Blob): Promise<TemplateResult> {
  return html`<a download=${name} href=${await dataUrl(new Blob([blob]))}>${name}</a>`;
}

export async function figureSection(figure: Figure): Promise<TemplateResult> {
  const ignore = () => undefined;
  const chart = figure.draw({
    width: FIGURE_WIDTH,
    theme: "light",
    selection: new Set(),
    onGene: ignore,
    onSelect: ignore,
    onSetting: ignore,
  });
  const image = await dataUrl(new Blob([chart.toSvg()], { type: "image/svg+xml" }));
  return html`<figure>
    <img src=${image} alt=${figure.title} />
    <figcaption><strong>${figure.title}.</strong> ${figure.caption}</figcaption>
  </figure>`;
}

export async function tableSection(
  { id, title, help, table, rankBy, isOpen }: TableEntry & { isOpen: boolean },
  engine: Engine,
  signal: AbortSignal,
): Promise<TemplateResult> {
  const [rows, width] = [rowCount(table), table.columns.length];
  const columns = table.columns.slice(0, SHOWN.columns);
  const kinds = columns.map(({ values }) => (Array.isArray(values) ? nothing : "number"));
  const whole =
    rows * width <= LARGEST_ATTACHED.cells
      ? html`The whole table:
        ${await attachment(`${id}.tsv`, await engine.write(table, "tsv", { signal }))}.`
      : `It is too large to attach; the command below writes it as ${id}.tsv.`;
  const row = (i: number) =>
    html`<tr>
      ${columns.map((column, j) => html`<td class=${kinds[j]}>${cellText(column, i)}</td>`)}
    </tr>`;
  return html`<details ?open=${isOpen}>
    <summary>${title}</summary>
    <p class="help">${help} ${counted(rows, "row")} and ${counted(width, "column")}. ${whole}</p>
    <div class="scroll" tabindex="0">
      <table>
        <thead>
          <tr>
            ${columns.map((column, j) => html`<th class=${kinds[j]}>${headingOf(column)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${sortedRows(table, largestFirst(table, rankBy)).slice(0, SHOWN.rows).map(row)}
        </tbody>
      </table>
    </div>
    ${columnLegend(table)}
  </details>`;
}

async function fileLine(
  source: Source,
  isAttached: boolean,
  signal: AbortSignal,
): Promise<TemplateResult> {
  if (!("blob" in source)) return html`${source.name}`;
  const { name, blob } = source;
  const link =
    isAttached && blob.size <= LARGEST_ATTACHED.bytes ? await attachment(name, blob) : name;
  return html`${link} (${formatBytes(blob.size)}), SHA-256
    <code>${await checksum(blob, signal)}</code>`;
}

/** Lists and groups that were made in the page exist nowhere else, so they are attached. */
export async function inputSection(
  role: string,
  { source, madeBy, kind, credit }: Dataset,
  signal: AbortSignal,
): Promise<TemplateResult> {
  const isAttached =
    kind === "list" || (madeBy !== undefined && kind !== "matrix" && kind !== "model");
  const lines = await Promise.all(
    filesOf(source).map((file) => fileLine(file, isAttached, signal)),
  );
  const options: Record<string, OptionDescription> = readingOptions;
  const corrections = Object.entries(source.recipe ?? {}).map(
    ([name, value]) => `${options[name]?.label ?? name}: ${formatSetting(options[name], value)}. `,
  );
  return html`<li>
    <strong>${role}</strong>${lines.map((line) => html`<div>${line}</div>`)}
    <div class="help">${corrections}${credit}</div>
  </li>`;
}
