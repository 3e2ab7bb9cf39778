import { realData } from "../data.ts";
import {
  atlas,
  compendium,
  doseCounts,
  GENES,
  HOSTILE,
  housekeepingInputs,
  listOf,
  modelOf,
  PANEL,
  panelData,
  pathways,
  setsOf,
} from "./made-up-data.ts";

/** `inputs` may use the engine. `gene` is the one whose card is drawn. */
const run = (analysis, what, inputs, settings = {}, gene = HOSTILE) => ({
  analysis,
  what,
  inputs,
  settings,
  gene,
});

const panel = () => listOf("panel", PANEL);
const design = () => ({ ...compendium(), pathways: pathways() });
const lists = () =>
  setsOf({
    [HOSTILE]: GENES.slice(0, 70),
    second: GENES.slice(40, 120),
    third: GENES.slice(60, 400),
    unrelated: GENES.slice(900, 950),
  });
const applied = (data) => async (engine) => ({
  ...data(),
  model: await modelOf(engine),
  pathways: pathways(),
});

export const MADE_UP = [
  run("tissues", "long names", () => ({ matrix: atlas() })),
  run("tissues", "many links", () => ({ matrix: atlas(60, 400) }), { network: 10 }),
  run("tissues", "3 tissues", () => ({ matrix: atlas(3) })),
  run("tissues", "one group", () => ({ matrix: atlas(6) }), { cut: 2 }),
  run("tissues", "1,000 columns", () => ({ matrix: atlas(1000, 400) })),
  run("specificity", "long names", () => ({ matrix: atlas(28, 400) })),
  run("specificity", "one method", () => ({ matrix: atlas(8) }), { method: "roku" }),
  run("profile", "genes and sets", () => ({ matrix: atlas(), sets: lists() }), { genes: ["G3"] }),
  run("housekeeping", "benchmarks", housekeepingInputs, { importance: true }),
  run("housekeeping", "no training", () => ({ matrix: atlas(5) })),
  run("references", "long names", () => ({ matrix: atlas() })),
  run("select", "greedy", design, { size: 40 }),
  run("select", "OIS", design, { size: 40, method: "ois" }),
  run("select", "random", compendium, { size: 3, method: "random" }),
  run("sizes", "three sizes", compendium, { size: 40, points: 3 }),
  run("evaluate", "pathways", design, { size: 40, draws: 3, intervals: false }),
  run("coverage", "pathways", () => ({ panel: panel(), pathways: pathways() })),
  run("train", "ridge", () => ({ ...compendium(), panel: panel() }), {}, "G7"),
  run("extrapolate", "doses", applied(doseCounts), {}, "G7"),
  run(
    "extrapolate",
    "one column",
    applied(() => ({ matrix: panelData(1) })),
  ),
  run(
    "extrapolate",
    "1,000 columns",
    applied(() => ({ matrix: panelData(1000) })),
  ),
  run("gsea", "the paper's rule", design, { rule: "paper" }),
  run("enrich", "lists", () => ({ lists: lists(), pathways: pathways(), matrix: atlas() })),
  run("enrich", "nothing found", () => ({
    lists: listOf("list", GENES.slice(900)),
    pathways: pathways(),
    matrix: atlas(),
  })),
  run("overlap", "lists", () => ({ lists: lists() })),
  run("overlap", "three lists", () => ({ lists: lists() }), {
    group: [HOSTILE, "second", "third"],
  }),
  run("validate", "lists and scores", () => ({ gold: panel(), lists: lists(), scores: atlas(3) }), {
    score: [HOSTILE],
  }),
  run("convert", "counts", doseCounts),
  run("normalise", "long names", () => ({ matrix: atlas() })),
  run("compare", "doses", doseCounts),
];

const real = (path) => ({ name: path.split("/").at(-1), path: realData(path) });
const gtex = () => ({ matrix: real("atlases/gtex_v4_53sites_log2.tsv.gz") });
const mtb = () => ({
  matrix: real("compendia/mtb_log2fc.tsv.gz"),
  samples: real("compendia/mtb_samples.tsv"),
  pathways: real("pathways/mtb_kegg.gmt"),
});
const markers = () => real("lists/ts_hpa_tissue_elevated.gmt");

export const REAL = [
  run("tissues", "GTEx", gtex, {}, "ALB"),
  run(
    "housekeeping",
    "GTEx",
    () => ({ ...gtex(), benchmarks: real("lists/hk_eisenberg2013.txt") }),
    {},
    "ACTB",
  ),
  run("enrich", "Reactome", () => ({
    ...gtex(),
    lists: markers(),
    pathways: real("pathways/ReactomePathways.gmt"),
  })),
  run("select", "M. tuberculosis", mtb, { size: 280, method: "ois" }),
  run("gsea", "M. tuberculosis", mtb),
];
