// Questions for the tutor's own C++: see tools/page/tutor.cpp.
import type { Outcome } from "./checks.ts";
import { Disk, type Files, run } from "./program.ts";

export interface Verdict {
  exercise: string;
  /** "passed", "not written yet", "failed", "compile error", "crashed", "timed out" or "borrowed". */
  result: string;
  explanation: string;
}

export class Tutor {
  readonly #program: WebAssembly.Module;

  constructor(program: WebAssembly.Module) {
    this.#program = program;
  }

  exercisesIn(starter: string): Promise<string[]> {
    return this.#ask(["exercises"], { starter });
  }

  hintsIn(hints: string, exercise: string): Promise<string[]> {
    return this.#ask(["hints", exercise], { hints });
  }

  /** With any #include from an older format mended. */
  async migrated(source: string, headers: string[]): Promise<string> {
    const [text = source] = await this.#ask(["migrate"], { source, headers: headers.join("\n") });
    return text;
  }

  async onErrors(file: string, exercise: string, messages: string): Promise<Verdict> {
    const [result, explanation] = await this.#ask(["errors", exercise, file], { messages });
    return { exercise, result, explanation };
  }

  /** `code` is the reader's file, as its `source` and its `object`. */
  async onOutcome(
    file: string,
    exercise: string,
    outcome: Outcome,
    code: Files = {},
  ): Promise<Verdict> {
    const { exitCode, report, printed } = outcome;
    const question = ["verdict", exercise, file, String(exitCode)];
    const [result, explanation] = await this.#ask(question, { report, printed, ...code });
    return { exercise, result, explanation };
  }

  async #ask(question: string[], files: Files): Promise<string[]> {
    const { exitCode, output } = await run(this.#program, ["tutor", ...question], new Disk(files));
    if (exitCode !== 0) throw new Error(`The tutor failed: ${output}`);
    return output.split("\0").slice(0, -1);
  }
}
