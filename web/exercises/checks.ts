// Runs one exercise's checks, and describes their ending as a desktop would.
import { Disk, run } from "./program.ts";

export interface Outcome {
  exitCode: number;
  report: string;
  printed: string;
}

/** check_exit::out_of_time, in tests/exercises/runner/check_exit.hpp. */
export const outOfTime = 4;
const aborted = 128 + 6;
const badAddress = 128 + 11;

// The exports are those of tools/page/limits.cpp.
function afterTrap(trap: unknown, exports: WebAssembly.Exports): number {
  // Endless recursion leaves no stack to report with. The far end of it is no longer needed.
  (exports.__stack_pointer as WebAssembly.Global).value = 128 * 1024;
  const reason = (exports.reason_for_stop as () => number)();
  try {
    (exports.report_running_check as () => void)();
  } catch {
    // The crash came before any check, or spoilt what the report needs. The verdict stands.
  }
  return reason || (/unreachable/i.test(String(trap)) ? aborted : badAddress);
}

export async function runChecks(program: WebAssembly.Module, tag: string): Promise<Outcome> {
  const disk = new Disk();
  const words = ["check", "--out", "report", tag];
  // If the reader's code calls exit, there must be no report, though Catch2 then goes on to write one.
  let report: string | undefined;
  const takeReport = () => (report ??= new TextDecoder().decode(disk.take("report")));
  const ending = await run(program, words, disk, { onTrap: afterTrap, onExit: takeReport });
  return { exitCode: ending.exitCode, report: takeReport(), printed: ending.output };
}
