// A page of figures made to order, with the book's own style and scripts, and ways to watch them.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ElementHandle, Page } from "puppeteer-core";
import { root, site } from "../tools/folders.ts";
import { type Book, isFirefox } from "./browser.ts";

export const chapters = readdirSync(join(root, "chapters")).filter((name) => /^\d\d_/.test(name));

/** For a test that needs WebGL, or to pretend to be another device. Headless Firefox can do neither. */
export const chromiumOnly = { skip: isFirefox };

export const phone = { width: 390, height: 800, hasTouch: true, isMobile: true };

export type Figure = ElementHandle<HTMLElement>;

/** By the names that follow "data-". */
export type Settings = { chapter: string } & Record<string, string>;

function markupOf(settings: Settings): string {
  const attributes = Object.entries(settings).map(([name, value]) => `data-${name}='${value}'`);
  const poster = `<img alt="" src="chapters/${settings.chapter}/figures/screenshot.png">`;
  return `<figure class="live" ${attributes.join(" ")}>${poster}</figure>`;
}

/** The figures stand one under another, at the top of a page that scrolls far beyond them. */
export async function openFigures(
  book: Book,
  all: Settings[],
  options?: Parameters<Book["open"]>[1],
): Promise<{ page: Page; figures: Figure[] }> {
  const name = `figures-${process.pid}.html`;
  writeFileSync(
    join(site, name),
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
     <link rel="stylesheet" href="colours.css"><link rel="stylesheet" href="live/live.css">
     <script type="module" src="live/live.js"></script>
     <style>html { color-scheme: var(--color-scheme) } figure { margin: 0 0 20px }</style>
     <main style="max-width: 890px; margin: 0 auto 3000px">${all.map(markupOf).join("")}</main>`,
  );
  try {
    const page = await book.open(name, options);
    return { page, figures: await page.$$("figure") };
  } finally {
    rmSync(join(site, name));
  }
}

/** Waits until `isSo` is true of the figure. It runs in the page. */
export async function until<Given>(
  figure: Figure,
  isSo: (figure: HTMLElement, given: Given) => unknown,
  given?: Given,
): Promise<void> {
  await figure.frame.waitForFunction(
    isSo as () => unknown,
    { polling: 50 },
    ...([figure, given] as unknown as []),
  );
}

/** Scrolls to it, and returns "running", "ready" or "failed". */
export async function started(figure: Figure): Promise<string> {
  await figure.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await until(figure, ({ dataset }) => dataset.state && dataset.state !== "waiting");
  return figure.evaluate(({ dataset }) => dataset.state!);
}

export function stepOf(figure: Figure): Promise<number> {
  return figure.evaluate(({ dataset }) => Number(dataset.step));
}

export async function moves(figure: Figure): Promise<void> {
  await until(figure, ({ dataset }, step) => Number(dataset.step) !== step, await stepOf(figure));
}

export function textOf(figure: Figure, selector: string): Promise<string> {
  return figure.$eval(selector, (part) => (part as HTMLElement).innerText);
}

export function says(figure: Figure, selector: string, words: string): Promise<void> {
  return until(
    figure,
    (it, [where, what]) => it.querySelector<HTMLElement>(where)?.innerText.includes(what),
    [selector, words],
  );
}

export async function middleOf(figure: Figure, selector = "canvas"): Promise<[number, number]> {
  const { x, y, width, height } = (await (await figure.$(selector))!.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

export async function press(figure: Figure, selector: string): Promise<void> {
  await (await figure.$(selector))!.click();
}

/** How many colours the picture has, to the nearest sixteenth, and a sum that changes with it. */
export function pictureOf(figure: Figure): Promise<{ colours: number; sum: number }> {
  return figure.$eval("canvas", (canvas) => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
    pen.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return {
      colours: new Set(pixels.map((pixel) => pixel & 0xf0f0f0)).size,
      sum: pixels.reduce((sum, pixel) => (31 * sum + pixel) % 1_000_000_007),
    };
  });
}

/** Lets that many of the page's frames go by: for showing that something does not happen. */
export async function framesPass(page: Page, count = 20): Promise<void> {
  await page.evaluate(async (frames) => {
    while (frames-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** All but the browser's first tab, so that no figure goes on running behind the next test. */
export async function closePages(book: Book): Promise<void> {
  for (const page of (await book.browser.pages()).slice(1)) await page.close();
}
