import { describe, expect, test } from "vitest";
import { guessKind, testEngine } from "../support/engine.ts";
import { file, grid, lines, workbookOf } from "../support/files.ts";

const engine = testEngine();
const preview = async (input, ...args) =>
  grid((await engine.run("inspect", { [input]: file(...args) })).tables.preview);

describe("a gene list reads the same", () => {
  test.each([
    ["a name on each line", "ALB\r\nINS \r\n\r\nC1orf43\r\nALB\r\n"],
    ["a heading and a title", "Our panel\n\nGene symbol\nALB\nINS\nC1orf43\n"],
    ["a GRP's comment", "# panel\nALB\nINS\nC1orf43"],
    ["commas", "ALB, INS,\nC1orf43"],
    ["spaces", "ALB INS C1orf43"],
    ["a pasted row", "ALB\tINS\tC1orf43\n"],
    ["a sentence's end", "ALB, INS and C1orf43."],
    ["Python's brackets", "['ALB', 'INS', 'C1orf43']"],
    ["R's assignment", 'genes <- c("ALB", "INS", "C1orf43")'],
    ["R's vector", 'c("ALB", "INS", "C1orf43")'],
    ["R's printing", '[1] "ALB" "INS"\n[3] "C1orf43"\n'],
    ["MSigDB's title", "MY_SET\n> What it is\nALB\nINS\nC1orf43\n"],
    [
      "a panel's reasons",
      "gene\treason\nALB\tnominated\nINS\tcovers a pathway\nC1orf43\tnominated\n",
    ],
    ["ids beside symbols", "rank;Entrez ID;Symbol\n1;213;ALB\n2;3630;INS\n3;25912;C1orf43\n"],
    ["scores and no header", "ALB\t1.5\nINS\t0.5\nC1orf43\t2.5\n"],
    ["notes and no header", "ALB\tliver marker\nINS\tfrom the review\nC1orf43\tsteady gene\n"],
    ["a TempO-Seq table", "\ta\tb\nALB_1\t5\t6\nALB_22\t5\t6\nINS_3\t7\t8\nC1orf43_4\t9\t1\n"],
    ["R's write.csv", '"","x"\n"1","ALB"\n"2","INS"\n"3","C1orf43"\n'],
    ["R's write.table", '"x"\n"1" "ALB"\n"2" "INS"\n"3" "C1orf43"\n'],
    ["ranks and no header", "1\tALB\n2\tINS\n3\tC1orf43\n"],
    ["UTF-16", Buffer.from("\ufeffALB\r\nINS\r\nC1orf43\r\n", "utf16le")],
  ])("with %s", async (_, contents) => {
    expect((await preview("list", "list.txt", contents)).flat()).toEqual([
      "gene",
      "ALB",
      "INS",
      "C1orf43",
    ]);
  });

  test("with Entrez ids", async () => {
    expect((await preview("list", "ids.txt", "213\n3630\n60\n")).flat()).toEqual([
      "gene",
      "213",
      "3630",
      "60",
    ]);
    expect((await preview("list", "ids.txt", "213, 3630, 60")).flat()).toEqual([
      "gene",
      "213",
      "3630",
      "60",
    ]);
  });

  test("from any column that is asked for", async () => {
    const text = "gene\tpartner\nALB\tFGA\nINS\tGCG\n";
    expect((await preview("list", "l.tsv", text, { idColumn: "partner" })).flat()).toEqual([
      "gene",
      "FGA",
      "GCG",
    ]);
  });
});

describe("gene sets read the same", () => {
  test.each([
    ["a.gmt", "liver\tna\tALB\tAPOA1\tALB\nbeta cell\t\tINS\t\t\n"],
    ["a.txt", "liver\thttp://x\tALB\tAPOA1\nbeta cell\tsome words\tINS\n"],
    ["a.txt", "liver\tat logFC over 2\tALB\tAPOA1\nbeta cell\tna\tINS\n"],
    ["a.gmx", "liver\tbeta cell\nna\tna\nALB\tINS\nAPOA1\t\n"],
    ["a.gmx", "liver\tbeta cell\n\t\nALB\tINS\nAPOA1\t\n"],
    ["no descriptions.gmt", "liver\tALB\tAPOA1\nbeta cell\tINS\n"],
    ["no descriptions.gmx", "liver\tbeta cell\nALB\tINS\nAPOA1\t\n"],
    ["directions.gmt", "liver\tUP\tALB\tAPOA1\nbeta cell\tDOWN\tINS\n"],
    ["Enrichr.gmt", "liver\t\tALB,1.0\tAPOA1,1.0\nbeta cell\t\tINS,1.0\n"],
    [
      "categories.csv",
      "category,pathway_name,gene\nGO,liver,ALB\nGO,liver,APOA1\nGO,beta cell,INS\n",
    ],
    ["cells.tsv", "pathway\tgenes\nliver\tALB, APOA1\nbeta cell\tINS\n"],
    [
      "clusters.tsv",
      "gene\ttissue\tcluster\nALB\tall\tliver\nAPOA1\tall\tliver\nINS\tall\tbeta cell\n",
    ],
    ["columns.csv", "liver,beta cell\nALB,INS\nAPOA1,\n"],
    ["markers.tsv", "gene\tgroup\tp\nALB\tliver\t0.1\nINS\tbeta cell\t0.2\nAPOA1\tliver\t0.3\n"],
  ])("from %s", async (name, text) => {
    expect((await preview("sets", name, text)).slice(1)).toEqual([
      ["liver", 2, "ALB and APOA1"],
      ["beta cell", 1, "INS"],
    ]);
  });

  test.each([
    ["a name on each line", "ALB\nINS\nHP\nTTR\nFGA\n"],
    ["one line", "ALB, INS, HP, TTR, FGA"],
    ["Python's brackets", "['ALB', 'INS', 'HP', 'TTR', 'FGA']"],
    ["a pasted row", "ALB\tINS\tHP\tTTR\tFGA\n"],
    ["wrapped lines", "ALB, INS, HP, TTR,\nFGA\n"],
    ["a comma after each", "ALB,\nINS,\nHP,\nTTR,\nFGA\n"],
    ["scores", "ALB\t1.5\nINS\t2\nHP\t-1\nTTR\t0.5\nFGA\t3\n"],
    ["notes", "ALB\tan a\nINS\ta b\nHP\ta c\nTTR\ta d\nFGA\tan e\n"],
    ["DESeq2's columns", ",baseMean,padj\nALB,9,0\nINS,8,0\nHP,7,0\nTTR,6,0\nFGA,5,0\n"],
    ["R's write.csv", '"","x"\n"1","ALB"\n"2","INS"\n"3","HP"\n"4","TTR"\n"5","FGA"\n'],
  ])("and a list is one set, with %s", async (_, text) => {
    expect((await preview("sets", "mine.txt", text)).slice(1)).toEqual([
      ["mine", 5, "ALB, INS, HP, TTR and FGA"],
    ]);
  });

  test("and sets in columns may have a space after each comma", async () => {
    const rows = await preview(
      "sets",
      "a.csv",
      "Liver, Gut, Lung, Skin\nALB, VIL1, SFTPC, KRT1\nHP, MUC2, AGER, FLG\n",
    );
    expect(rows[1]).toEqual(["Liver", 2, "ALB and HP"]);
  });

  test("and an id in a description's place is no gene", async () => {
    const text = "liver\thsa00010\tALB\nbeta cell\tR-HSA-264876\tINS\n";
    expect((await preview("sets", "a.gmt", text)).map((row) => row[2])).toEqual([
      "genes",
      "ALB",
      "INS",
    ]);
  });
});

describe("a sample sheet", () => {
  const matrix = file("m.tsv", "gene\t1-A\tCD4+\tCD4-\nALB\t1.5\t2\t3\nINS\t4\t5\t6\n");
  const SHEET = [
    ["sample", "tissue"],
    ["CD4-", "blood"],
    ["spare", "gut"],
    ["1-A", "côlon"],
    ["CD4+", "lymph"],
  ];
  const fieldsBy = async (...args) =>
    (await engine.run("convert", { matrix, samples: file(...args) })).tables.samples;

  test.each([
    ["tabs", lines(SHEET)],
    ["Windows-1252 and semicolons", Buffer.from(lines(SHEET, ";", "\r\n"), "latin1")],
    ["titles", `Design\nExported,2024\n\n${lines(SHEET, ",")},\n`],
    ["the names last", lines(SHEET.map((row) => row.toReversed()))],
    ["R's names", lines(SHEET).replace("1-A", "X1.a")],
    ["R's short header", lines(SHEET).replace("sample\t", "")],
  ])("joins by name with %s", async (_, contents) => {
    const { columns } = await fieldsBy("sheet.txt", contents);
    expect(columns.find(({ name }) => name === "tissue").values).toEqual([
      "côlon",
      "lymph",
      "blood",
    ]);
  });

  test("is found beside the matrix in a workbook", async () => {
    const book = await workbookOf({ Counts: Array(9).fill(["ALB", 1, 2]), Samples: SHEET });
    expect(grid(await fieldsBy("book.xlsx", book))[1]).toEqual(["1-A", "1-A", "côlon"]);
  });

  test("goes by position only as a CLS file", async () => {
    expect(
      grid(await fieldsBy("a.cls", "3 2 1\n# ill well\n1 0 1\n")).map((row) => row[1]),
    ).toEqual(["class", "well", "ill", "well"]);
    await expect(fieldsBy("a.cls", "2 2 1\n# ill well\n1 0\n")).rejects.toThrow(
      /2 class labels for 3 columns/,
    );
  });

  test("must have one row for each column", async () => {
    await expect(fieldsBy("s.tsv", lines(SHEET.slice(0, 4)))).rejects.toThrow(
      /no row for 1 of the 3 columns: CD4\+/,
    );
    await expect(fieldsBy("s.tsv", lines([...SHEET, ["CD4+", "gut"]]))).rejects.toThrow(
      /disagree about "CD4\+"/,
    );
  });
});

test.each([
  ["gene\ta\tb\nALB\t1.5\t2\nINS\t3\t4\n", "matrix"],
  ["sample,chemical,dose\na,BaP,0\nb,BaP,10\n", "table"],
  ["gene\treason\nALB\tnominated\nINS\tnominated\n", "list"],
  ["sample,dose\nlow,1\nhigh,10\n", "table"],
  ["id,Dose (uM),time_h\nlow,1,6\nhigh,10,6\n", "table"],
  ["Sample Name\tgene knocked out\tplate\nlow\tTP53\t1\nhigh\tnone\t1\n", "table"],
  ["id,dose 0,dose 10\nALB,1,6\nINS,10,6\n", "matrix"],
  ["id,control,dose_low,dose_high\nALB,1,6,2\nINS,10,6,3\n", "matrix"],
  ["id,Day_one,time-early,Dose (low)\nALB,1,6,2\nINS,10,6,3\n", "matrix"],
  ["id,dose_mg_kg\nlow,1\nhigh,10\n", "table"],
  ["id,control,treatment\nALB,1,6\nINS,10,6\n", "matrix"],
  ["ALB\nINS\n", "list"],
])("a dropped file's kind is guessed: %j", async (text, kind) => {
  expect(await guessKind(engine, file("dropped.txt", text))).toBe(kind);
});
