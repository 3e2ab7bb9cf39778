import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { listZip } from "../../web/app/work/zip.ts";
import { testEngine } from "../support/engine.ts";
import { file, grid, lines, workbookOf, zipOf } from "../support/files.ts";

const engine = testEngine();
const convert = (contents) => engine.run("convert", { matrix: file("a", contents) });

const ROWS = [
  ["gene", "liver", "lung"],
  ["ALB", 12345.5, 0.25],
  ["RPL7", 410.75, 388],
];

/** The files inside a workbook of those rows and a second sheet, as text. */
async function workbookParts(change = (text) => text) {
  const parts = {};
  for (const [name, entry] of await listZip(await workbookOf({ Data: ROWS, Plot: [["x"]] }))) {
    parts[name] = change(await (await entry.read()).text());
  }
  return parts;
}

/** A zip that is not compressed, with the last of some text overwritten. */
async function damagedZip(files, text, replacement) {
  const bytes = Buffer.from(await (await zipOf(files, { level: 0 })).arrayBuffer());
  bytes.write(replacement, bytes.lastIndexOf(text));
  return bytes;
}

const withRow = (xml) => (text) => text.replace("</sheetData>", `${xml}</sheetData>`);

describe("a packed file is read", () => {
  test.each([
    [
      "beside a tab that holds only a chart",
      (text) =>
        text.replace(/<Relationship [^>]*sheet2[^>]*>/, (tag) =>
          tag.replace('/worksheet"', '/chartsheet"'),
        ),
    ],
    [
      "with formatted but empty cells far away",
      withRow('<row r="99999"><c r="XFD99999" s="0"/></row>'),
    ],
  ])("%s", async (_, change) => {
    const { tables } = await convert(await zipOf(await workbookParts(change)));
    expect(grid(tables.matrix)).toEqual(ROWS);
  });

  test("when it is a gzip of several members, as bgzip and data.table write", async () => {
    const members = [...ROWS.map((row) => lines([row])), ""].map((text) => gzipSync(text));
    expect(grid((await convert(Buffer.concat(members))).tables.matrix)).toEqual(ROWS);
    members[2][0] = 0;
    await expect(convert(Buffer.concat(members))).rejects.toThrow(/damaged/);
  });

  test("when an entry's two headers differ in their flags, as some writers leave them", async () => {
    const bytes = await writeWorkbook(ROWS).toBuffer();
    expect(grid((await convert(bytes)).tables.matrix)).toEqual(ROWS);
  });

  test("where names start with ./, as tar writes them", async () => {
    const { tables } = await convert(await zipOf({ "./a.tsv": lines(ROWS), "./.DS_Store": "\0" }));
    expect(grid(tables.matrix)).toEqual(ROWS);
  });
});

describe("a packed file is refused", () => {
  test.each([
    ["a number in a zip", async () => [{ "a.tsv": lines(ROWS) }, "388", "9"]],
    [
      "a name in a zip",
      async () => [{ "a.tsv": lines(ROWS), "b.tsv": lines(ROWS) }, "b.tsv", "._"],
    ],
    ["a number in a workbook", async () => [await workbookParts(), "388<", "9"]],
  ])("when %s is damaged", async (_, damage) => {
    await expect(convert(await damagedZip(...(await damage())))).rejects.toThrow(/damaged/);
  });

  test.each([
    ['<row r="99999"><c r="XFD99999"><v>1</v></c></row>', /reaches row 99999 and column 16384/],
    ['<row r="99999999999"></row>', /damaged/],
  ])("before %s fills the memory", async (xml, message) => {
    await expect(convert(await zipOf(await workbookParts(withRow(xml))))).rejects.toThrow(message);
  });

  test("when it is small and unpacks to a huge one", async () => {
    const member = gzipSync(`${" ".repeat(9999)}\n`.repeat(1000));
    await expect(convert(Buffer.concat(Array(30).fill(member)))).rejects.toThrow(/unpacks to over/);
  });
});
