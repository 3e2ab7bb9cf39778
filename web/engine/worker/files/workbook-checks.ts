import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { type Pieces, refusal } from "./bytes.ts";

const MOST_BYTES = 400e6;
const MOST_CELLS = 50e6;
const LAST_ROW = 1 << 20;

/** The tag of a row or cell: the letters and number of its address, and "/" if it is empty. */
const ADDRESSED_TAG = /\sr=["']([^"'\d]{0,20})(\d[^"']{0,20})["'][^<>]{0,500}?(\/?)>/g;

export function isWorkbook(entries: FileEntry[]): boolean {
  if (entries.some(({ filename }) => filename === "mimetype" || filename.startsWith("Index/"))) {
    throw refusal("This kind of spreadsheet cannot be read. Save it as .xlsx or CSV.");
  }
  if (!entries.some(({ filename }) => filename.startsWith("xl/"))) return false;
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MOST_BYTES) {
    throw refusal("The workbook unpacks to over 400 MB, which is the limit. Save it as CSV.");
  }
  return true;
}

function columnNumber(letters: string): number {
  let number = 0;
  for (let i = 0; i < letters.length; ++i) number = 26 * number + letters.charCodeAt(i) - 64;
  return number;
}

/** A sheet is read as a full rectangle, so one stray cell far from the table could fill the memory. */
export async function checkSheetArea(xml: Pieces): Promise<void> {
  const decoder = new TextDecoder();
  let [text, rows, columns] = ["", 0, 0];
  for await (const piece of xml) {
    // A tag may span two pieces.
    text = text.slice(-600) + decoder.decode(piece);
    for (const [, letters = "", digits, empty] of text.matchAll(ADDRESSED_TAG)) {
      if (Number(digits) > LAST_ROW) throw refusal("The workbook is damaged. Save it again.");
      if (empty || !letters) continue;
      rows = Math.max(rows, Number(digits) || 0);
      columns = Math.max(columns, columnNumber(letters));
    }
    if (rows * columns <= MOST_CELLS) continue;
    throw refusal(
      `A sheet reaches row ${rows} and column ${columns}, and the limit is ${MOST_CELLS / 1e6} million cells. Delete any stray cells far from the table, or save it as CSV.`,
    );
  }
}
