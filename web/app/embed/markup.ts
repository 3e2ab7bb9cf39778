// The browser's own serialiser writes all markup, so that names and text stay text.
import {
  analyses,
  type AnalysisName,
  BUILT_IN_PREFIX,
  builtIns,
  filesOf,
  type Source,
} from "../../engine/api.ts";
import { ELEMENT_SCRIPT, EMBED_PAGE } from "../offline/site-files.ts";
import { mapValues } from "../work/map-values.ts";
import type { Plan } from "../work/work.ts";
import { type Embed, type Parameters, parametersOf } from "./parameters.ts";

export type Display = Pick<Embed, "figures" | "controls">;

const FRAME_HEIGHT = 900;

export function tag(name: string, attributes: Parameters = [], text = ""): string {
  const element = document.createElement(name);
  for (const [key, value] of attributes) element.setAttribute(key, value);
  element.textContent = text;
  return element.outerHTML;
}

export function filesIn({ inputs }: Plan): Source[] {
  return [...new Set(Object.values(inputs).flatMap(({ source }) => filesOf(source)))];
}

export function ownFilesIn(plan: Plan): Source[] {
  return filesIn(plan).filter((file) => !("builtIn" in file));
}

/** A run as an embed. `addressOf` tells where each of the user's own files will be. */
export function embedOf(plan: Plan, display: Display, addressOf: (file: Source) => string): Embed {
  const address = (file: Source) => {
    if (!("builtIn" in file)) return addressOf(file);
    const [name] = Object.entries(builtIns).find(([, item]) => item.file === file.builtIn) ?? [];
    return BUILT_IN_PREFIX + name;
  };
  return {
    analysis: plan.analysis as AnalysisName,
    inputs: mapValues(plan.inputs, ({ source }) => ({
      addresses: filesOf(source).map(address),
      recipe: source.recipe ?? {},
    })),
    settings: plan.settings,
    ...display,
  };
}

export function elementTag(embed: Embed): string {
  return tag("gene-winnow", parametersOf(embed));
}

/** `site` is the address of a hosted GeneWinnow's folder, with its last slash. */
export function scriptCode(embed: Embed, site: string): string {
  return `${tag("script", [
    ["src", site + ELEMENT_SCRIPT],
    ["defer", ""],
  ])}\n${elementTag(embed)}`;
}

export function frameCode(embed: Embed, site: string): string {
  return tag("iframe", [
    ["src", `${site}${EMBED_PAGE}?${new URLSearchParams(parametersOf(embed))}`],
    ["title", analyses[embed.analysis].title],
    ["width", "100%"],
    ["height", String(FRAME_HEIGHT)],
    ["frameborder", "0"],
  ]);
}
