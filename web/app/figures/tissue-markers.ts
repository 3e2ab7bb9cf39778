import { range } from "d3";
import { bars } from "../../charts/bars.ts";
import { showNumber } from "../../charts/frame/text.ts";
import { BLUE, RED } from "../../charts/frame/theme.ts";
import { heatMap } from "../../charts/heat-map.ts";
import type { Result } from "../../engine/result.ts";
import { signedColours } from "./colours.ts";
import { chosen, type Figure, figureOf, geneLinks, menuOf } from "./figure.ts";
import { matrixOf, placesOf, type Rows, rowsOf } from "./tables.ts";

const GENES_SHOWN = 48;

/** Each group's best markers, in the groups' order, and no gene twice. */
function bestMarkers(markers: Rows, groups: string[]): string[][] {
  const each = Math.max(
    1,
    Math.min(groups.length > 1 ? 8 : 40, Math.round(GENES_SHOWN / groups.length)),
  );
  const [genes, owners] = [markers.texts("gene"), markers.texts("group")];
  const best = new Map(groups.map((group) => [group, [] as string[]]));
  const taken = new Set<string>();
  genes.forEach((gene, row) => {
    const list = best.get(owners[row]!);
    if (!list || list.length === each || taken.has(gene)) return;
    taken.add(gene);
    list.push(gene);
  });
  return [...best.values()].filter((list) => list.length > 0);
}

export function markerMap(result: Result): Figure[] {
  const words = {
    id: "markers",
    title: "Marker heat map",
    caption: "The best markers of each group. A dot shows the groups that a gene marks.",
    hint: "Click a gene to open its card.",
  };
  const groups = rowsOf(result, "groups")!.sortedBy("order").distinct("group");
  const markers = rowsOf(result, "markers");
  const withMarkers = new Set(markers?.texts("group"));
  const marked = groups.filter((group) => withMarkers.has(group));
  const menu = menuOf("Markers of", ["all groups", ...marked]);
  return figureOf(markers, { ...words, menus: [menu] }, (markers, context) => {
    const blocks = bestMarkers(markers, menu.chosen === 0 ? marked : [chosen(menu)]);
    const genes = blocks.flat();
    const reduced = matrixOf(result, "reduced");
    const rows = genes.map((gene) => reduced.rows.indexOf(gene));
    const columns = groups.map((group) => reduced.columns.indexOf(group));
    const places = placesOf(genes);
    const calls = markers.where("gene", (gene) => places.has(gene));
    const [called, folds] = [calls.texts("group"), calls.numbers("log2_fold")];
    const callOf = placesOf(
      calls.texts("gene").map((gene, i) => `${places.get(gene)} ${called[i]}`),
    );
    const value = (r: number, c: number) => reduced.at(rows[r]!, columns[c]!);
    return heatMap(context, {
      ...geneLinks(context, genes),
      label: `Heat map of ${genes.length} markers in ${groups.length} groups`,
      rows: genes,
      columns: groups,
      value,
      colours: signedColours("Adjusted expression (z-score)", 8),
      rowTitle: "Marker gene",
      columnTitle: "Group",
      flag: { name: "Marks this group", isOn: (r, c) => callOf.has(`${r} ${groups[c]}`) },
      describe(r, c) {
        const call = callOf.get(`${r} ${groups[c]}`);
        const fold =
          call === undefined ? [] : [`Marker; log2 fold change ${showNumber(folds[call]!)}`];
        return [`Adjusted z-score: ${showNumber(value(r, c))}`, ...fold];
      },
    });
  });
}

export function markerCounts(result: Result): Figure[] {
  const words = {
    id: "marker-counts",
    title: "Markers by group",
    caption: "How many genes mark each group. A gene can mark several.",
    hint: "Click a bar to select its genes.",
  };
  return figureOf(rowsOf(result, "markers"), words, (markers, context) => {
    const groups = rowsOf(result, "group_summary")!.sortedBy("markers", -1);
    const [names, members] = [groups.texts("group"), groups.texts("members")];
    return bars(context, {
      label: "Bars of the number of markers in each group",
      rows: names,
      rowTitle: "Group",
      panels: [
        {
          axis: { title: "Markers", unit: "count" },
          series: [{ values: groups.numbers("markers") }],
        },
      ],
      describe: (row) => [`Tissues: ${members[row]!.slice(0, 300)}`],
      onPick: (row) => context.onSelect(markers.where("group", names[row]!).texts("gene")),
    });
  });
}

export function tissueProfile(result: Result, gene: string): Figure[] {
  const words = {
    id: "gene-profile",
    title: "Profile across tissues",
    caption: `${gene} in each tissue, before and after the common signature is removed, highest first.`,
  };
  const [raw, adjusted] = [matrixOf(result, "raw"), matrixOf(result, "adjusted")];
  const row = raw.rows.indexOf(gene);
  return figureOf(row >= 0, words, (_, context) => {
    const order = range(raw.columns.length).sort(
      (a, b) => adjusted.at(row, b) - adjusted.at(row, a),
    );
    const marked = new Set(rowsOf(result, "markers")?.where("gene", gene).texts("group"));
    const groups = rowsOf(result, "groups")!.texts("group");
    const panel = (title: string, { at }: typeof raw) => ({
      axis: { title },
      series: [{ values: order.map((tissue) => at(row, tissue)) }],
    });
    return bars(context, {
      label: `Bars of ${gene} in each tissue`,
      rows: order.map((tissue) => raw.columns[tissue]!),
      rowTitle: "Tissue",
      panels: [panel("Raw z-score", raw), panel("Adjusted z-score", adjusted)],
      kinds: [
        { name: "In a group that it marks", tone: RED },
        { name: marked.size > 0 ? "Other tissues" : "Marks no group", tone: BLUE },
      ],
      kindOf: (place) => (marked.has(groups[order[place]!]!) ? 0 : 1),
    });
  });
}
