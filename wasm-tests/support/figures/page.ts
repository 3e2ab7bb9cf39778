// Runs in the browser: shows figures in a shadow root, as the workbench does, and records their calls.
import { figuresFor, geneFigures } from "../../../web/app/figures/index.ts";
import { placeChart } from "../../../web/charts/place-chart.ts";
import { faultsIn } from "./faults.ts";

const root = document.querySelector("main").attachShadow({ mode: "open" });
const host = root.appendChild(document.createElement("div"));

window.gallery = {
  calls: [],
  figures: [],
  load(result, gene) {
    this.figures = [...figuresFor(result), ...(gene ? geneFigures(result, gene) : [])];
    return this.figures.map(({ id }) => id);
  },
  show(id, { width = 900, theme = "light", selection = [] } = {}) {
    const record =
      (name) =>
      (...args) =>
        this.calls.push([name, ...args]);
    this.chart = this.figures
      .find((figure) => figure.id === id)
      .draw({
        width,
        theme,
        selection: new Set(selection),
        onGene: record("gene"),
        onSelect: record("select"),
        onSetting: record("setting"),
      });
    placeChart(host, this.chart);
  },
  faults: () => faultsIn(host),
};
