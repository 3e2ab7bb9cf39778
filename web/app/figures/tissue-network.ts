import { group } from "d3";
import { showNumber } from "../../charts/frame/text.ts";
import { type Network, network } from "../../charts/network.ts";
import type { Result } from "../../engine/result.ts";
import { type Figure, figureOf } from "./figure.ts";
import { placesOf, rowsOf, summaryNumber } from "./tables.ts";

/** From pole to pole, in the colours that the tree gives them. */
function groupsOf(result: Result): Network["groups"] {
  const tissues = rowsOf(result, "groups")!.sortedBy("order");
  const owners = tissues.texts("group");
  const members = group(tissues.texts("tissue"), (_, i) => owners[i]!);
  const tones = placesOf([...members.keys()].filter((name) => members.get(name)!.length > 1));
  return rowsOf(result, "group_summary")!
    .sortedBy("position")
    .texts("group")
    .map((name) => ({ name, tone: tones.get(name) ?? "muted", nodes: members.get(name)! }));
}

export function tissueNetwork(result: Result): Figure[] {
  const words = {
    id: "tissue-network",
    title: "Network",
    caption: `Links join the ${String(result.settings.network)}% most similar and most dissimilar pairs of tissues after adjustment. Each box is a group; groups with no link are left out.`,
    hint: "Point at a tissue to follow its links.",
  };
  return figureOf(rowsOf(result, "network"), words, (pairs, context) => {
    const [from, to] = [pairs.texts("tissue_a"), pairs.texts("tissue_b")];
    const linked = new Set([...from, ...to]);
    const groups = groupsOf(result).filter(({ nodes }) => nodes.some((name) => linked.has(name)));
    const places = placesOf(groups.flatMap(({ nodes }) => nodes));
    const weights = pairs.numbers("similarity");
    const limit = (key: string) => showNumber(summaryNumber(result, key));
    return network(context, {
      label: `Network of ${pairs.count} links between ${linked.size} tissues`,
      groups,
      edges: pairs.texts("kind").map((kind, i) => ({
        from: places.get(from[i]!)!,
        to: places.get(to[i]!)!,
        repels: kind === "dissimilar",
        weight: weights[i]!,
      })),
      attracting: `Similar, above ${limit("network_high")}`,
      repelling: `Dissimilar, below ${limit("network_low")}`,
    });
  });
}
