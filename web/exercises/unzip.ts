// Reads a reader's zip. fflate, which reads our own packs, checks no checksums.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";

// Several times what a browser will store.
const mostMegabytes = 50;

async function entriesOf(zip: Blob) {
  const bytes = new Uint8ArrayReader(new Uint8Array(await zip.arrayBuffer()));
  const options = { useWebWorkers: false, checkCrc32: true, checkLocalFilename: true };
  const reader = new ZipReader(bytes, options);
  const entries = await reader.getEntries({ filenameValidation: "tolerant" });
  // A spoilt count of the files, or a spoilt name, would otherwise just leave some of them out.
  if (reader.warnings?.some(({ reason }) => reason === WARNING_TRAILING_CENTRAL_DIRECTORY_DATA)) {
    throw new Error("miscounted");
  }
  const files = entries.filter((entry) => !entry.directory);
  for (const file of files) {
    await file.getData(new WritableStream(), { checkOverlappingEntryOnly: true });
  }
  return files;
}

/** The files that are `wanted`, by path. Throws the reason if any of the archive is unsound. */
export async function unzip(
  zip: Blob,
  wanted: (path: string) => boolean,
): Promise<Map<string, Uint8Array>> {
  if (zip.size > mostMegabytes * 1e6) throw new Error(`it is over ${mostMegabytes} MB`);
  const entries = await entriesOf(zip).catch(() => {
    throw new Error("it is not a zip archive, or it is damaged");
  });
  const files = new Map<string, Uint8Array>();
  let size = 0;
  for (const entry of entries) {
    const path = entry.filename.replaceAll("\\", "/");
    if (!wanted(path)) continue;
    size += entry.uncompressedSize;
    if (size > mostMegabytes * 1e6) {
      throw new Error(`it holds more than ${mostMegabytes} MB of exercises`);
    }
    const bytes = await entry.getData(new Uint8ArrayWriter()).catch(() => {
      throw new Error(`${path} in it is ${entry.encrypted ? "locked with a password" : "damaged"}`);
    });
    files.set(path, bytes);
  }
  return files;
}
