import type { Settings } from "../../web/engine/description.ts";

export interface Step {
  analysis: string;
  /** File names among the simulated inputs. "previous" is the panel of the step before. */
  inputs: Record<string, string>;
  settings?: Settings;
  /** How the command writes its tables. The page saves its first table so. */
  format?: "xlsx";
  /** The page then also draws every figure, and saves the tables, the report and the project. */
  saves?: boolean;
}

type Data = [form: "tsv" | "npy" | "atlas", genes: number, columns: number];

export interface Case {
  data: Data;
  /** Not timed. It writes into a folder among the inputs, named after its analysis. */
  before?: Step;
  steps: Step[];
  /** The arguments of peer.py after the matrix. */
  panelPeer?: number[];
  /** A peer of other_peers.py. */
  peer?: string;
  /** Takes many minutes, so it runs only when named. */
  large?: boolean;
}

function panelJob(data: Data, size: number, isPaper: boolean): Case {
  const inputs = { matrix: `matrix.${data[0]}`, samples: "samples.tsv" };
  const paper = { method: "ois", clusters: 10, folds: 20 };
  return {
    data,
    steps: [
      { analysis: "select", inputs, settings: { size, ...(isPaper ? paper : {}) } },
      {
        analysis: "train",
        inputs: { ...inputs, panel: "previous" },
        settings: isPaper ? { method: "pcr" } : {},
      },
    ],
    panelPeer: isPaper ? [size, paper.clusters, paper.folds] : undefined,
  };
}

const small: Data = ["tsv", 3000, 800];
const medium: Data = ["tsv", 10_000, 4000];
const full: Data = ["npy", 21_064, 31_577];

/** A usual size, and one with ten times the values. */
const atlases: [Data, Data] = [
  ["atlas", 20_000, 54],
  ["atlas", 200_000, 54],
];
const workbooks: [Data, Data] = [
  ["atlas", 5000, 54],
  ["atlas", 50_000, 54],
];
const compendia: [Data, Data] = [small, ["tsv", 10_000, 2400]];

function atBothSizes(
  name: string,
  [usual, tenfold]: [Data, Data],
  step: Partial<Step>,
  more: Pick<Case, "before" | "peer"> = {},
): Record<string, Case> {
  const steps = [{ analysis: name, inputs: { matrix: "matrix.tsv" }, ...step }];
  return {
    [name]: { data: usual, steps, ...more },
    [`${name}-tenfold`]: { data: tenfold, steps, ...more },
  };
}

const matrix = "matrix.tsv";
const studies = { matrix, samples: "samples.tsv" };
const [panel, pathways, lists] = ["panel.txt", "pathways.gmt", "lists.gmt"];
const training = { analysis: "train", inputs: { ...studies, panel } };
const toWorkbook = { analysis: "convert", inputs: { matrix }, format: "xlsx" } as const;

export const cases: Record<string, Case> = {
  "ois-small": { ...panelJob(small, 200, true), peer: "ois" },
  "greedy-small": panelJob(small, 200, false),
  ois: { ...panelJob(medium, 700, true), peer: "ois" },
  greedy: panelJob(medium, 700, false),
  "ois-full": { ...panelJob(full, 1500, true), large: true },
  "greedy-full": { ...panelJob(full, 1500, false), large: true },
  "wide-panel": panelJob(["tsv", 10_000, 400], 2000, false),
  read: { data: medium, steps: [{ analysis: "inspect", inputs: { matrix } }], peer: "read" },
  gsea: {
    data: ["npy", 21_064, 1000],
    steps: [{ analysis: "gsea", inputs: { matrix: "matrix.npy", pathways } }],
    peer: "gsea",
  },
  ...atBothSizes(
    "tissues",
    atlases,
    { settings: { rule: "paper" }, saves: true },
    { peer: "tissues" },
  ),
  ...atBothSizes(
    "housekeeping",
    atlases,
    { inputs: { matrix, hk: "hk.txt" }, saves: true },
    { peer: "housekeeping" },
  ),
  ...atBothSizes("specificity", atlases, {}),
  ...atBothSizes("profile", atlases, { inputs: { matrix, sets: pathways } }),
  ...atBothSizes("references", atlases, { inputs: { matrix, hk: "hk.txt" } }),
  ...atBothSizes("normalise", atlases, {}),
  ...atBothSizes("convert", atlases, {}),
  ...atBothSizes("write-xlsx", workbooks, toWorkbook),
  ...atBothSizes(
    "read-xlsx",
    workbooks,
    { analysis: "inspect", inputs: { matrix: "convert/matrix.xlsx" } },
    { before: toWorkbook },
  ),
  ...atBothSizes("enrich", atlases, { inputs: { lists, pathways, matrix } }),
  ...atBothSizes("overlap", atlases, { inputs: { lists, matrix } }),
  ...atBothSizes("validate", atlases, { inputs: { gold: "hk.txt", lists, matrix } }),
  ...atBothSizes("coverage", atlases, { inputs: { panel, pathways } }),
  ...atBothSizes("compare", compendia, {}),
  ...atBothSizes("evaluate", compendia, { inputs: studies, settings: { size: 200 } }),
  ...atBothSizes("sizes", compendia, { inputs: studies, settings: { size: 200 } }),
  ...atBothSizes(
    "extrapolate",
    compendia,
    { inputs: { matrix: "measured.tsv", model: "train/model.gwm", pathways }, saves: true },
    { before: training },
  ),
};
