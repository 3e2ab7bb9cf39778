// Small files in each format that the readers know, for the fuzzers to start from.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { root } from "../toolchain/paths.ts";

const ROWS = "TP53\t1.5\t2\t30\nACTB\t4e2\tNA\t6\n1-Mar\t7\t8\t-0.9\n";
const MATRIX = `gene\ta_1\ta_2\tb_1\n${ROWS}`;

const TABLES = [
  MATRIX,
  `a\tb\tc\n${ROWS}`,
  `\ttreated\t\tcontrol\n${MATRIX}`,
  `id\ta\tb\tc\nDose\t0\t1\t10\n${ROWS}`,
  '# note\r\n"gene";"a ""x""";b\r\n"A\nB";1.000,5;2\r\nC;3,25;4\r\n',
  "sample,tissue,GC,ACTB,TP53\nGSM1,liver,1,2,3\nGSM2,lung,4,5,6\n",
  "gene sample value\nA x 1\nB x 2\nA y 3\nB y 4\n",
  "#1.2\n2\t2\nName\tDescription\ta\tb\n1007_s_at\tDDR1\t1\t2\n117_at\tHSPA6\t3\t4\n",
  "#1.3\n2\t2\t1\t1\nid\tsymbol\ta\tb\ndose\tna\t0\t1\n1\tA\t1\t2\n2\tB\t3\t4\n",
  '!Series_title\t"x"\n!Sample_title\t"a"\t"b"\n!Sample_characteristics_ch1\t"tissue: liver"\t"tissue: lung"\n!series_matrix_table_begin\n"ID_REF"\t"GSM1"\t"GSM2"\n"1_at"\t1\t2\n"2_at"\t3\t4\n!series_matrix_table_end\n',
  "^DATASET = GDS1\n^SUBSET = GDS1_1\n!subset_description = liver\n!subset_sample_id = GSM1,GSM2\n!subset_type = tissue\n!dataset_table_begin\nID_REF\tIDENTIFIER\tGSM1\tGSM2\n1_at\tA\t1\t2\n!dataset_table_end\n",
  "# Program:featureCounts\nGeneid\tChr\tStart\tEnd\tStrand\tLength\td/a.bam\td/b.bam\nENSG00000141510.1\t1\t5\t9\t+\t500\t10\t20\n",
  ",baseMean,log2FoldChange,lfcSE,stat,pvalue,padj\nA,10,1.5,0.2,7,0.01,0.02\nB,20,-1,0.3,-3,0.1,NA\n",
  // Long enough to stream, with line breaks in its cells.
  `gene,note,a\r\n${'A,"x\r\ny, ""z""",1\r\nBC,"\nw",25\r\n'.repeat(12)}`,
  "A\t10\nB\t0\n__no_feature\t5\n",
  "4 2 1\n# liver lung\n0 0 1 1\n",
  "gene\nTP53\nACTB, MYC\n",
];

const WELLS = ["a_1", "a_2", "a_3", "b_1", "b_2", "b_3"];
const COUNTS = ["A", "B_1", "B_2", "C", "D", "D", "E", "F", "G", "H"].map((gene, i) =>
  [gene, ...WELLS.map((_, j) => (i === 3 && j === 1 ? "NA" : 9 * 2 ** i + j))].join(),
);
const EXPERIMENT = `gene,${WELLS.join()}\n${COUNTS.join("\n")}\n`;

/** Each follows that matrix, after a form feed. */
const SHEETS = [
  "",
  "sample,tissue\na_1,liver\na_2,liver\na_3,Liver\nb_1,lung\nb_2,lung\nb_3,NA\n",
  "well,chemical,dose,plate\na_1,x,0,1\na_2,x,0,1\na_3,x,5 nM,1\nb_1,x,1 uM,1\nb_2,y,0,2\nb_3,y,2 mM,2\n",
  "sample,control,time\na.1,yes,4\na.2,yes,4\na.3,no,4\nb.1,yes,8\nb.2,no,8\nb.3,no,8\n",
  "6 2 1\n# control treated\n0 0 0 1 1 1\n",
  "probe,symbol\nA,TP53\nB_1,TP53\nC,---\nE,2-Sep\n",
];

const SETS = [
  "one\tna\tA\tB\tB\ntwo\thttp://x\tC\tD,0.5\n",
  "one\ttwo\nna\tna\nA\tC\nB\t\n",
  'pathway,gene\none,A\none,"B"\ntwo,1-Mar\n',
  "A\nB\nC\n",
];

function npy(type: string): string {
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (2, 3), }\n`;
  const values = "\0".repeat(6 * Number(type.at(-1)));
  return `\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}${values}`;
}

/** The first bytes of an input are choices; cpp/fuzz says which. */
function withChoices(choices: string[], files: string[]): Buffer[] {
  return choices.flatMap((choice) => files.map((file) => Buffer.from(choice + file, "latin1")));
}

export const seeds: Record<"table" | "sets" | "model", () => Buffer[]> = {
  table: () => [
    ...withChoices(["\0\0\0", "\x04\0\x07", "\x01\0\0", "\x02\0\0"], TABLES),
    ...withChoices(
      ["\0\0\0", "\x04\0\x07", "\xc0\0\x20"],
      SHEETS.map((sheet) => `${EXPERIMENT}\f${sheet}`),
    ),
    ...withChoices(["\x03\0\0"], ["<f4", "<f8", "<i2"].map(npy)),
  ],
  sets: () => withChoices(["\0", "\x01", "\x02", "\x06"], SETS),
  model: () =>
    globSync("wasm-tests/fixtures/**/*.gwm", { cwd: root }).map((file) =>
      readFileSync(join(root, file)),
    ),
};
