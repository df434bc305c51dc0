// Every chapter's answers go through its packs, as a reader's would. Waking the compiler is most of
// what a page's first check costs, so this uses the page's code in Node.js, and wakes it once.
import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { suite, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { runChecks } from "../exercises/checks.ts";
import { type Built, Clang, objectNameOf } from "../exercises/clang.ts";
import type { Pack, Source } from "../exercises/lesson.ts";
import { type Bytes, Disk } from "../exercises/program.ts";
import { Tutor } from "../exercises/tutor.ts";
import { live } from "../tools/folders.ts";
import { growthIn } from "../tools/growth.ts";
import { isFirefox } from "./browser.ts";
import { assertSameNumbers, runOnDesktop, stages } from "./desktop.ts";
import { chapters } from "./figures.ts";
import { runChapter } from "./headless.ts";
import { answersTo, lessonOf, source as textOfFile } from "./workbench.ts";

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

    /** Compiles a text, and has it judged on each of the source's exercises. */
    async function judge(clang: Clang, source: Source, text: string) {
      const object = productOf(await clang.compile(source, text));
      const linked = await clang.link({ [objectNameOf(source)]: object }, source.checks);
      const checks = await WebAssembly.compile(productOf(linked));
      const verdicts = [];
      for (const { name, tag } of source.exercises) {
        const outcome = await runChecks(checks, tag);
        verdicts.push(await tutor.onOutcome(source.name, name, outcome, { object }));
      }
      return { object, verdicts };
    }

    async function passes(clang: Clang, source: Source, text: string): Promise<Bytes> {
      const { object, verdicts } = await judge(clang, source, text);
      for (const { exercise, result, explanation } of verdicts) {
        assert.equal(result, "passed", `${exercise}: ${explanation}`);
      }
      return object;
    }

    for (const chapter of chapters) {
      test(chapter, async () => {
        const { sources, scene } = lessonOf(chapter);
        const clang = clangFor(chapter);
        const objects: Record<string, Bytes> = {};
        for (const [i, source] of sources.entries()) {
          const text = i === 0 ? answersTo(chapter) : source.exercises.at(0)?.solution;
          objects[objectNameOf(source)] = await passes(clang, source, text ?? source.starter);
        }
        const program = await WebAssembly.compile(productOf(await clang.link(objects, scene)));
        const { flags, output } = runOnDesktop(chapter);
        assertSameNumbers(await runChapter(program, flags, stages), output);
      });
    }

    for (const chapter of chapters.filter((each) => growthIn(each)?.after)) {
      test(`${chapter}: the file that it opens on fails, and format 2's answers pass`, async () => {
        const { sources, headers } = lessonOf(chapter);
        const [warmUps, growing] = sources;
        const clang = clangFor(chapter);
        const { verdicts } = await judge(clang, growing, growing.starter);
        assert.match(verdicts[0].result, /^(failed|not written yet)$/);
        const stored = textOfFile(`tests/stored/format_2/answers/ch${chapter.slice(0, 2)}.cpp`);
        await passes(clang, warmUps, await tutor.migrated(stored, headers));
      });
    }

    test("no hint, answer or opening text has a command in it", () => {
      for (const { starter, header, exercises } of chapters.flatMap((it) => lessonOf(it).sources)) {
        assert.doesNotMatch(JSON.stringify([starter, header, exercises]), /\.\/book \w/);
      }
    });

    test("a file may rely on the standard headers, or use their names for its own", async () => {
      const [source] = lessonOf("03_reversal").sources;
      const { starter } = source;
      const clang = clangFor("03_reversal");
      productOf(await clang.compile(source, `${starter}\nstd::set<int> numbers;`));
      productOf(
        await clang.compile(source, `${starter}\nusing namespace std; int set; int* at = &set;`),
      );
    });
  },
);
