// Reads chapters/growing.txt, as tools/toolbox/growing.cpp does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./folders.ts";

export interface Growth {
  /** The reader's: "my_controller.cpp". */
  file: string;
  /** The path of the book's file as the chapter finds it. */
  before: string;
  /** And as it leaves it. Absent if the chapter only runs the reader's. */
  after?: string;
}

export function growthIn(chapter: string): Growth | undefined {
  const table = readFileSync(join(root, "chapters/growing.txt"), "utf8");
  const latest: Record<string, string> = {};
  for (const [, file, number, after] of table.matchAll(/^(my_\S+) +(\d+)(?: +(\S+))?/gm)) {
    if (Number(number) === parseInt(chapter)) return { file, before: latest[file], after };
    if (after) latest[file] = after;
  }
}
