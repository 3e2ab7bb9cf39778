import { deepStrictEqual, match, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readProject, writeProject } from "../../web/app/work/project-file.ts";
import type { Work } from "../../web/app/work/work.ts";
import { zipFiles } from "../../web/app/work/zip.ts";
import { root } from "../toolchain/paths.ts";
import { type Draw, filesInZip, trySeeds, withBytesChanged } from "./mutation.ts";

type Parent = Record<string, unknown>;

const NUMBERS = [-1, 0, 1, 3, 0.5, 2 ** 32, 1e300];
const ODD_VALUES = [...NUMBERS, null, true, "", "__proto__", "constructor", [], [[]], {}];

function placesIn(parent: unknown): [Parent, string][] {
  if (typeof parent !== "object" || parent === null) return [];
  // Long lists are cells, which would take nearly all the draws.
  return Object.entries(parent)
    .slice(0, Array.isArray(parent) ? 4 : undefined)
    .flatMap(([key, child]) => [[parent as Parent, key], ...placesIn(child)]);
}

/** One value is removed, added, made odd, or replaced by another of the file's. */
function withJsonChanged(text: string, draw: Draw): Blob {
  const json: unknown = JSON.parse(text);
  const places = placesIn(json);
  const [parent, key] = places[draw(places.length)]!;
  const [other, otherKey] = places[draw(places.length)]!;
  const value = [undefined, ODD_VALUES[draw(ODD_VALUES.length)], other[otherKey]][draw(3)];
  parent[draw(8) === 0 && !Array.isArray(parent) ? otherKey : key] = structuredClone(value);
  return new Blob([JSON.stringify(json)]);
}

/** Changes one file inside the archive, whose checksums are then right. */
async function withMemberChanged(members: Map<string, Blob>, draw: Draw): Promise<Blob> {
  const [name, member] = [...members][draw(2) * draw(members.size)]!;
  const text = await member.text();
  const changed =
    text.startsWith("{") && draw(4) > 0
      ? withJsonChanged(text, draw)
      : withBytesChanged(new Uint8Array(await member.arrayBuffer()), draw);
  return zipFiles(new Map([...members, [name, changed]]));
}

function open(contents: Blob): Promise<Work> {
  return readProject(new File([contents], "a.gwp"));
}

const resultsOf = (work: Work) => work.runs.map(({ result }) => result);

export async function fuzzProjectReader(seconds: number): Promise<void> {
  const bytes = readFileSync(join(root, "wasm-tests/fixtures/project-version-1.gwp"));
  const original = await open(new Blob([bytes]));
  const members = await filesInZip(new Blob([bytes]));
  await trySeeds(seconds, async (draw) => {
    const isDamage = draw(3) === 0;
    const file = isDamage ? withBytesChanged(bytes, draw) : await withMemberChanged(members, draw);
    const work = await open(file).catch((error: Error) => match(error.message, /not be opened/));
    if (!work) return false;
    if (isDamage) deepStrictEqual(resultsOf(work), resultsOf(original), "damage went unnoticed");
    const ids = [...work.datasets, ...work.runs].map(({ id }) => id);
    ok(new Set(ids).size === ids.length, "two items share an id");
    const again = await open(await writeProject(work));
    deepStrictEqual(resultsOf(again), resultsOf(work), "saving changed a result");
    return true;
  });
}
