import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readingOptions, testEngine } from "../support/engine.ts";
import { file, grid, lines, npyOf, transposed, workbookOf, zipOf } from "../support/files.ts";

const engine = testEngine();
const convert = (...args) => engine.run("convert", { matrix: file(...args) });

const CLEAN = [
  ["gene", "Liver", "Côlon", "Brain, fetal", "Heart"],
  ["ALB", 12345.5, 0.25, 0, 3],
  ["RPL7", 410.75, 388, 402.5, 399.1],
  ["SLC2A4", 1.5, NaN, 0.5, 88.2],
  ["GFAP", 0, 0.1, 1500, 0.3],
  ["KRT20", 0.2, 640, 0, 0.1],
];
const [HEADER, ...BODY] = CLEAN;
const spelled = (number, text = String) =>
  CLEAN.map((row) =>
    row.map((c) => (typeof c === "string" ? text(c) : Number.isNaN(c) ? "" : number(c))),
  );
const quoted = (text) => `"${text}"`;
const CELLS = spelled((number) => number).map((row) =>
  row.map((cell) => (cell === "" ? null : cell)),
);
const TSV = lines(spelled(String));
const ROWS = lines(spelled(String).slice(1));
const LONG = BODY.flatMap(([gene, ...values]) =>
  values.flatMap((value, j) => (Number.isNaN(value) ? [] : [[gene, HEADER[j + 1], value]])),
);

const FORMS = {
  CSV: lines(spelled(String, quoted), ","),
  "every cell quoted": lines(spelled(quoted, quoted), ","),
  "spaces after commas": lines(spelled(String, quoted), ", "),
  "semicolons and decimal commas": lines(
    spelled((x) => String(x).replace(".", ",")),
    ";",
  ),
  "quoted decimal commas among commas": lines(
    spelled((x) => String(x).replace(/(.*)\.(.*)/, '"$1,$2"'), quoted),
    ",",
  ),
  "detection p-values between the samples": lines(
    CLEAN.map(([id, ...rest], i) => [
      id,
      ...rest.flatMap((cell) => [cell, i ? 0.01 : "Detection Pval"]),
    ]),
  ),
  "thousands points": lines(
    spelled((x) => x.toLocaleString("de")),
    ";",
  ),
  "thousands commas": lines(
    spelled((x) => quoted(x.toLocaleString("en")), quoted),
    ",",
  ),
  "thousands spaces": lines(spelled((x) => x.toLocaleString("fr"))),
  exponents: lines(spelled((x) => x.toExponential().toUpperCase())),
  "R's write.table": lines([HEADER.slice(1).map(quoted), ...BODY], " ").replace("NaN", "NA"),
  "R's row numbers": lines([["", ...HEADER], ...BODY.map((row, i) => [i + 1, ...row])]),
  "an empty corner": TSV.replace("gene", ""),
  CRLF: TSV.replaceAll("\n", "\r\n"),
  CR: TSV.replaceAll("\n", "\r"),
  "no last line end": TSV.trimEnd(),
  "trailing separators": TSV.replaceAll("\n", "\t\n") + "\t\t\t\t\t\n",
  "titles and notes": `Atlas of 2024\nRows\t5\n\n# a comment\n${TSV}\nSource: our lab\n`,
  "a commented header": `# made by a script\n#${TSV}`,
  "empty rows and comments within": TSV.replace("GFAP", "\n  \n# brain\n\t\t\t\t\nGFAP"),
  "a totals row": `${TSV}Total\t1\t2\t3\t4\n`,
  "a row of units": `${HEADER.join("\t")}\n\tTPM\tTPM\tTPM\tTPM\n${ROWS}`,
  "a row of groups": `\tGut\t\tOther\t\n${TSV}`,
  "Excel's separator line": `sep=;\n${lines(spelled(String), ";")}`,
  "a code fence": `\`\`\`\n${TSV}\`\`\`\n`,
  "annotation columns": lines(
    CLEAN.map(([id, ...rest], i) => [
      id,
      i ? '5" end' : "Description",
      i ? 9 * i : "Start",
      ...rest,
    ]),
  ),
  "a line break in a cell": lines(CLEAN.map((row, i) => [...row, i ? '"a\nb"' : "Notes"])),
  "ids last": lines(CLEAN.map(([id, ...rest], i) => [...rest, i ? id : ""])),
  "samples in rows": lines(transposed(CLEAN)).replace("gene", "sample"),
  "a line for each gene and sample": lines([["gene", "tissue", "TPM"], ...LONG]),
  "a byte-order mark": `\ufeff${TSV}`,
  "UTF-16": Buffer.from(`\ufeff${TSV}`, "utf16le"),
  "Windows-1252": Buffer.from(TSV, "latin1"),
  "separate accents": TSV.normalize("NFD"),
  "GCT 1.2": `#1.2\n5\t4\n${lines(CLEAN.map(([id, ...rest], i) => [id, i ? "na" : "Description", ...rest]))}`,
  gzip: gzipSync(TSV),
  zip: await zipOf({
    "data/atlas.tsv": TSV,
    "__MACOSX/data/._atlas.tsv": "x",
    "README.md": "Ours.",
  }),
  "a workbook with a notes sheet": await workbookOf({
    Notes: [["By us"]],
    Data: [["Title"], [], ...CELLS],
  }),
};

describe("a matrix reads the same", () => {
  test.each(Object.entries(FORMS))("with %s", async (_, contents) => {
    const { tables, summary } = await convert("atlas.txt", contents);
    expect(grid(tables.matrix)).toEqual(CLEAN);
    expect(summary).toMatchObject({ scale: "linear", scale_in_doubt: false, gaps: 1 });
  });

  test.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-8 with separate accents", (text) => Buffer.from(text.normalize("NFD"))],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
    ["gzipped Windows-1252", (text) => gzipSync(Buffer.from(text, "latin1"))],
  ])("in %s, when its first accent comes late", async (_, encode) => {
    const plain = Array.from({ length: 30_000 }, (_, i) => [`G${i}`, i + 0.5, 2]);
    const text = lines([["gene", "a", "b"], ...plain, ["Café", 1, 2], ["ALB\u00a0", 3, 4]]);
    const rows = grid((await convert("late.tsv", encode(text))).tables.matrix);
    expect(rows).toHaveLength(30_003);
    expect(rows.slice(-2).map(([gene]) => gene)).toEqual(["Café", "ALB"]);
  });

  test.each(["NA", "n/a", "NaN", "null", "#N/A", "#DIV/0!", "-", "-Inf"])(
    "with %s as a gap",
    async (gap) => {
      const { tables } = await convert("atlas.tsv", TSV.replace("\t\t", `\t${gap}\t`));
      expect(grid(tables.matrix)).toEqual(CLEAN);
    },
  );
});

describe("a refusal names the cause", () => {
  const gzipped = gzipSync(TSV);
  test.each([
    [
      "a spoilt cell",
      TSV.replace("388", "ca. 388"),
      /Line 3, column "Côlon": "ca. 388" is not a number/,
    ],
    ["a spoilt first value", "gene\tA\nALB\t1.5x\nINS\t2.5\nTG\t3.5\n", /Line 2, column "A"/],
    [
      "two decimal marks",
      TSV.replace("88.2", "88,2"),
      /Line 4, column "Heart".*another decimal mark/,
    ],
    [
      "a mark that could be either",
      "gene\tA\tB\nALB\t1,234\t12\nINS\t7\t30\n",
      /"1,234" could be a decimal mark/,
    ],
    ["a short last line", TSV.slice(0, -8), /Line 6 has 3 cells where 5 are needed/],
    ["a long line", TSV.replace("399.1", "399.1\t7"), /Line 3 has "7" in column 6/],
    ["no ids", "A\tB\n1.5\t2.5\n3.5\t4.5\n", /No column names the genes/],
    ["no rows", `${HEADER.join("\t")}\n`, /header but no rows/],
    ["nothing", "", /empty/],
    ["half a gzip", gzipped.subarray(0, gzipped.length - 6), /damaged or cut short/],
    ["half a zip", FORMS.zip.slice(0, 200), /damaged or cut short/],
    [
      "half a GCT",
      FORMS["GCT 1.2"].replace("5\t4", "9\t4"),
      /cut short: it has 5 rows where the file declares 9/,
    ],
    [
      "half a GEO file",
      '!Series_title\t"x"\n!series_matrix_table_begin\nID_REF\tGSM1\n1_at\t2.5\n',
      /cut short/,
    ],
    ["half a .npy", npyOf("<f4", [2, 2], new Float32Array(3)), /cut short/],
    ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /Save it as .xlsx/],
    [
      "a repeated pair",
      lines([["gene", "sample", "value"], ...LONG, LONG[0]]),
      /two values for "ALB" in "Liver"/,
    ],
    [
      "too many values",
      npyOf("<f4", [50000, 50000], new Float32Array(1)),
      /too large.*900,000,000 values/,
    ],
    ["too long a line", "x".repeat(33e6), /Line 1 is over 32 MB/],
  ])("of %s", async (_, contents, message) => {
    await expect(convert("bad.txt", contents)).rejects.toMatchObject({
      kind: "input",
      message: expect.stringMatching(message),
    });
  });
});

describe("each guess can be corrected", () => {
  const text = "n\tprobe\tsize\t1\t2\n7\ta\t10\t1,250\t2\n9\tb\t20\t3\t4\n";

  test("by the recipe", async () => {
    const recipe = {
      idColumn: "n",
      annotationColumns: ["size"],
      decimal: "comma",
      headerRow: 1,
      scale: "log2",
    };
    const { tables, summary } = await convert("m.txt", text, recipe);
    expect(grid(tables.matrix)).toEqual([
      ["gene", "1", "2"],
      ["7", 1.25, 2],
      ["9", 3, 4],
    ]);
    expect(summary).toMatchObject({ ...recipe, annotationColumns: ["probe", "size"] });
  });

  test.each([
    "R's row numbers",
    "samples in rows",
    "a line for each gene and sample",
    "UTF-16",
    "titles and notes",
  ])("and the preview's own guesses for %s are a recipe", async (form) => {
    const { summary } = await engine.run("inspect", { matrix: file("m.txt", FORMS[form]) });
    const recipe = Object.fromEntries(
      Object.entries(summary).filter(([name]) => name in readingOptions),
    );
    expect(Object.keys(recipe).length).toBeGreaterThan(8);
    expect(grid((await convert("m.txt", FORMS[form], recipe)).tables.matrix)).toEqual(CLEAN);
  });

  test("down to the sheet of a workbook", async () => {
    const book = await workbookOf({ Small: CELLS.slice(0, 3), Large: CELLS });
    const { summary } = await convert("b.xlsx", book, { worksheet: "Small" });
    expect(summary).toMatchObject({ rows: 2, worksheets: ["Small", "Large"] });
    await expect(convert("b.xlsx", book, { worksheet: "X" })).rejects.toThrow(
      /Choose from: Small, Large/,
    );
  });
});
