import * as zlib from "pako";
import type { Bytes, Pieces } from "./bytes.ts";

const GZIP_FORMAT = 31;
const OUTPUT_BYTES = 1 << 18;

/** bgzip and R's data.table write several members in a row, which DecompressionStream refuses. */
export async function* gunzipped(pieces: Pieces): Pieces {
  const stream = new zlib.ZStream();
  let status = zlib.zlibInflateInit2(stream, GZIP_FORMAT);
  let output: Bytes = new Uint8Array();
  for await (const input of pieces) {
    Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    while (stream.avail_in > 0) {
      if (status === zlib.Z_STREAM_END) zlib.zlibInflateReset(stream);
      if (stream.avail_out === 0) {
        output = new Uint8Array(OUTPUT_BYTES);
        Object.assign(stream, { output, next_out: 0, avail_out: output.length });
      }
      status = zlib.zlibInflate(stream, zlib.Z_NO_FLUSH);
      if (status !== zlib.Z_OK && status !== zlib.Z_STREAM_END) throw new Error(stream.msg);
      if (stream.avail_out === 0) yield output;
    }
  }
  if (status !== zlib.Z_STREAM_END) throw new Error("it ends too soon");
  if (stream.avail_out > 0) yield output.subarray(0, stream.next_out);
}
