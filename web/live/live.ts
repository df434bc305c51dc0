// Brings each <figure class="live"> to life. docs/publishing.md says how the press writes one.
import { onDriver } from "../exercises/driver.ts";
import { element } from "../exercises/elements.ts";
import { hasModernWasm, tooOld } from "../exercises/too-old.ts";
import { Figure } from "./figure.ts";
import "./live.css";

const places = [...document.querySelectorAll<HTMLElement>("figure.live")];

if (hasModernWasm() && "OffscreenCanvas" in window) {
  const figures = places.map((place) => new Figure(place));
  onDriver((chapter, driver) => {
    for (const figure of figures) if (figure.chapter === chapter) figure.use(driver);
  });
} else {
  for (const place of places) {
    const notice = element("div", { className: "live-too-old" }, tooOld("play the figure"));
    place.insertBefore(notice, place.querySelector("figcaption"));
  }
}
