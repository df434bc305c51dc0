// Reads chapters/growing.txt, as tools/toolbox/growing.cpp does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./folders.ts";

export interface Growth {
  /** The reader's: "my_controller.cpp". */
  file: string;
  /** The text of the book's file as the chapter finds it. */
  before: string;
  /** And as it leaves it. Absent if the chapter only runs the reader's. */
  after?: string;
}

/** Without the marks round its regions, which are for the press. */
function bookFile(path: string): string {
  return readFileSync(join(root, path), "utf8").replace(/^ *\/\/ \[\/?\w+\]\n/gm, "");
}

export function growthIn(chapter: string): Growth | undefined {
  const table = readFileSync(join(root, "chapters/growing.txt"), "utf8");
  const latest: Record<string, string> = {};
  for (const [, file, number, after] of table.matchAll(/^(my_\S+) +(\d+)(?: +(\S+))?/gm)) {
    if (Number(number) === parseInt(chapter)) {
      return { file, before: bookFile(latest[file]), after: after && bookFile(after) };
    }
    if (after) latest[file] = after;
  }
}
