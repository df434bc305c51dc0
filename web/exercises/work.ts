// A reader's work on one file, as one chapter sees it. docs/web.md gives the stored format.
import { KeptText } from "./kept-text.ts";
import { growingExercise } from "./lesson.ts";
import * as store from "./store.ts";

/** Each exercise's verdict. */
export type Results = Record<string, string>;

export abstract class Work extends KeptText {
  readonly chapter: string;
  readonly #resultsKey: string;
  readonly #checkedKey: string;

  constructor(chapter: string, key: string, backupsKey: string, resultsName: string) {
    super(key, backupsKey);
    this.chapter = chapter;
    this.#resultsKey = `results:${resultsName}`;
    this.#checkedKey = `checked:${resultsName}`;
  }

  /** Of the text as it is now, and so none once it has changed. */
  get results(): Results {
    const isCurrent = (store.read(this.#checkedKey) ?? this.#version) === this.#version;
    return resultsIn((isCurrent && store.read(this.#resultsKey)) || "");
  }

  get hasResults(): boolean {
    return Object.keys(this.results).length > 0;
  }

  record(results: Results): void {
    store.write(this.#resultsKey, JSON.stringify(results));
    store.write(this.#checkedKey, this.#version);
  }

  hintsSeen(exercise: string): number {
    return Number(store.read(`hints:${this.chapter}:${exercise}`)) || 0;
  }

  setHintsSeen(exercise: string, count: number): void {
    store.write(`hints:${this.chapter}:${exercise}`, String(count));
  }

  /** Format 2 did not say which text its results were for. They go with the one that it stored. */
  protected tieResults(): void {
    if (store.read(this.#checkedKey) === null) store.write(this.#checkedKey, this.#version);
  }

  get #version(): string {
    return store.digest(this.text ?? "");
  }
}

/** A chapter's exercise.cpp. */
export class ExerciseWork extends Work {
  constructor(chapter: string) {
    super(chapter, `exercise:${chapter}`, `backup:${chapter}:`, chapter);
  }

  static all(): ExerciseWork[] {
    const keys = [...store.keysFrom("exercise:"), ...store.keysFrom("backup:")];
    const chapters = new Set(keys.map((key) => key.split(":")[1]));
    return [...chapters].map((chapter) => new ExerciseWork(chapter));
  }

  override edit(before: string, after: string): void {
    this.tieResults();
    super.edit(before, after);
  }

  override replace(text: string): void {
    this.tieResults();
    super.replace(text);
  }
}

const keysOf = (file: string) => [`file:${file}`, `file-backup:${file}:`] as const;

/** The one text of a file that grows, whichever chapter it is written in. */
export const growingText = (file: string) => new KeptText(...keysOf(file));

/** A file that grows. Its chapters share the text, and each has its own verdict and hints. */
export class GrowingWork extends Work {
  constructor(chapter: string, file: string) {
    super(chapter, ...keysOf(file), `${chapter}:${file}`);
  }

  override record(results: Results): void {
    super.record(results);
    if (results[growingExercise] === "passed") markGrown(this.chapter);
  }
}

/** The chapters whose growing file has passed. They stay done while later ones change the file. */
export function grownChapters(): string[] {
  return store.keysFrom("grown:").map((key) => key.split(":")[1]);
}

export function markGrown(chapter: string): void {
  store.write(`grown:${chapter}`, "passed");
}

/** Results can be had again by checking, so damaged ones are just dropped. */
export function resultsIn(json: string): Results {
  try {
    const entries = Object.entries(JSON.parse(json) as Record<string, unknown>);
    return Object.fromEntries(
      entries.filter(([, result]) => typeof result === "string"),
    ) as Results;
  } catch {
    return {};
  }
}
