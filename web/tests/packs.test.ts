// Every chapter's answers go through its packs, as a reader's would. Waking the compiler is most of
// what a page's first check costs, so this uses the page's code in Node.js, and wakes it once.
import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { suite, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { runChecks } from "../exercises/checks.ts";
import { type Built, Clang } from "../exercises/clang.ts";
import type { Pack } from "../exercises/lesson.ts";
import { type Bytes, Disk } from "../exercises/program.ts";
import { Tutor } from "../exercises/tutor.ts";
import { live } from "../tools/folders.ts";
import { isFirefox } from "./browser.ts";
import { assertSameNumbers, runOnDesktop, stages } from "./desktop.ts";
import { chapters } from "./figures.ts";
import { runChapter } from "./headless.ts";
import { answersTo, lessonOf } from "./workbench.ts";

const read = (file: string) => readFileSync(join(live, "exercises", file));
const filesOf = ({ file }: Pack) => unzipSync(gunzipSync(read(file))) as Record<string, Bytes>;

function productOf({ product, messages }: Built): Bytes {
  assert.ok(product, messages);
  return product;
}

suite(
  "the answers pass, and drive the chapter as on the desktop",
  { skip: isFirefox },
  async () => {
    const { "llvm.wasm": compiler, ...system } = filesOf(lessonOf(chapters[0]).packs[0]);
    const llvm = await WebAssembly.compile(compiler);
    const tutor = new Tutor(await WebAssembly.compile(read("tutor.wasm")));

    function clangFor(chapter: string): Clang {
      const disk = new Disk(system);
      for (const pack of lessonOf(chapter).packs.slice(1)) disk.write(filesOf(pack));
      return new Clang(llvm, disk);
    }

    for (const chapter of chapters) {
      test(chapter, async () => {
        const { exercises, link } = lessonOf(chapter);
        const clang = clangFor(chapter);
        const object = productOf(await clang.compile(answersTo(chapter)));
        const linked = async (inputs: string[]) =>
          WebAssembly.compile(productOf(await clang.link(object, inputs)));

        const checks = await linked(link.checks);
        for (const { name } of exercises) {
          const { result, explanation } = await tutor.onOutcome(
            name,
            await runChecks(checks, name),
            { object },
          );
          assert.equal(result, "passed", `${name}: ${explanation}`);
        }
        const { flags, output } = runOnDesktop(chapter);
        assertSameNumbers(await runChapter(await linked(link.scene), flags, stages), output);
      });
    }

    test("a file may rely on the standard headers, or use their names for its own", async () => {
      const { starter } = lessonOf("03_reversal");
      const clang = clangFor("03_reversal");
      productOf(await clang.compile(`${starter}\nstd::set<int> numbers;`));
      productOf(await clang.compile(`${starter}\nusing namespace std; int set; int* at = &set;`));
    });
  },
);
