// A reader's work on one chapter's exercises. docs/web.md gives the stored format.
import { KeptText } from "./kept-text.ts";
import * as store from "./store.ts";

/** Each exercise's verdict. */
export type Results = Record<string, string>;

export class Work extends KeptText {
  readonly chapter: string;

  constructor(chapter: string) {
    super(`exercise:${chapter}`, `backup:${chapter}:`);
    this.chapter = chapter;
  }

  static all(): Work[] {
    const keys = [...store.keysFrom("exercise:"), ...store.keysFrom("backup:")];
    return [...new Set(keys.map((key) => key.split(":")[1]))].map((chapter) => new Work(chapter));
  }

  override edit(before: string, after: string): void {
    this.#tieResults();
    super.edit(before, after);
  }

  override replace(text: string): void {
    this.#tieResults();
    super.replace(text);
  }

  /** Of the text as it is now, and so none once it has changed. */
  get results(): Results {
    const isCurrent = (store.read(this.#checkedKey) ?? this.#version) === this.#version;
    return resultsIn((isCurrent && store.read(`results:${this.chapter}`)) || "");
  }

  set results(results: Results) {
    store.write(`results:${this.chapter}`, JSON.stringify(results));
    store.write(this.#checkedKey, this.#version);
  }

  get #checkedKey(): string {
    return `checked:${this.chapter}`;
  }

  get #version(): string {
    return store.digest(this.text ?? "");
  }

  /** Format 2 did not say which text its results were for. They go with the one that it stored. */
  #tieResults(): void {
    if (store.read(this.#checkedKey) === null) store.write(this.#checkedKey, this.#version);
  }

  hintsSeen(exercise: string): number {
    return Number(store.read(`hints:${this.chapter}:${exercise}`)) || 0;
  }

  setHintsSeen(exercise: string, count: number): void {
    store.write(`hints:${this.chapter}:${exercise}`, String(count));
  }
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
