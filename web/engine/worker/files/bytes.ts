import { EngineError } from "../../errors.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Pieces = AsyncIterable<Bytes>;

export const PIECE_BYTES = 4 << 20;
export const HEAD_BYTES = 1 << 16;

/** A blob, with a faster way through its bytes where the platform has one. */
export type OpenFile = Blob & { direct?: { size: number; pieces(): Pieces } };

/** A blob in large pieces, each being fetched while the one before is used. */
async function* piecesOfBlob(blob: Blob): Pieces {
  const fetchAt = (start: number) => {
    const piece = blob.slice(start, start + PIECE_BYTES).arrayBuffer();
    // Nobody awaits the last fetch when the reader stops early.
    piece.catch(() => undefined);
    return piece;
  };
  let next = fetchAt(0);
  for (let start = 0; start < blob.size; start += PIECE_BYTES) {
    const piece = await next;
    next = fetchAt(start + PIECE_BYTES);
    yield new Uint8Array(piece);
  }
}

export async function* piecesOf(file: OpenFile, onProgress: (done: number) => void): Pieces {
  let done = 0;
  for await (const piece of file.direct?.pieces() ?? piecesOfBlob(file)) {
    onProgress(done / (file.direct ?? file).size);
    done += piece.length;
    yield piece;
  }
}

/** Safari cannot iterate over a stream. */
export async function* piecesOfStream(stream: ReadableStream<Bytes>): Pieces {
  const reader = stream.getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** At least the first `size` bytes, if there are so many, and then all the pieces again. */
export async function peek(pieces: Pieces, size: number): Promise<[head: Bytes, all: Pieces]> {
  const iterator = pieces[Symbol.asyncIterator]();
  const seen: Bytes[] = [];
  for (let length = 0; length < size; length += seen.at(-1)?.length ?? 0) {
    const step = await iterator.next();
    if (step.done) break;
    seen.push(step.value);
  }
  const head = new Blob(seen.map((piece) => piece.subarray(0, size))).slice(0, size);
  async function* all(): Pieces {
    try {
      yield* seen.splice(0);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [new Uint8Array(await head.arrayBuffer()), all()];
}

export function hasSignature(head: Bytes, signature: string): boolean {
  return String.fromCharCode(...head.subarray(0, signature.length)) === signature;
}

export function refusal(message: string): EngineError {
  return new EngineError("input", message);
}
