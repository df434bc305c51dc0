// How a chapter's exercises tell its figures whose code to run, and what to show.

/**
 * The chapter's program with the reader's code in it, or why there is none. While it is "coming"
 * the figures wait. Otherwise they run the book's code, and say so unless the text is a "starter".
 */
export type Driver = WebAssembly.Module | "coming" | "unchecked" | "broken" | "starter";

/** `exceptions` are sentences for a figure to add, when it says that the reader's code is running. */
export function drive(chapter: string, program: Driver, exceptions = ""): void {
  const detail = { chapter, program, exceptions };
  document.dispatchEvent(new CustomEvent("seamless:program", { detail }));
}

export function onDriver(listener: (chapter: string, driver: Driver, exceptions: string) => void) {
  document.addEventListener("seamless:program", (event) => {
    const { detail } = event as CustomEvent<{
      chapter: string;
      program: Driver;
      exceptions: string;
    }>;
    listener(detail.chapter, detail.program, detail.exceptions);
  });
}

/** Shows the run that a check has judged. */
export function watchTrial(chapter: string, trial: string): void {
  document.dispatchEvent(new CustomEvent("seamless:trial", { detail: { chapter, trial } }));
}

export function onTrial(listener: (chapter: string, trial: string) => void): void {
  document.addEventListener("seamless:trial", (event) => {
    const { detail } = event as CustomEvent<{ chapter: string; trial: string }>;
    listener(detail.chapter, detail.trial);
  });
}
