import { type InputKind, rowCount, type Table, textSource } from "../../engine/api.ts";
import { counted } from "../parts/format.ts";
import { titleOf } from "../parts/run-names.ts";
import { type Dataset, type Run, stamp } from "../work/work.ts";
import type { Bench } from "./bench.ts";
import { originIn } from "./running.ts";

/** Genes of a result as a list for another analysis. */
export function listFrom(run: Run | undefined, name: string, genes: Iterable<string>): Dataset {
  const distinct = [...new Set(genes)];
  return {
    ...stamp(),
    ...(run && originIn(run)),
    kind: "list",
    source: textSource(`${name.replace(/[/\\:]/g, "-")}.txt`, `gene\n${distinct.join("\n")}\n`),
    about: counted(distinct.length, "gene"),
  };
}

/** A table as the file that the command would write. */
export async function fileFrom(
  bench: Bench,
  run: Run,
  { name, table, kind }: { name: string; table: Table; kind: InputKind },
): Promise<Dataset> {
  const blob = await bench.writeTable(table, "tsv");
  const about = `From “${titleOf(run)}”, ${counted(rowCount(table), "row")}`;
  return { ...stamp(), ...originIn(run), kind, about, source: { name: `${name}.tsv`, blob } };
}
