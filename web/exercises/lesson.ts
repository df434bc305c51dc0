// What tools/pack.ts writes for each chapter, as live/exercises/NN_name.json.

/** A gzipped zip of files for the compiler's disk. The name of `file` changes with its contents. */
export interface Pack {
  name: string;
  file: string;
  size: number;
}

export interface Exercise {
  name: string;
  hints: string[];
  solution: string;
}

export interface Lesson {
  chapter: string;
  starter: string;
  /** exercise.hpp. */
  header: string;
  /** Those of the book's that an exercise may include. */
  headers: string[];
  exercises: Exercise[];
  packs: Pack[];
  /** The linker's arguments for each program, but for the reader's file and the system's. */
  link: { checks: string[]; scene: string[] };
}

/** Makes a pack's or a lesson's address. The scripts and their Workers all stand in live/. */
export function addressOf(file: string): URL {
  return new URL(`exercises/${file}`, import.meta.url);
}

export async function fetchFile(file: string): Promise<Response> {
  const response = await fetch(addressOf(file), { cache: "no-cache" }).catch(() => {
    throw new Error(`${file} could not be fetched. Check the connection, and try again.`);
  });
  if (response.ok) return response;
  throw new Error(
    `The server answered ${response.status} for ${file}. If the book has been updated, reload the page.`,
  );
}
