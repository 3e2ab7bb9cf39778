// Files packed with gzip or zip, and workbooks.
import { deepStrictEqual, ok } from "node:assert";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import writeWorkbook from "write-excel-file/universal";
import { zipFiles } from "../../web/app/work/zip.ts";
import { EngineError } from "../../web/engine/errors.ts";
import { membersOf } from "../../web/engine/worker/files/unpack.ts";
import { worksheetOf } from "../../web/engine/worker/files/workbook.ts";
import { type Draw, filesInZip, trySeeds, withBytesChanged } from "./mutation.ts";

const ROWS = [
  ["gene", "a", "b"],
  ...Array.from({ length: 12 }, (_, i) => [`G${i}`, i * 1.25, 977 * i]),
  [new Date(Date.UTC(2020, 8, 2)), true, null],
];
const ODD_WORDS = ["", "0", "-1", "1e999", "99999999999", "A0", "XFD1", "A1048576", "XFD1048576"];

/** The text of each file or sheet inside, or nothing if the file is refused. */
async function contentsOf(file: Blob): Promise<string[] | undefined> {
  const contents: string[] = [];
  try {
    for await (const member of membersOf("a", file, () => undefined)) {
      const bytes =
        "workbook" in member
          ? Buffer.concat([...(await worksheetOf(member.workbook, "matrix")).lines])
          : await buffer(member.pieces);
      contents.push(bytes.toString("latin1"));
    }
  } catch (error) {
    ok(error instanceof EngineError && error.kind === "input", error as Error);
    return undefined;
  }
  return contents;
}

/** A value, attribute or tag is replaced by an odd word, or by another from the same text. */
function withXmlChanged(xml: string, draw: Draw): Blob {
  const words = xml.split(draw(3) === 0 ? /(?=<)/ : /(?<=[">])|(?=["<])/);
  for (let left = 1 + draw(3); left > 0; --left) {
    const from = draw(2) === 0 ? ODD_WORDS : words;
    words[draw(words.length)] = from[draw(from.length)]!;
  }
  return new Blob(words);
}

export async function fuzzUnpacking(seconds: number): Promise<void> {
  const text = ROWS.join("\n");
  const gzip = new Blob([gzipSync(text)]);
  const sheets = [ROWS, [["note"]]].map((data) => ({ data, dateFormat: "d-mmm" }));
  const workbook = await writeWorkbook(sheets).toBlob();
  const parts = await filesInZip(workbook);
  const originals = [
    gzip,
    new Blob([gzip, gzip]),
    workbook,
    await zipFiles(new Map(Object.entries({ "a.csv": new Blob([text]), "b.csv.gz": gzip }))),
    await zipFiles(new Map([["a.xlsx", workbook]])),
  ];

  async function tryDamage(original: Blob, draw: Draw): Promise<boolean> {
    const bytes = await buffer(original.stream());
    // Without its signature it would be plain text, which is another reader's to refuse.
    const file = new Blob([bytes.subarray(0, 4), withBytesChanged(bytes.subarray(4), draw)]);
    // No reader can tell that a gzip was cut exactly between two of its members.
    if (file.size === gzip.size) return false;
    const contents = await contentsOf(file);
    if (contents) deepStrictEqual(contents, await contentsOf(original), "damage went unnoticed");
    return contents !== undefined;
  }

  async function tryOddWorkbook(draw: Draw): Promise<boolean> {
    const name = draw(2) === 0 ? "xl/worksheets/sheet1.xml" : [...parts.keys()][draw(parts.size)]!;
    const changed = withXmlChanged(await parts.get(name)!.text(), draw);
    return (await contentsOf(await zipFiles(new Map([...parts, [name, changed]])))) !== undefined;
  }

  await trySeeds(seconds, (draw) =>
    draw(3) === 0 ? tryOddWorkbook(draw) : tryDamage(originals[draw(originals.length)]!, draw),
  );
}
