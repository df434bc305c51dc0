// All of a reader's work as a zip, laid out as in the book's own folder, which ./book grade reads.
import { strToU8, zipSync } from "fflate";
import { KeptStage, type KeptText } from "./kept-text.ts";
import type { Bytes } from "./program.ts";
import * as store from "./store.ts";
import { resultsIn, Work } from "./work.ts";

export interface ArchivedFile {
  chapter: string;
  /** From the chapter's folder. */
  name: string;
  text: string;
}

// Some tools put a folder round everything when they zip it again.
const workFile =
  /(?:^|\/)(\d\d_\w+)\/(exercise(?:\.backup-\d+)?\.cpp|results\.json|edited\/[\w./-]+\.xml)$/;
// macOS adds a shadow of each file, with a dot in front of its name.
const isWork = (path: string) => workFile.test(path) && !/(^|\/)(__MACOSX\/|\.[^/]*$)/.test(path);
const backupMark = /\.backup-\d+(?=\.\w+$)/;

function filesOf(kept: KeptText, chapter: string, name: string): ArchivedFile[] {
  const backups = kept.backups.map(({ text }, i) => {
    return { chapter, name: name.replace(/\.\w+$/, `.backup-${i + 1}$&`), text };
  });
  return kept.text === null ? backups : [...backups, { chapter, name, text: kept.text }];
}

function allTexts(): ArchivedFile[] {
  return [
    ...Work.all().flatMap((work) => filesOf(work, work.chapter, "exercise.cpp")),
    ...KeptStage.all().flatMap((stage) => filesOf(stage, stage.chapter, `edited/${stage.path}`)),
  ];
}

const markOf = ({ chapter, text }: ArchivedFile) => `${chapter}:${store.digest(text)}`;
const archivedMarks = () => store.read("archived")?.split(" ") ?? [];

/** The reader's texts that are in no archive which this browser has saved or loaded. */
export function unarchived(): ArchivedFile[] {
  const marks = new Set(archivedMarks());
  return allTexts().filter((file) => !marks.has(markOf(file)));
}

export function makeArchive(): Bytes {
  const texts = allTexts();
  const results = Work.all().map(({ chapter, results }) => {
    return { chapter, name: "results.json", text: JSON.stringify(results) };
  });
  const entries = [...texts, ...results].map(
    ({ chapter, name, text }) => [`chapters/${chapter}/${name}`, strToU8(text)] as const,
  );
  store.write("archived", texts.map(markOf).join(" "));
  return zipSync(Object.fromEntries(entries));
}

function textOf(path: string, bytes: Uint8Array): string {
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error(`${path} in it is not UTF-8 text`);
  }
}

/** "chapter 3", or "chapters 3, 4". */
export function chaptersOf(files: ArchivedFile[]): string {
  const numbers = [...new Set(files.map(({ chapter }) => parseInt(chapter)))].sort((a, b) => a - b);
  return `chapter${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}`;
}

/**
 * Returns a sentence on what was loaded. It changes nothing unless the whole archive is sound, and
 * otherwise throws the reason. A text that it replaces is kept as a backup.
 */
export async function loadArchive(archive: Blob): Promise<string> {
  const { unzip } = await import("./unzip.ts");
  const texts = new Map<string, string>();
  for (const [path, bytes] of await unzip(archive, isWork)) texts.set(path, textOf(path, bytes));

  // In this order, a file's backups are oldest first.
  const paths = [...texts.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const files = [];
  for (const path of paths.filter((each) => !each.endsWith("results.json"))) {
    const [, chapter, name] = workFile.exec(path) ?? [];
    const text = texts.get(path) ?? "";
    const kept = name.startsWith("edited/")
      ? new KeptStage(chapter, name.slice("edited/".length).replace(backupMark, ""))
      : new Work(chapter);
    if (backupMark.test(name)) kept.backUp(text);
    else kept.replace(text);

    const results = texts.get(path.replace(/exercise\.cpp$/, "results.json"));
    const isUnchecked = kept instanceof Work && Object.keys(kept.results).length === 0;
    if (name === "exercise.cpp" && results && isUnchecked) kept.results = resultsIn(results);
    files.push({ chapter, name, text });
  }
  if (files.length === 0) {
    throw new Error("it has no file such as chapters/03_reversal/exercise.cpp");
  }
  store.write("archived", [...new Set([...archivedMarks(), ...files.map(markOf)])].join(" "));
  return `Loaded ${chaptersOf(files)}. Any code or stage that it replaced is under “Earlier versions”.`;
}
