import { type BarPanel, bars } from "../../charts/bars.ts";
import { BLUE } from "../../charts/frame/theme.ts";
import { heatMap } from "../../charts/heat-map.ts";
import type { Result } from "../../engine/result.ts";
import { colourLimit, signedColours } from "./colours.ts";
import { chosen, type Figure, figureOf, menuOf, namedInChart } from "./figure.ts";
import { rowsOf } from "./tables.ts";

export function setProfile(result: Result): Figure[] {
  const words = {
    id: "profiles",
    title: "Profile",
    caption:
      "A gene or set in each tissue, before and after the common signature is removed. For a set, the dot is the median of its genes and the line spans the middle half.",
  };
  const peaks = rowsOf(result, "peaks")!;
  const menu = menuOf("Gene or set", peaks.texts("name"));
  return figureOf(rowsOf(result, "profiles"), { ...words, menus: [menu] }, (profiles, context) => {
    const rows = profiles.where("name", chosen(menu)).sortedBy("adjusted_median", -1);
    const isSet = peaks.numbers("genes")[menu.chosen]! > 1;
    const panel = (title: string, kind: "raw" | "adjusted"): BarPanel => {
      const spread = {
        name: "middle half",
        low: rows.numbers(`${kind}_q1`),
        high: rows.numbers(`${kind}_q3`),
      };
      const tone = kind === "raw" ? "muted" : BLUE;
      return {
        axis: { title, fromZero: true },
        as: isSet ? "dots" : "bars",
        series: [
          { values: rows.numbers(`${kind}_median`), tone, spread: isSet ? spread : undefined },
        ],
      };
    };
    return bars(context, {
      label: `Profile of ${chosen(menu)} across tissues`,
      rows: rows.texts("tissue"),
      rowTitle: "Tissue",
      panels: [panel("Raw z-score", "raw"), panel("Adjusted z-score", "adjusted")],
    });
  });
}

export function profileMap(result: Result): Figure[] {
  const words = {
    id: "profile-heat-map",
    title: "All profiles",
    caption: "The mean z-score of each gene or set in each tissue.",
  };
  const names = rowsOf(result, "peaks")!.texts("name");
  const menu = namedInChart(menuOf("Signature", ["adjusted", "raw"]));
  return figureOf(
    names.length > 1 && rowsOf(result, "profiles"),
    { ...words, menus: [menu] },
    (profiles, context) => {
      const [tissues, values] = [
        profiles.where("name", names[0]!).texts("tissue"),
        profiles.numbers(chosen(menu)),
      ];
      return heatMap(context, {
        label: `Heat map of ${names.length} profiles`,
        rows: tissues,
        columns: names,
        value: (tissue, name) => values[name * tissues.length + tissue]!,
        colours: signedColours(`Mean ${chosen(menu)} z-score`, colourLimit([...values])),
        rowTitle: "Tissue",
        columnTitle: "Gene or set",
      });
    },
  );
}
