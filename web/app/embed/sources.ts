import {
  BUILT_IN_PREFIX,
  type BuiltInName,
  builtIns,
  builtInSource,
  joinedSource,
  type Source,
} from "../../engine/api.ts";
import { unpack } from "../../engine/browser/packed-files.ts";
import type { Embed, EmbedInput } from "./parameters.ts";

function builtInAt(address: string): BuiltInName | undefined {
  if (!address.startsWith(BUILT_IN_PREFIX)) return undefined;
  return address.slice(BUILT_IN_PREFIX.length) as BuiltInName;
}

/** An exported lesson holds its files in script elements that do not run. */
async function fileInPage(id: string): Promise<Source> {
  const holder = document.getElementById(id);
  const name = holder?.dataset.name;
  if (!holder || name === undefined) throw new Error(`This page holds no file #${id}.`);
  return { name, blob: await unpack(holder.textContent) };
}

async function fileOnline(address: string, signal: AbortSignal): Promise<Source> {
  const url = URL.canParse(address, document.baseURI) && new URL(address, document.baseURI);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`Data must be at an http or https address, which "${address}" is not.`);
  }
  const unreachable = (): never => {
    throw new Error(
      `${url.href} could not be loaded. Check the address, and that its host sends Access-Control-Allow-Origin.`,
    );
  };
  const request = { signal, credentials: "omit", referrerPolicy: "no-referrer" } as const;
  const response = await fetch(url, request).catch(unreachable);
  if (!response.ok) throw new Error(`${url.href} could not be loaded (${response.status}).`);
  const name = url.pathname.split("/").at(-1)!;
  // As a query, it is decoded without failing on a stray percent sign.
  const decoded = new URLSearchParams(`name=${name.replace(/[&+]/g, encodeURIComponent)}`);
  return { name: decoded.get("name") || url.host, blob: await response.blob().catch(unreachable) };
}

async function fileAt(address: string, signal: AbortSignal): Promise<Source> {
  const builtIn = builtInAt(address);
  if (builtIn !== undefined) return builtInSource(builtIn);
  return address.startsWith("#") ? fileInPage(address.slice(1)) : fileOnline(address, signal);
}

async function sourceOf({ addresses, recipe }: EmbedInput, signal: AbortSignal): Promise<Source> {
  const files = await Promise.all(addresses.map((address) => fileAt(address, signal)));
  // Elements that show the same built-in data then share the engine's copy of it.
  if (files.length === 1 && Object.keys(recipe).length === 0) return files[0]!;
  return joinedSource(files, { ...files[0]?.recipe, ...recipe });
}

export async function loadSources(
  { inputs }: Embed,
  signal: AbortSignal,
): Promise<Record<string, Source>> {
  const entries = Object.entries(inputs).map(
    async ([name, input]) => [name, await sourceOf(input, signal)] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}

/** Who made the built-in data that an embed shows. */
export function creditsOf({ inputs }: Embed): string[] {
  const used = Object.values(inputs).flatMap(({ addresses }) =>
    addresses.flatMap((address) => builtIns[builtInAt(address) as BuiltInName] ?? []),
  );
  return [...new Set(used.map(({ source, licence }) => `${source}. ${licence}.`))];
}
