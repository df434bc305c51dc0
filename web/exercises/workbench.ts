// A chapter's exercises in its page: the editor, the Check button, and what comes of pressing it.
import { cpp } from "@codemirror/lang-cpp";
import { Checker } from "./checker.ts";
import { drive, type Driver } from "./driver.ts";
import { Editor } from "./editor.ts";
import { button, element } from "./elements.ts";
import { keeping } from "./keeping.ts";
import { fetchFile, type Lesson } from "./lesson.ts";
import { onAnyChange, onConflict } from "./store.ts";
import { hasModernWasm, tooOld } from "./too-old.ts";
import type { Tutor, Verdict } from "./tutor.ts";
import { Verdicts } from "./verdicts.ts";
import { archiveReminder, refusalWarning } from "./warnings.ts";
import { Work } from "./work.ts";

const smallDownload = 2e6; // bytes

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0);

/** All that is known about one text. None of it is shown as being about any other. */
interface Finding {
  text: string;
  driver: Driver;
  verdicts: Verdict[];
  warnings: string;
}

class Workbench {
  readonly #lesson: Lesson;
  readonly #work: Work;
  readonly #checker: Checker;
  readonly #editor: Editor;
  readonly #verdicts: Verdicts;
  readonly #status = element("span", { className: "status", role: "status" });
  readonly #progress = element("progress", { hidden: true, ariaLabel: "Fetching the compiler" });
  readonly #button = button("Check", "check", () => this.#askForCheck());
  /** The checker does one thing at a time. */
  #queue = Promise.resolve();
  #isCheckWaiting = false;
  #finding?: Finding;
  #text: string;
  /** How far the text has come in being brought into the figures, without a press of Check. */
  #recall: "none" | "due" | "under way" | "tried";

  constructor(place: HTMLElement, lesson: Lesson) {
    this.#lesson = lesson;
    this.#work = new Work(lesson.chapter);
    this.#checker = new Checker(lesson);
    this.#verdicts = new Verdicts(lesson.exercises, this.#work);

    const frame = element("div", { className: "editor" });
    const keys = element("span", {}, "Ctrl+Enter checks. Escape, then Tab, leaves the editor.");
    place.replaceChildren(
      element(
        "details",
        { className: "declarations" },
        element("summary", {}, "exercise.hpp"),
        element("div", { className: "explanation" }, lesson.header.trim()),
      ),
      element("div", { className: "title" }, element("code", {}, "exercise.cpp"), keys),
      frame,
      refusalWarning(),
      element("div", { className: "bar" }, this.#button, this.#progress, this.#status),
      this.#verdicts.element,
      archiveReminder(),
      keeping(this.#work, lesson.starter),
    );
    this.#text = this.#work.text ?? lesson.starter;
    this.#recall = hasModernWasm() && this.#text !== lesson.starter ? "due" : "none";
    this.#editor = new Editor(frame, this.#text, {
      onEdit: (before, after) => this.#work.edit(before, after),
      onCheck: () => this.#askForCheck(),
      name: "exercise.cpp",
      language: cpp(),
    });
    onAnyChange(() => this.#refresh());
    document.addEventListener("visibilitychange", () => this.#refresh());
    onConflict(this.#work.key, (theirs) => {
      this.#work.backUp(theirs);
      this.#work.edit(this.#editor.text, this.#editor.text);
    });
    this.#refresh();
    void this.#introduce(frame);
  }

  async #introduce(frame: HTMLElement): Promise<void> {
    if (!hasModernWasm()) {
      this.#button.disabled = true;
      this.#status.textContent = tooOld("run the checks");
      return;
    }
    const size = await this.#checker.bytesToFetch();
    if (size > smallDownload) {
      this.#status.textContent ||= `The first check fetches a C++ compiler: ${megabytes(size)} MB, once.`;
      return;
    }
    // The compiler is here already, so it can wake up while the reader types.
    const wake = () => this.#enqueue(() => this.#checker.warmUp());
    frame.addEventListener("focusin", wake, { once: true });
  }

  /** Makes the editor, the verdicts and the figures agree with the stored text, whoever wrote it. */
  #refresh(): void {
    const text = this.#work.text ?? this.#editor.text;
    if (text !== this.#editor.text) this.#editor.text = text;
    if (text !== this.#text) {
      this.#text = text;
      this.#recall = "none";
      if (this.#verdicts.element.ariaBusy !== "true") this.#status.textContent = "";
    }
    const found = this.#finding?.text === text ? this.#finding : undefined;
    const isStarter = text === this.#lesson.starter;
    // These results are from an archive, or from a check in another tab.
    const isWanted = this.#hasResults && !found && !isStarter && hasModernWasm();
    if (this.#recall === "none" && isWanted) this.#recall = "due";
    if (this.#recall === "due" && !document.hidden) this.#recallFinding(text);

    this.#verdicts.show(this.#finding?.verdicts ?? [], this.#finding?.warnings ?? "", !found);
    const isComing = this.#recall === "due" || this.#recall === "under way";
    const driver = found?.driver ?? (isComing ? "coming" : "unchecked");
    drive(this.#lesson.chapter, isStarter ? "starter" : driver);
  }

  get #hasResults(): boolean {
    return Object.keys(this.#work.results).length > 0;
  }

  /** From the last check of this text, or else by checking it again. */
  #recallFinding(text: string): void {
    this.#recall = "under way";
    this.#enqueue(async () => {
      try {
        const driver = await this.#checker.keptScene({ text, results: this.#work.results });
        const mayCheck = this.#hasResults || (await this.#checker.bytesToFetch()) <= smallDownload;
        if (text !== this.#text || text === this.#finding?.text) return;
        if (driver) this.#finding = { text, driver, verdicts: [], warnings: "" };
        else if (mayCheck) await this.#check();
      } finally {
        if (text === this.#text) this.#recall = "tried";
        this.#refresh();
      }
    });
  }

  #enqueue(task: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(task).then(
      () => {},
      (error: Error) => void (this.#status.textContent = error.message),
    );
  }

  #askForCheck(): void {
    if (this.#isCheckWaiting || this.#button.disabled) return;
    this.#isCheckWaiting = true;
    this.#verdicts.element.ariaBusy = "true";
    this.#enqueue(() => {
      this.#isCheckWaiting = false;
      return this.#check();
    });
  }

  async #loadCompiler() {
    const size = await this.#checker.bytesToFetch();
    let fetched = 0;
    this.#status.textContent = "Starting the compiler…";
    return this.#checker.load((count) => {
      fetched += count;
      Object.assign(this.#progress, { hidden: false, max: size, value: fetched });
      this.#status.textContent =
        fetched < size
          ? `Fetching the compiler: ${Math.floor(fetched / 1e6)} of ${megabytes(size)} MB`
          : "Starting the compiler…";
    });
  }

  async #check(): Promise<void> {
    const { element: rows } = this.#verdicts;
    rows.ariaBusy = "true";
    try {
      const tutor = await this.#loadCompiler();
      this.#progress.hidden = true;
      rows.classList.add("checking");
      this.#status.textContent = "Checking…";
      await this.#judge(await this.#migratedText(tutor), tutor);
    } finally {
      this.#progress.hidden = true;
      rows.classList.remove("checking");
      rows.ariaBusy = String(this.#isCheckWaiting);
      this.#refresh();
    }
  }

  async #migratedText(tutor: Tutor): Promise<string> {
    const stored = this.#text;
    const text = await tutor.migrated(stored, this.#lesson.headers);
    if (text !== stored && stored === this.#text) this.#work.replace(text);
    return text;
  }

  async #judge(text: string, tutor: Tutor): Promise<void> {
    const { verdicts, messages, object } = await this.#checker.judge(text, tutor);
    const warnings = object ? messages : "";
    const before = this.#finding?.text === text ? this.#finding.driver : "coming";
    const finding: Finding = { text, driver: object ? before : "broken", verdicts, warnings };
    this.#finding = finding;
    const results = Object.fromEntries(verdicts.map((each) => [each.exercise, each.result]));
    this.#refresh(); // another tab may have typed, and its news not yet have come
    if (text === this.#text) {
      this.#editor.underline(messages);
      this.#work.results = results;
    }
    this.#verdicts.element.ariaBusy = String(this.#isCheckWaiting);

    const passed = verdicts.filter(({ result }) => result === "passed").length;
    const say = (words: string) => {
      const changed = "The code has changed. Check it again.";
      this.#status.textContent = text === this.#text ? words : changed;
    };
    const tally = object ? `${passed} of ${verdicts.length} pass.` : "It does not compile.";
    say(tally);
    if (text === this.#lesson.starter) return;
    finding.driver = await this.#checker.sceneWith({ text, results }, object).catch((error) => {
      finding.driver = "unchecked";
      throw error;
    });
    if (object) say(`${tally} This chapter's figures now run your code.`);
  }
}

export async function openWorkbench(place: HTMLElement, chapter: string): Promise<void> {
  const lesson = (await (await fetchFile(`${chapter}.json`)).json()) as Lesson;
  new Workbench(place, lesson);
}
