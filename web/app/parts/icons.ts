import { html, type TemplateResult } from "lit";

const PATHS = {
  arrow: "M4 10h12M11 5l5 5-5 5",
  book: "M10 5.5C8.5 4 5.5 3.5 2.5 4v11.5c3-.5 6 0 7.5 1.5 1.5-1.5 4.5-2 7.5-1.5V4c-3-.5-6 0-7.5 1.5V17",
  close: "M5 5l10 10M15 5L5 15",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  upload: "M10 13V3M6 7l4-4 4 4M4 16.5h12",
  file: "M5 2.5h6.5L15 6v11.5H5zM11 2.5v4h4",
  filter: "M3 5h14M6 10h8M8.5 15h3",
  folder: "M2.5 4.5h5l2 2h8v9h-15z",
  home: "M3 9.5L10 3l7 6.5M5 8v9h10V8",
  info: "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM10 9.5v4M10 6.5v.1",
  lock: "M4.5 9h11v8h-11zM7 9V6a3 3 0 016 0v3",
  menu: "M3 5h14M3 10h14M3 15h14",
  moon: "M16.5 12A7 7 0 018 3.5a7 7 0 108.5 8.5z",
  play: "M6.5 4l9 6-9 6z",
  plus: "M10 4v12M4 10h12",
  share:
    "M7 8.8l6-3.1M7 11.2l6 3.1M5 7.8a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4zM15 2.5a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4zM15 13.1a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4z",
  sliders: "M3 6h8M15 6h2M3 14h2M9 14h8M13 4v4M7 12v4",
  sun: "M10 7a3 3 0 100 6 3 3 0 000-6zM10 2v2M10 16v2M2 10h2M16 10h2M4.3 4.3l1.4 1.4M14.3 14.3l1.4 1.4M4.3 15.7l1.4-1.4M14.3 5.7l1.4-1.4",
  trash: "M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5l1 11.5h8l1-11.5",
  warning: "M10 3l8 14H2zM10 8.5V12M10 14.5v.1",
  matrix: "M3 3h14v14H3zM3 7.5h14M3 12.3h14M7.5 3v14M12.3 3v14",
  list: "M7.5 5H17M7.5 10H17M7.5 15H17M3.5 5h.1M3.5 10h.1M3.5 15h.1",
  sets: "M7.5 5a5 5 0 100 10 5 5 0 000-10zM12.5 5a5 5 0 100 10 5 5 0 000-10z",
  table: "M3 4h14v12H3zM3 8h14M8 8v8",
  model: "M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2zM3.5 6.2L10 10l6.5-3.8M10 10v7.5",
  chart: "M3 3v14h14M7 13.5V10M11 13.5V6M15 13.5v-5",
  target: "M10 3a7 7 0 100 14 7 7 0 000-14zM10 8a2 2 0 100 4 2 2 0 000-4z",
  spread: "M2.5 10H8M8 10c4 0 4-6 9-6M8 10h9M8 10c4 0 4 6 9 6",
  tree: "M2.5 11H6M17 15.5H6v-9h5M17 4h-6v5h6",
  level: "M4 16V6M8 16V6.5M12 16V6M16 16V6.5",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg
    class="icon"
    viewBox="0 0 20 20"
    fill="none"
    stroke="currentColor"
    stroke-width="1.6"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d=${PATHS[name]} />
  </svg>`;
}
