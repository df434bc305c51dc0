// Marks each chapter in the contents with how many of its exercises pass.
import { element } from "./elements.ts";
import { growingChapters } from "./growing.ts";
import { ExerciseWork, GrowingWork, grownChapters } from "./work.ts";

/** Whether each exercise passes, in a chapter of which something has been checked. */
function standingIn(chapter: string, grown: string[]): boolean[] {
  const warmUps = Object.values(new ExerciseWork(chapter).results).map((it) => it === "passed");
  const growing = growingChapters[chapter];
  if (!growing?.grows) return warmUps;
  const isGrown = grown.includes(chapter);
  if (warmUps.length > 0) return [...warmUps, isGrown];
  if (!isGrown && !new GrowingWork(chapter, growing.file).hasResults) return [];
  return [...Array<boolean>(growing.warmUps).fill(false), isGrown];
}

export function markContents(): void {
  const grown = grownChapters();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("#mdbook-sidebar a[href]")) {
    const chapter = /chapters\/(\d\d_\w+)\/index\.html$/.exec(link.href)?.[1];
    if (!chapter) continue;
    link.querySelector(".exercises-passed")?.remove();
    const results = standingIn(chapter, grown);
    if (results.length === 0) continue;

    const passed = results.filter(Boolean).length;
    const title = `${passed} of ${results.length} exercises pass`;
    const isDone = passed === results.length;
    const className = isDone ? "exercises-passed done" : "exercises-passed";
    const mark = isDone ? "✓" : `${passed}/${results.length}`;
    link.append(element("span", { className, title, role: "img", ariaLabel: title }, mark));
  }
}
