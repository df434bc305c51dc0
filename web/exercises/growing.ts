// What every page knows of the chapters that have a growing file, without fetching their lessons.
import type { GrowingChapter } from "./lesson.ts";

/** tools/bundle.ts defines it. */
declare const GROWING_CHAPTERS: Record<string, GrowingChapter | undefined>;

/** By the names of their folders. */
export const growingChapters = GROWING_CHAPTERS;

export const growingFiles = [...new Set(Object.values(growingChapters).map((it) => it!.file))];
