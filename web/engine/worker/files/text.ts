import { analyse } from "chardet";
import { readingOptions } from "../../analyses/reading.ts";
import { type Bytes, hasSignature, HEAD_BYTES, peek, type Pieces, refusal } from "./bytes.ts";

const OTHER_FILES: [signature: string, advice: string][] = [
  [
    "\xd0\xcf\x11\xe0",
    "an old or locked Excel workbook. Save it as .xlsx or CSV, without a password",
  ],
  ["\x89HDF", "an HDF5 file, such as .gctx or .h5ad. Export its matrix as text or .npy"],
  ["%PDF", "a PDF. Use the table that it was made from"],
  ["BZh", "packed with bzip2. Unpack it, or pack it with gzip or zip"],
  ["\xfd7zXZ", "packed with xz. Unpack it, or pack it with gzip or zip"],
  ["X\n\0\0", "an R data file. Write its table out with write.csv"],
  ["RDX", "an R data file. Write its table out with write.csv"],
  ["<!DOCTYPE", "a web page, as a failed download leaves. Fetch the file again"],
  ["%%MatrixMarket", "a sparse matrix. Sum its cells by type or sample, and save that as text"],
];

export function refuseOtherFiles(head: Bytes): void {
  const other = OTHER_FILES.find(([signature]) => hasSignature(head, signature));
  if (other) throw refusal(`This is ${other[1]}.`);
}

/** Four bytes at a time, since a matrix can be gigabytes of digits. */
export function isAscii(bytes: Bytes): boolean {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const whole = bytes.length & ~3;
  let bits = 0;
  for (let i = 0; i < whole; i += 4) bits |= words.getInt32(i, true);
  for (const byte of bytes.subarray(whole)) bits |= byte;
  return (bits & 0x80808080) === 0;
}

/** Tables have too few words to tell the Western code pages apart, and Excel writes Windows-1252. */
export function encodingOf(sample: Bytes): string {
  const match = analyse(sample).find(
    ({ name, confidence }) =>
      confidence > 50 && name.toLowerCase() in readingOptions.encoding.choices,
  );
  return match?.name.toLowerCase() ?? "windows-1252";
}

/** The same text in UTF-8, with accents composed, so that a name is spelled one way in every file. */
export async function* asUtf8(pieces: Pieces, encoding: string): Pieces {
  const decoder = new TextDecoder(encoding);
  for await (const piece of pieces) {
    yield new TextEncoder().encode(decoder.decode(piece, { stream: true }).normalize());
  }
}

/** Text that starts as ASCII shows its encoding only at its first other letter, however far down. */
export async function* asciiThenUtf8(pieces: Pieces): Pieces {
  for await (const piece of pieces) {
    if (isAscii(piece)) {
      yield piece;
      continue;
    }
    // An accent may belong to the letter before it.
    const start = Math.max(0, piece.findIndex((byte) => byte > 127) - 1);
    yield piece.subarray(0, start);
    const [sample, rest] = await peek(startingWith(piece.subarray(start), pieces), HEAD_BYTES);
    yield* asUtf8(rest, encodingOf(sample));
  }
}

async function* startingWith(first: Bytes, rest: Pieces): Pieces {
  yield first;
  yield* rest;
}
