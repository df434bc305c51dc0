import { answerWith } from "./calls.ts";
import { type Outcome, runChecks } from "./checks.ts";

export interface Trial {
  program: WebAssembly.Module;
  tag: string;
}

answerWith<Trial, Outcome, never>(({ program, tag }) => runChecks(program, tag));
