import { readdirSync } from "node:fs";
import readWorkbook from "read-excel-file/universal";
import { expect, test } from "vitest";
import { genewinnow, scratchFile } from "../support/command.ts";
import { formatsFor, testEngine } from "../support/engine.ts";
import { file, grid } from "../support/files.ts";

const engine = testEngine();
const NAMES = [
  '=HYPERLINK("x","y")',
  "+1+1",
  "@SUM(A1)",
  "-2+3",
  'a "b", c;d',
  "SEPT2",
  "<b>é</b>",
];
const matrix = {
  columns: [
    { name: "gene", values: NAMES },
    { name: "=A1", values: Float32Array.from([0.1, -2.5, NaN, 1e-7, 123456, 0, 7]) },
    { name: "-1", values: Float64Array.from(NAMES, (_, i) => i + 0.5) },
  ],
};

test.each(["tsv", "csv", "xlsx", "gct"])(
  "a matrix written as %s reads back the same",
  async (format) => {
    const source = file(`m.${format}`, await engine.write(matrix, format));
    expect(grid((await engine.run("convert", { matrix: source })).tables.matrix)).toEqual(
      grid(matrix),
    );
  },
);

test("no name starts a formula in text", async () => {
  const rows = (await (await engine.write(matrix, "csv")).text()).split("\n");
  expect(rows.slice(0, 5)).toEqual([
    "gene,'=A1,-1",
    `"'=HYPERLINK(""x"",""y"")",0.1,0.5`,
    "'+1+1,-2.5,1.5",
    "'@SUM(A1),,2.5",
    "'-2+3,1e-07,3.5",
  ]);
});

test("a workbook stores names as text and numbers as numbers", async () => {
  const [{ data }] = await readWorkbook(await engine.write(matrix, "xlsx"));
  expect(data.map((row) => row[0])).toEqual(["gene", ...NAMES]);
  expect(data[1]).toEqual([NAMES[0], 0.1, 0.5]);
});

test("a workbook keeps every digit of a large count", async () => {
  const counts = { columns: [{ name: "reads", values: Float32Array.of(12_345_678) }] };
  const [{ data }] = await readWorkbook(await engine.write(counts, "xlsx"));
  expect(data[1]).toEqual([12_345_678]);
});

test("texts keep their places, whatever letters they hold", async () => {
  const values = ["", "é😀", "a\0b", "", "last"];
  const written = await engine.write({ columns: [{ name: "text", values }] });
  expect((await written.text()).split("\n")).toEqual(["text", ...values, ""]);
});

test("groups of genes are written as GMT", async () => {
  const markers = {
    columns: [
      { name: "gene", values: ["ALB", "INS", "FGA"] },
      { name: "group", values: ["liver", "=pancreas", "liver"] },
    ],
  };
  expect(formatsFor(markers)).toEqual(["tsv", "csv", "xlsx", "gmt"]);
  expect(await (await engine.write(markers, "gmt")).text()).toBe(
    "liver\tna\tALB\tFGA\n'=pancreas\tna\tINS\n",
  );
  await expect(engine.write(markers, "gct")).rejects.toThrow(/cannot be written as gct/);
});

test("the command joins its files, and writes the format wherever it suits", () => {
  const files = ["a", "b"].map((name) =>
    scratchFile(`${name}.csv`, `gene;${name}\nDose;5\nALB;1,5\nINS;2,5\n`),
  );
  const run = genewinnow("convert", ...files, "--format", "gct");
  expect(readdirSync(run.out).sort()).toEqual([
    ".genewinnow.json",
    "matrix.gct",
    "samples.tsv",
    "summary.json",
  ]);
  expect(run.text("matrix.gct")).toBe(
    "#1.2\n2\t2\nNAME\tDescription\ta\tb\nALB\tna\t1.5\t1.5\nINS\tna\t2.5\t2.5\n",
  );
});
