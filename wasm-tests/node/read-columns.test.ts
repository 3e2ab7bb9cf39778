import { describe, expect, test } from "vitest";
import { normalStream, numbered } from "../support/data.ts";
import { testEngine, texts } from "../support/engine.ts";
import { file, grid, lines, matrixOf, sheetOf } from "../support/files.ts";

const engine = testEngine();
const convert = (...args) => engine.run("convert", { matrix: file(...args) });

/** Counts under every name, but for the cells that `cells` gives by a column's name. */
function table(names, cells = {}) {
  const count = (i, j) => (37 * i + 101 * j) % 400;
  const row = (gene, i) => [gene, ...names.map((name, j) => cells[name]?.(i) ?? count(i, j))];
  return lines([["gene", ...names], ...numbered("G", 30).map(row)]);
}

async function samplesIn(names, cells) {
  return grid((await convert("m.tsv", table(names, cells))).tables.matrix)[0].slice(1);
}

describe("the samples", () => {
  test.each([
    [["LNCaP_Valproate_1", "LNCaP_Valproate_2", "DMSO_1", "DMSO_2", "DMSO_3"]],
    [["Hep_tumor", "Hep_adjacent", "P3_tumor", "P3_adjacent"]],
    [["Ctrl_A", "Ctrl_B", "Probenecid_A", "Probenecid_B"]],
    [["Start", "D1", "D2", "End"]],
    [["Total", "Nuclear", "Cytosol", "GC"]],
    [["early_detection_1", "early_detection_2", "late_1", "late_2"]],
    [["BaP_log2FC", "TCDD", "PCB", "VPA"]],
    [["Mean_liver", "Mean_lung", "brain", "heart"]],
    [["Wistar", "Lewis", "SD"]],
    [["raw_counts_a", "raw_counts_b"]],
  ])("may be called %j", async (names) => {
    expect(await samplesIn(names)).toEqual(names);
  });

  const position = (i) => 5000 + 900 * i;
  test.each([
    [["Mean", "SD"], {}],
    [["Mean_ctrl", "SD_ctrl", "Mean_trt", "SD_trt"], {}],
    [["rawpvalue", "PVALUEADJ", "Probe_Index"], {}],
    [["Gene start (bp)", "Gene end (bp)", "gene_chr"], {}],
    [["Start", "Stop"], {}],
    [["Start"], { Start: position }],
    [["Chr", "End"], {}],
    [["GC"], { GC: (i) => 0.3 + i / 100 }],
    [["Total"], {}],
    [["HGNC ID", "log2FC"], {}],
    [["a.Detection Pval", "b.Detection", "adjPVal"], {}],
  ])("are not %j", async (others, cells) => {
    expect(await samplesIn([..."abcd", ...others], cells)).toEqual([..."abcd"]);
  });

  test("are not a total that stands first", async () => {
    expect(await samplesIn(["Total", "a", "b"], { Total: () => 900 })).toEqual(["a", "b"]);
  });

  test("are read in one unit", async () => {
    const both = ["a_count", "b_count", "a_fpkm", "b_fpkm"];
    expect(await samplesIn(both)).toEqual(["a_count", "b_count"]);
    const stringTie = ["Reference", "Strand", "Start", "End", "Coverage", "FPKM", "TPM"];
    expect(await samplesIn(stringTie, { Strand: () => "+" })).toEqual(["TPM"]);
  });

  test.each(["Undetermined", "<LOD"])("are not dropped for holding %s", async (word) => {
    await expect(samplesIn(["a", "b", "c"], { b: (i) => (i < 25 ? word : 3) })).rejects.toThrow(
      `column "b": "${word}" is not a number`,
    );
  });

  test("of Seurat's results are its mean fold changes", async () => {
    const names = ["p_val", "avg_log2FC", "pct.1", "pct.2", "p_val_adj"];
    const { tables } = await convert("de.tsv", table(names, { avg_log2FC: (i) => i - 0.5 }));
    expect(grid(tables.matrix)[1]).toEqual(["G0", -0.5]);
  });

  test("may be rows that share a treatment", async () => {
    const genes = numbered("RPL", 12);
    const row = (treatment) => [treatment, "HepG2", ...genes.map((_, j) => 40 * j)];
    const rows = [["treatment", "cell_line", ...genes], ...["a", "a", "b", "b"].map(row)];
    expect((await convert("m.tsv", lines(rows))).summary).toMatchObject({ rows: 12, columns: 4 });
  });

  test("of stacked results are their treatments", async () => {
    const rows = [
      ["gene", "baseMean", "log2FoldChange", "padj", "treatment"],
      ["ALB", 9.5, 1.5, 0.1, "BaP"],
      ["INS", 9.5, 2.5, 0.1, "BaP"],
      ["TNF", 9.5, 0.5, 0.1, "BaP"],
      ["ALB", 9.5, -3, 0.1, "TCDD"],
    ];
    expect(grid((await convert("de.tsv", lines(rows))).tables.matrix).slice(0, 3)).toEqual([
      ["gene", "BaP", "TCDD"],
      ["ALB", 1.5, -3],
      ["INS", 2.5, NaN],
    ]);
  });

  test("of a long table are not its treatments", async () => {
    const rows = ["ALB", "INS"].flatMap((gene) =>
      ["w1", "w2"].map((well) => [gene, "BaP", well, 40]),
    );
    const { tables } = await convert(
      "long.tsv",
      lines([["gene", "treatment", "well", "count"], ...rows]),
    );
    expect(grid(tables.matrix)[0]).toEqual(["gene", "w1", "w2"]);
  });

  test("are not those of a second table further down", async () => {
    const text = table(["1", "2", "3"]) + table(["3", "2", "1"]);
    await expect(convert("m.tsv", text)).rejects.toThrow(/Line 32 is a second header/);
  });

  test("of STAR's table are one of its three columns", async () => {
    const text = lines([
      ["N_unmapped", 9, 9, 9],
      ...numbered("G", 5).map((gene) => [gene, 100, 2, 98]),
    ]);
    await expect(convert("s1.tab", text)).rejects.toThrow(/STAR counts each gene three ways/);
    const { tables } = await convert("s1.tab", text, { valueColumn: "4" });
    expect(grid(tables.matrix).slice(0, 2)).toEqual([
      ["gene", "s1"],
      ["G0", 98],
    ]);
  });
});

describe("what shows only far down a file", () => {
  const early = (cells) => numbered("G", 20_000).map((gene) => [gene, ...cells]);

  test.each([
    ["thousands by points", ";", [17, 250], ["1.002", "237.473"], [1002, 237_473]],
    ["thousands by commas", "\t", [17, 250], ["1,002", "237,473"], [1002, 237_473]],
    ["decimal commas", "\t", [0, 0], ["20,014", "3,125"], [20.014, 3.125]],
    ["decimal points", "\t", [17, 250], ["20.014", "3.125"], [20.014, 3.125]],
  ])("is read rightly: %s", async (_, separator, first, last, values) => {
    const text = lines([["gene", "a", "b"], ...early(first), ["ALB", ...last]], separator);
    expect(grid((await convert("m.txt", text)).tables.matrix).at(-1)).toEqual(["ALB", ...values]);
  });

  test("names the genes", async () => {
    const rows = [
      ["gene_id", "gene_name", "a", "b"],
      ...early(["", 1, 2]),
      ["G-last", "ALB", 1, 2],
    ];
    expect(texts((await convert("m.tsv", lines(rows))).tables.symbols, "symbol").at(-1)).toBe(
      "ALB",
    );
    expect((await convert("m.tsv", lines(rows.slice(0, -1)))).tables.symbols).toBeUndefined();
  });
});

describe("genes", () => {
  test.each(["ENSG00000163631_ALB", "ENSG00000163631.17|ALB|protein_coding"])(
    "are found in %s",
    async (id) => {
      const rows = [
        ["id", "a", "b"],
        [id, 1, 2],
        [id.replace("631", "632").replace("ALB", "INS"), 3, 4],
      ];
      expect(texts((await convert("m.tsv", lines(rows))).tables.symbols, "symbol")).toEqual([
        "ALB",
        "INS",
      ]);
    },
  );

  test.each([
    (i) => `ENSG0000016${1000 + (i >> 2)}_E00${i % 4}`,
    (i) => `scaffold${i >> 2}_${i % 4}`,
  ])("are not made of an id's other parts", async (id) => {
    const rows = Array.from({ length: 40 }, (_, i) => [id(i), 1, 2]);
    expect(
      (await convert("m.tsv", lines([["id", "a", "b"], ...rows]))).tables.symbols,
    ).toBeUndefined();
  });

  test("come from a probe map's symbols, not its descriptions", async () => {
    const { tables } = await engine.run("normalise", {
      matrix: matrixOf("log2", ["id", "a", "b"], ["1_at", 1, 5], ["2_at", 4, 3]),
      probes: sheetOf(
        ["PROBEID", "GENENAME", "SYMBOL"],
        ["1_at", "albumin", "ALB"],
        ["2_at", "tumor protein p53", "TP53"],
      ),
    });
    expect(texts(tables.log2_levels, "gene")).toEqual(["ALB", "TP53"]);
  });

  const joined = (...geneLists) =>
    engine.run("convert", {
      matrix: {
        name: "both",
        parts: geneLists.map((genes, k) =>
          file(`${k}.tsv`, lines([["gene", `s${k}`], ...genes.map((gene) => [gene, 30 + k])])),
        ),
      },
    });

  test("of several files join despite letter case, unless a file relies on it", async () => {
    const { tables, warnings } = await joined(["ALB", "H2AX"], ["Alb", "H2afx"]);
    expect(grid(tables.matrix)[1]).toEqual(["ALB", 30, 31]);
    expect(warnings.join()).toMatch(/other names for, 2 genes.*H2AX and H2afx/);
    expect(texts((await joined(["dl", "Dl"], ["Dl"])).tables.matrix, "s1")).toEqual(["NaN", "31"]);
  });
});

describe("numbers on a scale that we lack are refused, unless a scale is given", () => {
  const normal = normalStream(4);
  const text = (value) =>
    lines([
      ["gene", "a", "b", "c"],
      ...numbered("G", 200).map((gene) => [gene, value(), value(), value()]),
    ]);
  const signed = (change = normal()) => Math.sign(change) * 2 ** Math.abs(change);

  test("but small changes that were set to 0 are no such sign", async () => {
    const large = (change = normal()) => (Math.abs(change) < 1 ? 0 : change);
    const { summary } = await engine.run("compare", { matrix: file("changes.tsv", text(large)) });
    expect(summary.genes).toBe(200);
  });

  test.each([
    ["compare", "changes.tsv", text(signed), "log2fc", /signed fold changes/],
    ["normalise", "Ct values.tsv", text(() => 20 + normal()), "log2", /Ct values/],
  ])("by %s, in %s", async (analysis, name, contents, scale, message) => {
    await expect(engine.run(analysis, { matrix: file(name, contents) })).rejects.toThrow(message);
    const told = await engine.run(analysis, { matrix: file(name, contents, { scale }) });
    expect(told.summary.genes).toBe(200);
  });
});
