// A Tiled map of the reader's own, dropped on chapter 21's figure or chosen in its full panel.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { root } from "../tools/folders.ts";
import { openBook } from "./browser.ts";
import {
  closePages,
  type Figure,
  framesPass,
  openFigures,
  pictureOf,
  press,
  says,
  started,
  textOf,
  until,
} from "./figures.ts";

const book = await openBook();
after(() => book.close());
afterEach(() => closePages(book));

const tileset = JSON.stringify({
  type: "tileset",
  name: "tiles",
  tilewidth: 16,
  tileheight: 16,
  image: "../pictures/sheet.png",
});
const sheet = readFileSync(join(root, "stages/platformer.png"));
const floor = [...Array<number>(12).fill(0), 1, 1, 1, 1];

function mapWith(layer: object): string {
  return JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    width: 4,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, source: "../../tilesets/my tiles.json" }],
    layers: [
      { type: "tilelayer", name: "My floor", width: 4, height: 4, ...layer },
      { type: "objectgroup", objects: [{ id: 1, type: "Player", point: true, x: 32, y: 24 }] },
    ],
  });
}

function packedMap(compression: string, pack: (bytes: Uint8Array) => Buffer, tiles = floor) {
  const data = pack(new Uint8Array(Uint32Array.from(tiles).buffer)).toString("base64");
  return mapWith({ encoding: "base64", compression, data });
}

async function openPlatformer(): Promise<Figure> {
  const settings = { chapter: "21_platformer", controls: "readouts" };
  const [figure] = (await openFigures(book, [settings])).figures;
  await started(figure);
  return figure;
}

function drop(figure: Figure, files: Record<string, string | Buffer>): Promise<unknown> {
  return figure.$eval(
    "canvas",
    (canvas, all) => {
      const given = all.map(([name, bytes]) => new File([Uint8Array.from(bytes)], name));
      const dataTransfer = { types: ["Files"], files: given };
      canvas.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
    },
    Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]] as const),
  );
}

const reaches = (figure: Figure, state: string) =>
  until(figure, ({ dataset }, wanted) => dataset.state === wanted, state);

test("a map's files may come one at a time, and the book's map comes back", async () => {
  const figure = await openPlatformer();
  await drop(figure, { "level.json": mapWith({ data: floor }) });
  await reaches(figure, "failed");
  assert.match(await textOf(figure, ".live-notice"), /level\.json.*my tiles\.json/);

  await drop(figure, { "my tiles.json": tileset });
  await says(figure, ".live-notice", "Your map is running");
  assert.match(await textOf(figure, ".live-notice"), /sheet\.png/);
  await says(figure, ".live-readouts", "My floor");
  const bare = await pictureOf(figure);

  await drop(figure, { "sheet.png": sheet });
  await until(figure, (it) => !it.querySelector(".live-notice")!.textContent.includes("sheet"));
  // The notice goes before the new program has drawn anything.
  const isBare = async () => (await pictureOf(figure)).colours === bare.colours;
  for (let waits = 0; waits < 50 && (await isBare()); ++waits)
    await framesPass(figure.frame.page());
  assert.equal(await isBare(), false);
  await reaches(figure, "running");

  await press(figure, ".live-notice > button");
  await says(figure, ".live-news", "Demonstration");
});

test("zlib and gzip are unpacked, and what cannot be is refused", async () => {
  const figure = await openPlatformer();
  for (const [map, words] of [
    [packedMap("zlib", deflateSync), "Your map is running"],
    [packedMap("zlib", deflateSync, [...floor, 1]), "damaged"],
    [packedMap("gzip", gzipSync), "Your map is running"],
    [packedMap("zstd", gzipSync), "cannot unpack Zstandard"],
    [packedMap("gzip", (bytes) => gzipSync(bytes).subarray(0, 20)), "damaged"],
  ]) {
    await drop(figure, { "level.tmj": map, "my tiles.json": tileset, "sheet.png": sheet });
    await says(figure, ".live-notice", words);
  }
});

test("a copy of the book's map, chosen in the full panel, finds the book's tileset", async () => {
  const figure = await openPlatformer();
  await press(figure, ".live-opener");
  await (await figure.$("input[type=file]"))!.uploadFile(join(root, "stages/platformer.tmx"));
  await says(figure, ".live-notice", "Your map is running");
  assert.equal((await textOf(figure, ".live-notice > span")).trim(), "Your map is running.");
  await figure.waitForSelector(".live-demo[hidden]");
});
