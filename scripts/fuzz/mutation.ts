// The readers that are TypeScript get seeded mutations in place of libFuzzer's.
import { randomLcg } from "d3";
import { listZip } from "../../web/app/work/zip.ts";

/** A whole number from 0, and under the given one. */
export type Draw = (below: number) => number;

const LONGEST_TRIAL_MS = 20_000;

export function withBytesChanged(bytes: Uint8Array, draw: Draw): Blob {
  const changed = Uint8Array.from(bytes);
  for (let left = 1 + draw(4); left > 0; --left) changed[draw(changed.length)] = draw(256);
  return new Blob([draw(8) === 0 ? changed.subarray(0, draw(changed.length)) : changed]);
}

export async function filesInZip(zip: Blob): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  for (const [name, entry] of await listZip(zip)) files.set(name, await entry.read());
  return files;
}

/** Runs a trial for each seed in turn. It gives whether its file opened, and throws on a fault. */
export async function trySeeds(
  seconds: number,
  trial: (draw: Draw) => Promise<boolean>,
): Promise<void> {
  let [seed, opened] = [0, 0];
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; ++seed) {
    const uniform = randomLcg(Math.imul(seed, 0x9e3779b1));
    const watchdog = setTimeout(() => {
      throw new Error(`The reader hangs on seed ${seed}.`);
    }, LONGEST_TRIAL_MS);
    try {
      if (await trial((below) => Math.floor(uniform() * below))) ++opened;
    } catch (cause) {
      throw new Error(`The reader failed on seed ${seed}.`, { cause });
    } finally {
      clearTimeout(watchdog);
    }
  }
  console.log(`${seed} changed files: ${opened} opened and the rest were refused.`);
}
