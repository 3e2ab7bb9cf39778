import {
  BlobReader,
  type FileEntry,
  WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { messageOf } from "../../errors.ts";
import {
  type Bytes,
  hasSignature,
  type OpenFile,
  peek,
  type Pieces,
  piecesOf,
  piecesOfStream,
  refusal,
} from "./bytes.ts";
import { gunzipped } from "./gzip.ts";
import { checkSheetArea, isWorkbook } from "./workbook-checks.ts";

/** A file's contents once unpacked: bytes, or a workbook. */
export type Member = { name: string } & ({ pieces: Pieces } | { workbook: Blob });

/** Tables shrink about 3 to 50 times. What shrank far more, and is large, is no data of ours. */
const MOST_GROWTH = 200;
const ALWAYS_ALLOWED_BYTES = 250e6;
const MOST_MEMBERS = 5000;

function damaged(error: unknown): Error {
  return refusal(`The file is damaged or cut short (${messageOf(error)}). Fetch or save it again.`);
}

/** One file's allowance of unpacked bytes, which all its members share. */
function limiter(packedBytes: number): (pieces: Pieces) => Pieces {
  const limit = Math.max(ALWAYS_ALLOWED_BYTES, MOST_GROWTH * packedBytes);
  let total = 0;
  return async function* (pieces) {
    try {
      for await (const piece of pieces) {
        total += piece.length;
        if (total > limit) break;
        yield piece;
      }
    } catch (error) {
      throw damaged(error);
    }
    if (total > limit) {
      throw refusal(`It unpacks to over ${MOST_GROWTH} times its size. Unpack it yourself first.`);
    }
  };
}

async function* unzipped(entry: FileEntry): Pieces {
  let fail: (error: unknown) => void = () => undefined;
  const { readable, writable } = new TransformStream<Bytes, Bytes>({
    start: (controller) => (fail = (error) => controller.error(error)),
  });
  // Sound files differ between an entry's two headers, but not in its name, which has no checksum.
  const checks = { checkSignature: true, checkLocalDirectory: false, checkLocalFilename: true };
  entry.getData(writable, { ...checks, useWebWorkers: false }).catch(fail);
  yield* piecesOfStream(readable);
  if (
    entry.warnings?.some(({ reason }) => reason === WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME)
  ) {
    throw new Error("a name in it has changed");
  }
}

async function entriesOf(zip: Blob): Promise<FileEntry[]> {
  const entries = await new ZipReader(new BlobReader(zip)).getEntries().catch((error: unknown) => {
    throw damaged(error);
  });
  if (entries.some(({ encrypted }) => encrypted)) {
    throw refusal("The archive has a password. Unpack it first.");
  }
  if (entries.some(({ directory, uncompressedSize }) => directory && uncompressedSize > 0)) {
    throw damaged("a file is marked as a folder");
  }
  return entries.filter((entry) => !entry.directory);
}

function isLitter({ filename }: FileEntry): boolean {
  return /(^|\/)(\.[^/]|__MACOSX\/|readme|licen[cs]e)/i.test(filename);
}

async function blobOf(pieces: Pieces): Promise<Blob> {
  const parts: Bytes[] = [];
  for await (const piece of pieces) parts.push(piece);
  return new Blob(parts);
}

/** What a file holds: itself, or what its gzip or zip wrapping holds. */
export async function* membersOf(
  name: string,
  blob: OpenFile,
  onProgress: (done: number) => void,
): AsyncIterable<Member> {
  const limited = limiter((blob.direct ?? blob).size);

  /** The library that reads workbooks checks neither their checksums nor their size. */
  async function isSoundWorkbook(entries: FileEntry[]): Promise<boolean> {
    if (!isWorkbook(entries)) return false;
    for (const entry of entries) await checkSheetArea(limited(unzipped(entry)));
    return true;
  }

  async function memberOf(name: string, packed: Pieces): Promise<Member> {
    let [head, pieces] = await peek(packed, 4);
    if (hasSignature(head, "\x1f\x8b")) [head, pieces] = await peek(limited(gunzipped(pieces)), 4);
    if (!hasSignature(head, "PK\x03\x04")) return { name, pieces };
    const workbook = await blobOf(pieces);
    if (await isSoundWorkbook(await entriesOf(workbook))) return { name, workbook };
    throw refusal("It holds another archive. Unpack it first.");
  }

  if (!hasSignature(new Uint8Array(await blob.slice(0, 4).arrayBuffer()), "PK\x03\x04")) {
    yield await memberOf(name, piecesOf(blob, onProgress));
    return;
  }
  const entries = await entriesOf(blob);
  if (await isSoundWorkbook(entries)) {
    yield { name, workbook: blob };
    return;
  }
  const count = entries.filter((entry) => !isLitter(entry)).length;
  if (count === 0 || count > MOST_MEMBERS) {
    throw refusal(`The archive must hold from 1 to ${MOST_MEMBERS} files of data.`);
  }
  for (const [place, entry] of entries.entries()) {
    onProgress(place / entries.length);
    const pieces = limited(unzipped(entry));
    // Litter is unpacked too, in case it is data whose name was damaged.
    if (isLitter(entry)) await blobOf(pieces);
    else yield await memberOf(entry.filename, pieces);
  }
}
