// A hidden file in the output folder says which run wrote what, so that a rerun can tell the tables
// that it outdates from the user's own files and from those of other analyses.
import { createReadStream } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import { tableFormats } from "../engine/node/index.ts";

export const RECORD_FILE = ".genewinnow.json";

const entrySchema = v.object({
  analysis: v.string(),
  /** The checksums of the run's summary, and of the file. */
  run: v.number(),
  checksum: v.number(),
});
const recordSchema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), entrySchema));

export type Entry = v.InferOutput<typeof entrySchema>;

export async function checksumOf(path: string): Promise<number> {
  let checksum = 0;
  for await (const piece of createReadStream(path, { highWaterMark: 1 << 22 })) {
    checksum = crc32(piece as Buffer, checksum);
  }
  return checksum;
}

/** The entries of the files that are still in the folder. Without a sound record there are none. */
export async function readRecord(folder: string): Promise<Map<string, Entry>> {
  const text = await readFile(join(folder, RECORD_FILE), "utf8").catch(() => "");
  const record = Object.entries(v.parse(v.fallback(recordSchema, {}), text));
  const present = await readdir(folder);
  return new Map(record.filter(([name]) => present.includes(name)));
}

/**
 * Whether a file is a table of another run, just as that run wrote it. The same run may be written
 * in several formats, and files that are no tables are named for what they hold, so those stay.
 */
export async function isOutdated(path: string, entry: Entry, run: number): Promise<boolean> {
  if (entry.run === run || !(extname(path).slice(1) in tableFormats)) return false;
  return entry.checksum === (await checksumOf(path));
}
