// The files that a reader builds up over several chapters.
import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import type { BrowserContext, Page } from "puppeteer-core";
import { root } from "../tools/folders.ts";
import { isFirefox, openBook } from "./browser.ts";
import * as figures from "./figures.ts";
import * as bench from "./workbench.ts";

const { growing, warmUps } = bench;
const book = await openBook({ reducesMotion: true });
after(() => book.close());

const readersFigure = 'main > figure.live:not([data-flags*="reference"], [data-flags*="hurry"])';
const fileIn = (chapter: string) => bench.lessonOf(chapter).sources[1];
const press = (page: Page, selector: string) => page.locator(`${growing} ${selector}`).click();
const shows = (page: Page, part: string) => bench.waitForText(page, `${growing} .cm-content`, part);
const versions = (page: Page) => bench.textOf(page, `${growing} .versions .explanation`);
const stored = (page: Page, file: string) =>
  page.evaluate((key) => localStorage.getItem(key), `seamless:file:${file}`);
const markOn = (page: Page, chapter: string) =>
  bench.textOf(page, `a[href*="${chapter}"] .exercises-passed`);

async function openDocked(chapter: string, context?: BrowserContext): Promise<Page> {
  const page = await book.open(`chapters/${chapter}/index.html`, { context });
  await press(page, ".dock-opener");
  return page;
}

async function typeAtTop(page: Page, text: string): Promise<void> {
  await page.bringToFront();
  await page.focus(`${growing} .cm-content`);
  await bench.pressWithControl(page, "Home");
  await page.keyboard.type(text);
}

describe("keeping a growing file", () => {
  const [early, late] = ["12_seamless", "14_slopes"];
  const file = "my_controller.cpp";
  let context: BrowserContext;
  beforeEach(async () => (context = await book.browser.createBrowserContext()));
  afterEach(() => context.close());

  test("a chapter opens on the book's file before it, and then all share the reader's", async () => {
    const [first, second] = [await openDocked(early, context), await openDocked(late, context)];
    await typeAtTop(second, "// late\n");
    assert.equal(
      await stored(second, file),
      `// late\n${fileIn("13_fast").exercises[0].solution}\n`,
    );
    await typeAtTop(first, "// early");
    await shows(second, "// early// late");
    assert.equal(await versions(first), "");
    await shows(await openDocked(early, context), "// early// late");
  });

  test("a tab that slept through another's typing puts it aside", async () => {
    const page = await openDocked(late, context);
    await page.evaluate((key) => localStorage.setItem(key, "// unseen"), `seamless:file:${file}`);
    await typeAtTop(page, "// late");
    assert.equal(await versions(page), "// unseen");
  });

  test("catching up gives the book's file, and can be undone", async () => {
    const page = await openDocked(late, context);
    await bench.setFile(page, file, "// mine");
    await press(page, ".reset");
    assert.equal(await stored(page, file), fileIn(late).starter);
    for (const part of [".versions > summary", ".versions details summary", ".restore"]) {
      await press(page, part);
    }
    assert.equal(await stored(page, file), "// mine");
  });

  test("an archive brings both files, their earlier versions and the chapters done", async () => {
    const texts = {
      "chapters/my_controller.cpp": "// 3D",
      "chapters/my_platformer.backup-1.cpp": "// first try",
      "chapters/my_platformer.cpp": "// 2D",
      [`chapters/${early}/results.json`]: '{"controller":"passed"}',
    };
    const entries = Object.entries(texts).map(([path, text]) => [path, strToU8(text)] as const);
    const page = await bench.openExercises(book, late, { context });
    await bench.setFile(page, file, "// here");
    const news = await bench.loadArchive(page, zipSync(Object.fromEntries(entries)));
    assert.match(news, /^Loaded my_controller.cpp and my_platformer.cpp\./);
    await shows(page, "// 3D");
    assert.match(await markOn(page, early), /^1\/\d$/);
    assert.deepEqual(bench.textsIn(await bench.saveArchive(page)), {
      ...texts,
      "chapters/my_controller.backup-1.cpp": "// here",
    });
  });

  for (const [device, width, height] of [
    ["a desktop", 1280, 900],
    ["a phone", 390, 800],
  ] as const) {
    test(`on ${device}, the editor opens at a listing's definition, and the text stays put`, async () => {
      const prepare = (page: Page) => page.setViewport({ width, height });
      const page = await book.open(`chapters/${late}/index.html`, { context, prepare });
      const jump = (await page.waitForSelector(".dock-jump"))!;
      await jump.evaluate((it) => it.closest("details")?.setAttribute("open", ""));
      await jump.evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 150));
      await figures.framesPass(page);
      const top = () => jump.evaluate((it) => Math.round(it.getBoundingClientRect().top));
      const place = await top();
      const name = await jump.evaluate((it) => /at (\w+)\.$/.exec((it as HTMLElement).title)![1]);

      await jump.click();
      await page.keyboard.type("/**/");
      assert.match(
        (await stored(page, file))!,
        new RegExp(`^/\\*\\*/(//.*\\n)*\\w.* ${name}\\b`, "m"),
      );
      for (const part of [".cm-activeLine", ".check", ".dock-closer"]) {
        assert.ok(await (await page.$(`${growing} ${part}`))!.isIntersectingViewport(), part);
      }
      await press(page, ".dock-closer");
      assert.equal(await top(), place);
      assert.ok(await jump.evaluate((it) => it === document.activeElement));
    });
  }
});

// Headless Firefox has no WebGL, so this is mostly about the flat file.
describe("checking a growing file", () => {
  const chapter = "05_sweep";
  const { name: file, starter, exercises } = fileIn(chapter);
  const { solution } = exercises[0];
  const count = bench.lessonOf(chapter).sources[0].exercises.length;
  let page: Page;
  before(async () => (page = await openDocked(chapter)));

  async function check(tab: Page, name: string, code: string): Promise<string> {
    await bench.setFile(tab, name, code);
    await press(tab, ".check");
    return (await bench.results(tab, growing))[0];
  }
  const isLinked = (tab: Page) => bench.waitForText(tab, `${growing} .status`, "now run your code");

  async function watch(): Promise<figures.Figure> {
    await press(page, ".watch");
    const figure = (await page.$("figure.live-trial"))!;
    await figures.until(figure, ({ dataset }) => dataset.state === "ready");
    await figures.says(figure, ".live-whose", "Your code is running");
    return figure;
  }

  test("the last chapter's file fails, and a button shows that run", async () => {
    await press(page, ".check");
    assert.deepEqual(await bench.results(page, growing), ["failed"]);
    assert.equal(await stored(page, file), starter);
    assert.equal(await markOn(page, chapter), `0/${count + 1}`);
    assert.doesNotMatch(await bench.textOf(page, ".verdicts"), /\.\/book|To watch it/);

    const figure = await watch();
    const trial = await figure.$eval('[data-control="trial"] select', (list) => list.value);
    assert.notEqual(trial, "none");
    assert.equal(await figure.evaluate((it) => it.dataset.flags), `--set trial=${trial}`);
    await figures.press(figure, ".live-play");
    const ends = async () => {
      await figures.says(figure, ".live-play", "Pause");
      await figures.says(figure, ".live-play", "Play");
      return figures.stepOf(figure);
    };
    const lastStep = await ends();
    await figures.press(figure, ".live-demo");
    assert.equal(await ends(), lastStep);
    await figures.press(figure, ".live-opener");
  });

  test("it is the reader's file that runs there", async () => {
    const head = /^void move_and_slide\([^)]*\) \{/m;
    const noisy = '$& if (dt > 0 && std::fopen("stages", "r")) throw std::runtime_error("mine");';
    assert.equal(await check(page, file, starter.replace(head, noisy)), "failed");
    await press(page, ".watch");
    const figure = (await page.$("figure.live-trial"))!;
    await figures.until(figure, ({ dataset }) => dataset.state !== "waiting");
    await figure.$eval(".live-play", (play) => (play as HTMLElement).click());
    await figures.says(figure, ".live-notice", "mine");
    await figures.press(figure, ".live-opener");
  });

  test("three hints come before the book's whole file", async () => {
    for (let i = 0; i < 3; ++i) await press(page, ".next-hint");
    assert.equal((await page.$$(`${growing} .hint`)).length, 3);
    const whole = execFileSync("./book", ["solution", chapter, "controller"], { cwd: root });
    assert.equal(
      await bench.textOf(page, `${growing} .solution .explanation`),
      String(whole).trim(),
    );
  });

  test("an error in one file leaves the other's verdicts alone, and its code running", async () => {
    const figure = (await page.$(readersFigure))!;
    await bench.setCode(page, chapter, "oops");
    assert.equal(await check(page, file, solution), "passed");
    await isLinked(page);
    assert.equal((await bench.results(page))[0], "compile error");
    await figures.started(figure);
    await figures.says(figure, ".live-whose", "running. exercise.cpp does not compile");

    await bench.setCode(page, chapter, bench.answersTo(chapter));
    assert.equal(await check(page, file, `oops ${solution}`), "compile error");
    assert.match(await bench.textOf(page, `${growing} .explanation`), /my_platformer.cpp:1:1/);
    assert.match(await bench.textOf(page, `${growing} .cm-lintRange-error`), /^oops$/m);
    await figures.says(figure, ".live-whose", "running. my_platformer.cpp does not compile");
    assert.deepEqual(await bench.results(page), Array(count).fill("passed"));
  });

  test("a figure that is there to show the book's code does not claim the reader's", async () => {
    const figure = (await page.$('main > figure.live[data-flags*="reference"]'))!;
    await figures.started(figure);
    assert.equal(await figures.textOf(figure, ".live-whose"), "");
  });

  test("only the file that has changed is compiled", async () => {
    const compiled = await page.evaluateHandle(() => {
      const names: string[] = [];
      Worker.prototype.postMessage = new Proxy(Reflect.get(Worker.prototype, "postMessage"), {
        apply(post, worker, given: [{ job?: string; source: { name: string } }]) {
          if (given[0].job === "compile") names.push(given[0].source.name);
          Reflect.apply(post, worker, given);
        },
      });
      return names;
    });
    assert.equal(await check(page, file, solution), "passed");
    await isLinked(page);
    assert.deepEqual(await compiled.jsonValue(), [file]);
  });

  test("a chapter stays done in the contents when the file changes, but its verdict goes", async () => {
    await typeAtTop(page, "// more\n");
    assert.equal(await bench.textOf(page, `${growing} .result`), "not checked");
    assert.equal(await markOn(page, chapter), "✓");
  });

  test("./book grade finds the file in an archive", { skip: isFirefox }, async () => {
    await press(page, ".dock-closer");
    const desk = mkdtempSync(join(tmpdir(), "seamless-"));
    writeFileSync(join(desk, "student.zip"), await bench.saveArchive(page));
    const grades = execFileSync("./book", ["grade", desk], { cwd: root, encoding: "utf8" });
    rmSync(desk, { recursive: true });
    assert.match(grades, /^student,5,controller,passed,/m);
  });

  test("format 2's storage of a chapter that now grows gets its verdicts", async () => {
    const names = bench.lessonOf("14_slopes").sources[0].exercises.map(({ name }) => name);
    const keys = {
      "seamless:exercise:14_slopes": bench.source("tests/stored/format_2/answers/ch14.cpp"),
      "seamless:results:14_slopes": JSON.stringify({ [names[0]]: "passed" }),
    };
    await page.evaluate((all) => void Object.assign(localStorage, all), keys);
    const tab = await bench.openExercises(book, "14_slopes");
    await bench.waitForText(tab, `${warmUps} .status`, "now run your code");
    assert.deepEqual(await bench.results(tab), Array(names.length).fill("passed"));
    assert.equal(await markOn(tab, "14_slopes"), `${names.length}/${names.length + 1}`);
    assert.equal(await stored(tab, "my_controller.cpp"), null);
    await tab.close();
  });

  test(
    "a chapter that only runs the file has it behind a switch",
    { skip: isFirefox },
    async () => {
      const tab = await bench.openExercises(book, "18_meshes");
      await press(tab, ".dock-opener");
      const head = /^void move_and_slide\([^)]*\) \{/m;
      const crash = "$& if (static int steps = 0; ++steps > 60) __builtin_trap();";
      await bench.setFile(
        tab,
        "my_controller.cpp",
        fileIn("18_meshes").starter.replace(head, crash),
      );
      await press(tab, ".check");
      await isLinked(tab);
      await press(tab, ".dock-closer");
      const figure = (await tab.$(readersFigure))!;
      await figures.started(figure);
      await figures.says(figure, ".live-whose", "only if it is switched on");
      await figures.press(figure, ".live-opener");
      await figures.press(figure, ".live-play");
      await figures.until(figure, ({ dataset }) => Number(dataset.step) > 70);
      await figures.press(figure, '[data-control="my_controller"] input');
      await figures.says(figure, ".live-notice", "crashed");
      await tab.close();
    },
  );
});
