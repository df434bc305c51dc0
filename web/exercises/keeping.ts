// The controls that keep work safe: the archive, and earlier versions.
import { loadArchive } from "./archive.ts";
import { button, element } from "./elements.ts";
import { onAnyChange } from "./store.ts";
import { saveArchive } from "./warnings.ts";
import { GrowingWork, type Work } from "./work.ts";

const startAgain = { label: "Start again", done: "This is the starter again." };
const catchUp = {
  label: "Catch up",
  done: "This is the book's file, as it is before this chapter.",
};

function earlierVersions(work: Work): HTMLElement {
  const list = element("details", { className: "versions" });
  let count = -1;
  const draw = () => {
    const backups = work.backups.reverse();
    if (backups.length === count) return;
    count = backups.length;
    list.hidden = count === 0;
    const rows = backups.map(({ made, text }) =>
      element(
        "details",
        {},
        element("summary", {}, `Put aside ${made.toLocaleString()}`),
        element("div", { className: "explanation" }, text),
        button("Restore this version", "restore", () => work.replace(text)),
      ),
    );
    list.replaceChildren(element("summary", {}, `Earlier versions (${count})`), ...rows);
  };
  draw();
  onAnyChange(draw);
  return list;
}

export function keeping(work: Work, starter: string): HTMLElement {
  const news = element("div", { className: "news", role: "status" });
  const chooser = element("input", { type: "file", accept: ".zip", hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    news.textContent = await loadArchive(file).catch(
      (error: Error) => `${file.name} was not loaded: ${error.message}. Nothing has changed.`,
    );
    chooser.value = "";
  };
  const { label, done } = work instanceof GrowingWork ? catchUp : startAgain;
  const reset = () => {
    const isChanged = (work.text ?? starter) !== starter;
    if (isChanged) work.replace(starter);
    news.textContent = isChanged ? `${done} Your code is under “Earlier versions”.` : done;
  };
  return element(
    "div",
    { className: "keeping" },
    element(
      "div",
      { className: "bar" },
      element(
        "span",
        {},
        "Your work is kept in this browser only. An archive holds every chapter's.",
      ),
      button("Save archive", "save", saveArchive),
      button("Load archive", "load", () => chooser.click()),
      button(label, "reset", reset),
    ),
    chooser,
    news,
    earlierVersions(work),
  );
}
