import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { genewinnow, scratchFile, scratchFolder } from "../support/command.ts";
import { plantedCompendium } from "../support/planted-data.ts";

/** A folder after `select --method ois`, which alone writes scores.tsv, and a way to run more. */
function usedFolder() {
  const matrix = scratchFile("changes.tsv", plantedCompendium({ genes: 60, comparisons: 30 }).text);
  const out = scratchFolder();
  const run = (name, ...flags) => {
    const { status, stdout, stderr } = genewinnow(
      name,
      matrix,
      "--exact-names",
      ...flags,
      "--out",
      out,
    );
    expect(status, stderr).toBe(0);
    return { stdout, files: readdirSync(out) };
  };
  expect(run("select", "--size", 5, "--method", "ois").files).toContain("scores.tsv");
  return { run, path: (name) => join(out, name) };
}

test("a rerun removes its own older tables, and leaves those of other analyses and the user", () => {
  const { run, path } = usedFolder();
  writeFileSync(path("substitutes.csv"), "mine");
  run("train", "--panel", path("panel.tsv"));
  const before = run("extrapolate", "--model", path("model.gwm")).files;
  const { stdout, files } = run("select", "--size", 6);
  expect(before.filter((name) => !files.includes(name))).toEqual([
    "comparisons.tsv",
    "components.tsv",
    "scores.tsv",
  ]);
  expect(stdout).toMatch(/Removed an earlier run.s .*scores.tsv/);
});

test("an older table stays, and is named, if it was edited or is an input", () => {
  const { run, path } = usedFolder();
  expect(run("select", "--size", 6, "--candidates", path("scores.tsv")).files).toContain(
    "scores.tsv",
  );
  appendFileSync(path("scores.tsv"), "my note\n");
  const { stdout, files } = run("select", "--size", 6);
  expect(files).toContain("scores.tsv");
  expect(stdout).toMatch(/Left an earlier run.s scores.tsv/);
});

test("one result may be written in two formats, until another replaces it", () => {
  const { run } = usedFolder();
  expect(run("select", "--size", 5, "--method", "ois", "--format", "csv").files).toEqual(
    expect.arrayContaining(["panel.tsv", "panel.csv"]),
  );
  expect(run("select", "--size", 6).files).not.toContain("panel.csv");
});
