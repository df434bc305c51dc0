// A text that the reader edits. It is never replaced, except by their own typing, without a backup
// of it being made first. docs/web.md gives the stored format, which must not change.
import * as store from "./store.ts";

export interface Backup {
  made: Date;
  text: string;
}

export class KeptText {
  readonly key: string;
  readonly #backupsKey: string;

  /** A backup's key is `backupsKey` and then the time. */
  constructor(key: string, backupsKey: string) {
    this.key = key;
    this.#backupsKey = backupsKey;
  }

  /** Null until the reader has typed, so that until then a new edition's text shows. */
  get text(): string | null {
    return store.read(this.key);
  }

  /** `before` is the text that the reader was looking at. Any other is another tab's. */
  edit(before: string, after: string): void {
    const stored = this.text;
    if (stored !== null && stored !== before && stored !== after) this.backUp(stored);
    store.write(this.key, after);
  }

  replace(text: string): void {
    const stored = this.text;
    if (stored === text) return;
    if (stored !== null) this.backUp(stored);
    store.write(this.key, text);
  }

  /** Oldest first. */
  get backups(): Backup[] {
    return store.keysFrom(this.#backupsKey).map((key) => ({
      made: new Date(Number(key.slice(this.#backupsKey.length))),
      text: store.read(key) ?? "",
    }));
  }

  backUp(text: string): void {
    const backups = this.backups;
    if (backups.some((backup) => backup.text === text)) return;
    const moment = Math.max(Date.now(), ...backups.map(({ made }) => made.getTime() + 1));
    store.write(this.#backupsKey + moment, text);
  }
}

/** A figure's stage, as the reader has edited it. */
export class KeptStage extends KeptText {
  readonly chapter: string;
  readonly path: string;

  constructor(chapter: string, path: string) {
    super(`stage:${chapter}:${path}`, `stage-backup:${chapter}:${path}:`);
    this.chapter = chapter;
    this.path = path;
  }

  static all(): KeptStage[] {
    const keys = [...store.keysFrom("stage:"), ...store.keysFrom("stage-backup:")];
    const stages = keys.map((key) => new KeptStage(key.split(":")[1], key.split(":")[2]));
    return [...new Map(stages.map((stage) => [stage.key, stage])).values()];
  }
}
