// From a reader's text to verdicts, and to the chapter's program with their code in it. All that
// might not end happens in a Worker, under a time limit.
import { Helper, Overdue } from "./calls.ts";
import { type Outcome, outOfTime } from "./checks.ts";
import type { Trial } from "./checks.worker.ts";
import type { Built } from "./clang.ts";
import type { Job } from "./compiler.worker.ts";
import { fetchFile, type Lesson } from "./lesson.ts";
import { keep, kept } from "./packs.ts";
import type { Bytes } from "./program.ts";
import { Tutor, type Verdict } from "./tutor.ts";
import type { Results } from "./work.ts";

const seconds = { download: 120, compiler: 60, checks: 15 };

export interface Judgement {
  verdicts: Verdict[];
  /** The compiler's errors or warnings. */
  messages: string;
  /** Null unless it compiled and linked. */
  object: Bytes | null;
}

interface Checked {
  text: string;
  results: Results;
}

export class Checker {
  readonly #lesson: Lesson;
  readonly #compiler = new Helper<Job, Built, number>("compiler.worker.js");
  readonly #checks = new Helper<Trial, Outcome>("checks.worker.js");
  #tutor: Tutor | undefined;

  constructor(lesson: Lesson) {
    this.#lesson = lesson;
  }

  async bytesToFetch(): Promise<number> {
    let total = 0;
    for (const pack of this.#lesson.packs) total += (await kept(pack)) ? 0 : pack.size;
    return total;
  }

  /** Quick, once it has been done. */
  async load(onBytes: (count: number) => void): Promise<Tutor> {
    const job: Job = { job: "load", packs: this.#lesson.packs };
    await this.#compiler.ask(job, seconds.download, onBytes).catch((error) => {
      throw error instanceof Overdue ? new Error("The download has stalled. Try again.") : error;
    });
    this.#tutor ??= new Tutor(
      await WebAssembly.compile(await (await fetchFile("tutor.wasm")).arrayBuffer()),
    );
    return this.#tutor;
  }

  /** A browser translates each part of the compiler at its first use, which takes seconds. */
  async warmUp(): Promise<void> {
    await this.load(() => {});
    await this.#buildChecks(this.#lesson.starter);
  }

  async judge(source: string, tutor: Tutor): Promise<Judgement> {
    const { compiled, linked } = await this.#buildChecks(source);
    const program = linked.product && (await WebAssembly.compile(linked.product));

    const files = { source, object: compiled.product ?? "" };
    const verdicts = [];
    for (const { name } of this.#lesson.exercises) {
      verdicts.push(
        program
          ? await tutor.onOutcome(name, await this.#run({ program, exercise: name }), files)
          : await tutor.onErrors(name, linked.messages),
      );
    }
    return { verdicts, messages: compiled.messages, object: program && compiled.product };
  }

  /** The chapter's program with the reader's code in it. It is kept, for the next visit. */
  async sceneWith(work: Checked, object: Bytes | null): Promise<WebAssembly.Module | "broken"> {
    const built = object && (await this.#link(object, this.#lesson.link.scene));
    if (built && !built.product) {
      throw new Error(`Your code could not be linked into the figures: ${built.messages}`);
    }
    await keep(this.#sceneKey(work), new Blob([built?.product ?? ""]));
    return built?.product ? WebAssembly.compile(built.product) : "broken";
  }

  /** Null unless this edition of the book has given this text these results, in this browser. */
  async keptScene(work: Checked): Promise<WebAssembly.Module | "broken" | null> {
    const bytes = await kept(this.#sceneKey(work));
    if (!bytes) return null;
    if (bytes.size === 0) return "broken";
    return bytes
      .arrayBuffer()
      .then((buffer) => WebAssembly.compile(buffer))
      .catch(() => null);
  }

  #sceneKey({ text, results }: Checked) {
    const { chapter, packs } = this.#lesson;
    const file = JSON.stringify([packs, results, text]);
    return { name: `scene ${chapter}`, file };
  }

  async #buildChecks(source: string): Promise<{ compiled: Built; linked: Built }> {
    const compiled = await this.#build({ job: "compile", packs: this.#lesson.packs, source });
    const object = compiled.product;
    const linked = object ? await this.#link(object, this.#lesson.link.checks) : compiled;
    return { compiled, linked };
  }

  #link(object: Bytes, inputs: string[]): Promise<Built> {
    return this.#build({ job: "link", packs: this.#lesson.packs, object, inputs });
  }

  #build(job: Job): Promise<Built> {
    return this.#compiler.ask(job, seconds.compiler).catch((error: Error) => {
      const cause = error instanceof Overdue ? "it was taking too long" : error.message;
      return { product: null, messages: `error: the compiler was stopped: ${cause}.\n` };
    });
  }

  // The checks stop a loop in the reader's own code. This stops one anywhere else.
  #run(trial: Trial): Promise<Outcome> {
    return this.#checks.ask(trial, seconds.checks).catch((error) => {
      if (error instanceof Overdue) return { exitCode: outOfTime, report: "", printed: "" };
      throw error;
    });
  }
}
