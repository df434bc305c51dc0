// Drives a chapter's exercises as a reader would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import type { Lesson } from "../exercises/lesson.ts";
import { root } from "../tools/folders.ts";
import type { Book } from "./browser.ts";

export const source = (path: string) => readFileSync(join(root, path), "utf8");

export const lessonOf = (chapter: string) =>
  JSON.parse(source(`build/web/live/exercises/${chapter}.json`)) as Lesson;

export const starterOf = (chapter: string) => lessonOf(chapter).starter;

/** The book's answers, as the page shows them. */
export function answersTo(chapter: string): string {
  const answers = lessonOf(chapter).exercises.map(({ solution }) => `${solution}\n`);
  return `#include "exercise.hpp"\nnamespace exercise {\n${answers.join("")}}\n`;
}

export async function showExercises(page: Page): Promise<Page> {
  await page.bringToFront();
  await page.$eval(".exercises", (place) => place.scrollIntoView());
  await page.waitForSelector(".exercises .cm-content");
  return page;
}

export async function openExercises(
  book: Book,
  chapter: string,
  options?: Parameters<Book["open"]>[1],
) {
  return showExercises(await book.open(`chapters/${chapter}/index.html`, options));
}

export function textOf(page: Page, selector: string): Promise<string> {
  return page.$$eval(selector, (all) => all.map((each) => each.textContent).join("\n"));
}

export async function waitForText(page: Page, selector: string, part: string): Promise<void> {
  const isThere = (where: string, what: string) =>
    [...document.querySelectorAll(where)].some((each) => each.textContent?.includes(what));
  await page.waitForFunction(isThere, { polling: 50 }, selector, part);
}

export async function press(page: Page, selector: string): Promise<void> {
  await page.locator(`.exercises ${selector}`).click();
}

export async function pressWithControl(page: Page, key: "Home" | "Enter"): Promise<void> {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

export async function typeAtTop(page: Page, text: string): Promise<void> {
  await page.bringToFront();
  await page.focus(".exercises .cm-content");
  await pressWithControl(page, "Home");
  await page.keyboard.type(text);
}

/** Replaces the whole file, as typing in another tab would. */
export async function setCode(page: Page, chapter: string, code: string): Promise<void> {
  const store = (key: string, text: string) => {
    localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent("storage"));
  };
  await page.evaluate(store, `seamless:exercise:${chapter}`, code);
}

/** Waits for the check that is under way, and returns each exercise's result. */
export async function results(page: Page): Promise<string[]> {
  await page.waitForSelector('.exercises .verdicts[aria-busy="false"]');
  return (await textOf(page, ".exercises .result")).split("\n");
}

export async function check(page: Page, chapter: string, code: string): Promise<string[]> {
  await setCode(page, chapter, code);
  await press(page, ".check");
  return results(page);
}
