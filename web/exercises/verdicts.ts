// A row for each exercise, and below them the chosen one's explanation, hints and answer.
import { watchTrial } from "./driver.ts";
import { button, element } from "./elements.ts";
import type { Exercise } from "./lesson.ts";
import type { Verdict } from "./tutor.ts";
import type { Work } from "./work.ts";

const marks: Record<string, [string, string]> = {
  passed: ["✓", "passed"],
  "not written yet": ["·", "unwritten"],
  "not checked": ["·", "unchecked"],
};

/** A page has a button for this. */
const watchCommand = /^ *To watch it: \.\/book run \d+ --set trial=(\S+)\n?/m;

/** Sets what stands between backticks as code. */
function prose(text: string): (Node | string)[] {
  return text.split("`").map((part, i) => (i % 2 === 1 ? element("code", {}, part) : part));
}

export class Verdicts {
  readonly element = element("div", { className: "verdicts" });
  readonly #exercises: Exercise[];
  readonly #work: Work;
  #verdicts: Verdict[] = [];
  #warnings = "";
  #isOutdated = false;
  #shown = "";
  /** None, in a chapter that only runs the file. */
  #chosen?: Exercise;
  /** A reader who skips ahead stays with their choice until it passes. */
  #isPicked = false;

  constructor(exercises: Exercise[], work: Work) {
    this.#exercises = exercises;
    this.#work = work;
    this.#chosen = exercises[0];
    this.show([], "", false);
  }

  /**
   * Verdicts on some other text give no results, but their explanation stays, marked as old, for
   * the reader to work from. Without verdicts, it shows the results that are stored for the text.
   */
  show(verdicts: Verdict[], warnings: string, isOutdated: boolean): void {
    const all = JSON.stringify([verdicts, warnings, isOutdated, this.#work.results]);
    if (all === this.#shown) return;
    this.#shown = all;
    this.#isOutdated = isOutdated;
    this.#verdicts = verdicts;
    this.#warnings = warnings;
    if (this.#chosen && this.#resultOf(this.#chosen.name) === "passed") this.#isPicked = false;
    // A file that does not compile fails every exercise, which says nothing of where the reader is.
    const next = this.#exercises.find(({ name }) => this.#resultOf(name) !== "passed");
    const isUnknown = next && /compile error|not checked/.test(this.#resultOf(next.name));
    if (next && !this.#isPicked && !isUnknown) this.#chosen = next;
    this.#draw();
  }

  #resultOf(name: string): string {
    const verdict = this.#isOutdated ? undefined : this.#verdictOn(name);
    return verdict?.result ?? this.#work.results[name] ?? "not checked";
  }

  #verdictOn(name: string): Verdict | undefined {
    return this.#verdicts.find(({ exercise }) => exercise === name);
  }

  #draw(focus?: string): void {
    const verdict = this.#chosen ? this.#verdictOn(this.#chosen.name) : this.#verdicts.at(0);
    const explanation = verdict?.explanation.replace(watchCommand, "").trim();
    const trial = !this.#isOutdated && verdict?.explanation.match(watchCommand)?.[1];
    const warnings = this.#warnings && `The compiler has doubts:\n\n${this.#warnings.trim()}`;
    this.element.replaceChildren(
      element("div", { className: "rows" }, ...this.#exercises.map((each) => this.#row(each))),
      this.#isOutdated && (explanation || warnings)
        ? element("div", { className: "outdated" }, "Before the code was changed:")
        : "",
      trial
        ? button(`Watch it: ${trial}`, "watch", () => watchTrial(this.#work.chapter, trial))
        : "",
      explanation ? element("div", { className: "explanation" }, explanation) : "",
      warnings ? element("div", { className: "explanation warnings" }, warnings) : "",
      this.#chosen ? this.#help(this.#chosen) : "",
    );
    if (focus) this.element.querySelector<HTMLElement>(focus)?.focus();
  }

  #row(exercise: Exercise): HTMLElement {
    const result = this.#resultOf(exercise.name);
    const [mark, kind] = marks[result] ?? ["✗", "wrong"];
    const row = button("", `verdict ${kind}`, () => {
      this.#chosen = exercise;
      this.#isPicked = true;
      this.#draw('[aria-pressed="true"]');
    });
    row.ariaPressed = String(exercise === this.#chosen);
    row.append(
      element("span", { className: "mark", ariaHidden: "true" }, mark),
      element("span", { className: "name" }, exercise.name),
      element("span", { className: "result" }, result),
    );
    return row;
  }

  #help({ name, hints, solution }: Exercise): HTMLElement {
    const isPassed = this.#resultOf(name) === "passed";
    const seen = isPassed ? [] : hints.slice(0, this.#work.hintsSeen(name));
    const shown = seen.map((hint, i) => {
      const title = element("strong", {}, `Hint ${i + 1} of ${hints.length}. `);
      return element("div", { className: "hint" }, title, ...prose(hint));
    });
    const answer = element(
      "details",
      { className: "solution" },
      element("summary", {}, `The book's answer to ${name}`),
      element("div", { className: "explanation" }, solution),
    );
    const label = seen.length === 0 ? `A hint for ${name}` : "A stronger hint";
    const more = button(label, "next-hint", () => {
      this.#work.setHintsSeen(name, seen.length + 1);
      this.#draw(".next-hint, .solution summary");
    });
    const last = isPassed || seen.length === hints.length ? answer : more;
    return element("div", { className: "help" }, ...shown, last);
  }
}
