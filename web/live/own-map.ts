// A Tiled map of the reader's own, with its tilesets and pictures, dropped on a figure or chosen.
import { button, element } from "../exercises/elements.ts";
import { assetOf } from "./files.ts";
import type { Asset } from "./messages.ts";

const mostMegabytes = 50;

/** A tileset or a template may have the same ending as a map, in XML and in JSON. */
async function isMap(file: File): Promise<boolean> {
  if (/\.(tmx|tmj)$/i.test(file.name)) return true;
  return /\.(xml|json)$/i.test(file.name) && /<map\s|"tilesets"\s*:/.test(await file.text());
}

export class OwnMap {
  /** Hidden until the figure says that its stage is a map. */
  readonly opener: HTMLElement;
  /** Beside the book's, so that a copy of the book's map finds the book's tileset. */
  files: Record<string, Asset> = {};
  path?: string;
  readonly #onChange: (refusal?: string) => void;

  constructor(figure: HTMLElement, onChange: (refusal?: string) => void) {
    this.#onChange = onChange;
    const chooser = element("input", { type: "file", multiple: true, hidden: true });
    chooser.onchange = () => {
      void this.#take([...chooser.files!]);
      chooser.value = ""; // or the same files, saved again, would be no change
    };
    const open = button("Open a map…", "", () => chooser.click());
    open.title = "Choose a Tiled map with its tilesets and pictures, or drop them on the scene.";
    this.opener = element("div", { className: "live-open-map", hidden: true }, open, chooser);

    figure.ondragover = figure.ondrop = (event) => {
      if (this.opener.hidden || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void this.#take([...event.dataTransfer.files]);
    };
  }

  forget(): void {
    this.files = {};
    this.path = undefined;
    this.#onChange();
  }

  /** They join those that came before, since a map's files are often in several folders. */
  async #take(files: File[]): Promise<void> {
    if (files.reduce((sum, { size }) => sum + size, 0) > mostMegabytes * 2 ** 20) {
      return this.#onChange(`Those files are too large. A page takes ${mostMegabytes} MB at once.`);
    }
    for (const file of files) {
      const asset = await assetOf(file).catch(() => undefined);
      if (!asset) return this.#onChange(`${file.name} cannot be read. Give files, not a folder.`);
      this.files[`stages/${file.name}`] = asset;
      if (await isMap(file)) this.path = `stages/${file.name}`;
    }
    this.#onChange(this.path ? undefined : "Now give the map itself: a .tmx, .tmj or .json file.");
  }
}
