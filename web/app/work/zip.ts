import * as zip from "@zip.js/zip.js/lib/zip-core-custom.js";

zip.configure({ useWebWorkers: false });

/** Tables of numbers deflate at about 10 MB a second and only by half, so large files go as they are. */
const LARGEST_DEFLATED = 4e6;

export interface Controls {
  signal?: AbortSignal;
  onDone?: (share: number) => void;
}

export async function zipFiles(files: Map<string, Blob>, controls: Controls = {}): Promise<Blob> {
  const archive = new zip.ZipWriter(new zip.BlobWriter("application/zip"), {
    signal: controls.signal,
  });
  const total = [...files.values()].reduce((sum, { size }) => sum + size, 0);
  let before = 0;
  for (const [name, blob] of files) {
    const onprogress = (bytes: number) => controls.onDone?.((before + bytes) / total);
    const method = blob.size > LARGEST_DEFLATED ? { level: 0 } : {};
    await archive.add(name, new zip.BlobReader(blob), { onprogress, ...method });
    before += blob.size;
  }
  return archive.close();
}

export interface ZippedFile {
  size: number;
  /** Fails if the file's checksum or size is wrong. */
  read(): Promise<Blob>;
}

export async function listZip(
  archive: Blob,
  signal?: AbortSignal,
): Promise<Map<string, ZippedFile>> {
  const reader = new zip.ZipReader(new zip.BlobReader(archive), { checkSignature: true, signal });
  const files = (await reader.getEntries()).filter((entry) => !entry.directory);
  return new Map(
    files.map((entry) => [
      entry.filename,
      { size: entry.uncompressedSize, read: () => entry.getData(new zip.BlobWriter()) },
    ]),
  );
}
