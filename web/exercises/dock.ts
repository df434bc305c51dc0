// A growing file is written all through its chapter. So its bench can leave its place and stand
// over the foot of the window, while the text stays where the reader has it.
import type { Bench } from "./bench.ts";
import "./dock.css";
import { button, element } from "./elements.ts";

/** Hears Escape, and a phone's Back. Not every browser has it. */
declare const CloseWatcher: (new () => { onclose: () => void; destroy(): void }) | undefined;

/** The press's lines such as "In my_controller.cpp, replace drop:", with the name in each. */
function directionsFor(file: string): [Element, string][] {
  return [...document.querySelectorAll("main p")].flatMap((line) => {
    const names = [...line.querySelectorAll("code")].map((code) => code.textContent);
    const isDirection = names[0] === file && line.textContent.startsWith(`In ${file},`);
    return isDirection ? [[line, names[names.length - 1]]] : [];
  });
}

export function dock(panel: HTMLElement, bench: Bench): void {
  const file = bench.source.name;
  const place = element("div", { className: "dock-place" });
  let opener: HTMLElement | undefined;
  let watcher: { destroy(): void } | undefined;

  const close = () => {
    watcher?.destroy();
    panel.classList.remove("docked");
    place.style.height = "";
    opener?.focus({ preventScroll: true });
  };
  const open = (from: HTMLElement, definition?: string) => {
    opener = from;
    if (!panel.classList.contains("docked")) {
      place.style.height = `${place.offsetHeight}px`; // the page stays where it is
      panel.classList.add("docked");
      if (typeof CloseWatcher !== "undefined") {
        watcher = Object.assign(new CloseWatcher(), { onclose: close });
      }
    }
    // A listing is of no use under the panel.
    const isLow = panel.offsetTop > 0 && from.getBoundingClientRect().top > panel.offsetTop / 2;
    if (definition && isLow) from.scrollIntoView();
    bench.editor.visit(definition);
  };

  const launcher = button(file, "dock-opener", () => open(launcher));
  launcher.title = "Open your file, and keep your place in the text.";
  const taller = button("Taller", "dock-size", () => {
    taller.textContent = panel.classList.toggle("tall") ? "Shorter" : "Taller";
  });
  bench.title.append(taller, button("Back to the text", "dock-closer", close));
  panel.replaceWith(place);
  place.append(panel);
  panel.append(launcher);

  for (const [line, definition] of directionsFor(file)) {
    const jump = button("Go there", "dock-jump", () => open(jump, definition));
    jump.title = `Open ${file} at ${definition}.`;
    line.append(" ", jump);
  }
}
