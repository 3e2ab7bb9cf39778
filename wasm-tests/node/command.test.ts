import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { genewinnow, scratchFile } from "../support/command.ts";
import { analyses } from "../support/engine.ts";
import { plantedCompendium } from "../support/planted-data.ts";

const { text } = plantedCompendium({ genes: 60, comparisons: 30 });

test("every command takes the common flags", () => {
  for (const name of Object.keys(analyses)) {
    const { stdout } = genewinnow(name, "--help");
    for (const flag of ["--out", "--seed", "--threads", "--scale", "--samples"])
      expect(stdout, name).toContain(flag);
  }
});

test("the files are the same at any thread count, and record the settings and build", () => {
  const matrix = scratchFile("changes.tsv", text);
  const [one, four] = [1, 4].map((threads) =>
    genewinnow("select", matrix, "--size", 5, "--paper", "--seed", 9, "--threads", threads),
  );
  for (const file of readdirSync(one.out)) expect(four.text(file)).toBe(one.text(file));
  expect(one.summary()).toMatchObject({ build: "threaded", settings: { method: "ois", seed: 9 } });
});

test.each([
  [["--size", "many"], /Panel size \(size\) must be a whole number/],
  [["--size", 999], /cannot be chosen from 60/],
  [["--size", 5, "--include", "absent.txt"], /absent.txt/],
  [["--size", 5, "--threads", 0], /Threads/],
  [["--sise", 5], /unknown option/],
])("bad input %j gives one message and no files", (flags, message) => {
  const run = genewinnow("select", scratchFile("changes.tsv", text), ...flags);
  expect(run.status).toBe(1);
  expect(run.stderr).toMatch(message);
  expect(run.stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(run.out)).toBe(false);
});

test("an input is never replaced by a result", () => {
  const matrix = scratchFile("matrix.tsv", text);
  const run = genewinnow("convert", matrix, "--out", dirname(matrix));
  expect(run.stderr).toContain("is an input and would be replaced");
  expect(readFileSync(matrix, "utf8")).toBe(text);
});

test("a missing input or option is named by its flag", () => {
  expect(genewinnow("gsea", "builtin:influenza").stderr).toMatch(
    /--pathways <sets> is needed\..*builtin:reactome/,
  );
  expect(genewinnow("extrapolate", "builtin:influenza").stderr).toContain(
    "--model <model> is needed",
  );
});

test("a repeated flag joins its files, and --read corrects any one input", () => {
  const lists = ["G1", "id\tother\nG2\tG3\n"].map((list) => scratchFile("list.txt", list));
  const run = (...flags) =>
    genewinnow("select", scratchFile("changes.tsv", text), "--size", 3, ...flags);
  const genesOf = (...flags) =>
    run(...flags)
      .rows("panel.tsv")
      .map(({ gene }) => gene);
  expect(genesOf("--include", lists[0], "--include", lists[1]).slice(0, 2)).toEqual(["G1", "G2"]);
  expect(genesOf("--include", lists[1], "--read", "include.id-column=other")[0]).toBe("G3");
  expect(run("--read", "nothing.scale=log2").stderr).toContain('no input "nothing"');
});
