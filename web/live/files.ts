// The chapters' programs and files, each fetched once however many figures want it.
import type { Asset } from "./messages.ts";

function once<Result>(make: (name: string) => Promise<Result>) {
  const made = new Map<string, Promise<Result>>();
  return (name: string) => {
    const result = made.get(name) ?? make(name);
    made.set(name, result);
    result.catch(() => made.delete(name)); // the network may be back for the next try
    return result;
  };
}

async function get(path: string): Promise<Response> {
  const response = await fetch(new URL(path, import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error(`live/${path} could not be fetched.`);
  return response;
}

export const fetchText = once(async (path) => (await get(`files/${path}`)).text());

/** Not kept, since decoding a sound uses up its bytes. */
export const fetchBytes = async (path: string) => (await get(`files/${path}`)).arrayBuffer();

/** A damaged picture is drawn as a missing one is. */
export async function assetOf(file: File): Promise<Asset> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.(png|jpe?g|gif|bmp|webp)$/i.test(file.name)) return { bytes };
  return { bytes, picture: await createImageBitmap(file).catch(() => undefined) };
}

export const fetchFile = once(async (path) => assetOf(new File([await fetchBytes(path)], path)));

// Not compileStreaming, which needs a server that knows the type of a .wasm file.
export const fetchProgram = once(async (chapter) =>
  WebAssembly.compile(await (await get(`${chapter}.wasm`)).arrayBuffer()),
);
