import type { InputKind, Settings } from "../description.ts";
import { EngineError, messageOf, valueOf } from "../errors.ts";
import type { JobInput } from "../job.ts";
import { filesOf, type Location, type Source } from "../source.ts";
import type { Core } from "./core.ts";
import {
  type Bytes,
  hasSignature,
  HEAD_BYTES,
  type OpenFile,
  peek,
  type Pieces,
  refusal,
} from "./files/bytes.ts";
import { asciiThenUtf8, asUtf8, encodingOf, isAscii, refuseOtherFiles } from "./files/text.ts";
import { type Member, membersOf } from "./files/unpack.ts";
import { worksheetOf } from "./files/workbook.ts";

const PREVIEW = { lines: 40, letters: 400 };

type Open = (location: Location) => Promise<OpenFile>;

/** What the core's reader is given. */
interface Feed {
  reader: InputKind | "npy";
  recipe: Settings;
  pieces: Pieces | Iterable<Bytes>;
}

async function feedOf(member: Member, kind: InputKind, recipe: Settings): Promise<Feed> {
  if ("workbook" in member) {
    const sheet = await worksheetOf(member.workbook, kind, recipe.worksheet as string | undefined);
    const found = { separator: "tab", worksheet: sheet.name, worksheets: sheet.allNames };
    return { reader: kind, recipe: { ...recipe, ...found }, pieces: sheet.lines };
  }
  if (kind === "model") return { reader: kind, recipe, pieces: member.pieces };
  const [head, pieces] = await peek(member.pieces, HEAD_BYTES);
  if (kind === "matrix" && hasSignature(head, "\x93NUMPY"))
    return { reader: "npy", recipe, pieces };
  refuseOtherFiles(head);
  const encoding =
    (recipe.encoding as string | undefined) ?? (isAscii(head) ? undefined : encodingOf(head));
  if (
    !encoding?.startsWith("utf-16") &&
    head.filter((byte) => byte < 7).length > 0.005 * head.length + 20
  ) {
    throw refusal("This is not a table of text. If it is UTF-16, say so with the encoding option.");
  }
  const text = encoding ? asUtf8(pieces, encoding) : asciiThenUtf8(pieces);
  return { reader: kind, recipe: { ...recipe, encoding: encoding ?? "utf-8" }, pieces: text };
}

/** What goes wrong with a file is the user's to mend; a trap or a cancel is not. */
function blamedOn(fileName: string, error: unknown): unknown {
  if (error instanceof WebAssembly.RuntimeError) return error;
  if (error instanceof EngineError && error.kind !== "input") return error;
  return refusal(`${fileName}: ${messageOf(error)}`);
}

export async function firstLines(source: Source, open: Open): Promise<string[]> {
  const [file = source] = filesOf(source);
  try {
    for await (const member of membersOf(
      file.name,
      await open(file as Location),
      () => undefined,
    )) {
      const { reader, pieces } = await feedOf(member, "matrix", source.recipe ?? {});
      if (reader === "npy") break;
      for await (const piece of pieces) {
        const lines = new TextDecoder().decode(piece).split(/\r\n?|\n/, PREVIEW.lines);
        return lines.map((line) => line.slice(0, PREVIEW.letters));
      }
    }
    return [];
  } catch (error) {
    throw blamedOn(file.name, error);
  }
}

/** Streams an input's files into WASM memory, where it is then held under its key. Gives their size. */
export async function readInput(
  core: Core,
  { key, kind, source }: JobInput,
  open: Open,
  onProgress: (done: number) => void,
): Promise<number> {
  const files = filesOf(source);
  let current = source.name;
  let size = 0;
  try {
    for (const [place, file] of files.entries()) {
      current = file.name;
      const report = (done: number) => onProgress((place + done) / files.length);
      for await (const member of membersOf(file.name, await open(file as Location), report)) {
        if (member.name !== file.name) current = `${member.name} in ${file.name}`;
        const { reader, recipe, pieces } = await feedOf(member, kind, source.recipe);
        valueOf(
          core.beginReading(reader, {
            ...recipe,
            fileName: "builtIn" in file ? file.builtIn : member.name,
          }),
        );
        for await (const piece of pieces) {
          size += piece.length;
          valueOf(core.readPiece(piece));
        }
        valueOf(core.finishFile(member.name));
      }
    }
    current = source.name;
    valueOf(core.finishReading(key));
    return size;
  } catch (error) {
    throw blamedOn(current, error);
  } finally {
    core.endReading();
  }
}
