// How a chapter's exercises tell its figures whose code to run.

/**
 * The chapter's program with the reader's code in it, or why there is none. While it is "coming"
 * the figures wait. Otherwise they run the book's code, and say so unless the text is a "starter".
 */
export type Driver = WebAssembly.Module | "coming" | "unchecked" | "broken" | "starter";

export function drive(chapter: string, program: Driver): void {
  document.dispatchEvent(new CustomEvent("seamless:program", { detail: { chapter, program } }));
}

export function onDriver(listener: (chapter: string, driver: Driver) => void): void {
  document.addEventListener("seamless:program", (event) => {
    const { detail } = event as CustomEvent<{ chapter: string; program: Driver }>;
    listener(detail.chapter, detail.program);
  });
}
