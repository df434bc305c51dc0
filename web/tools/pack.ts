// Writes build/web/live/exercises: a lesson for each chapter, and the packs that its page compiles
// with. The compiler's pack is slow to make, so it is kept in build/wasm until its inputs change.
// Chapters' numbers, if given, narrow it.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { Clang, compileFlags } from "../exercises/clang.ts";
import {
  type Exercise,
  growingExercise,
  type Lesson,
  type Pack,
  type Source,
} from "../exercises/lesson.ts";
import { type Bytes, Disk } from "../exercises/program.ts";
import { Tutor } from "../exercises/tutor.ts";
import { live, root, wasmBuild } from "./folders.ts";
import { type Growth, growthIn } from "./growth.ts";

type Contents = Record<string, Bytes>;

/** Written by cmake/WebExercises.cmake. */
interface Kit extends Record<"runner" | "scene" | "libraries" | "linkFlags", string[]> {
  /** For each of the lesson's sources. */
  sources: Record<"checks" | "standIn", string[]>[];
}

const out = join(live, "exercises");
const read = (...path: string[]): Bytes => fs.readFileSync(join(...path));
const readText = (...path: string[]): string => fs.readFileSync(join(...path), "utf8");

function filesIn(folder: string, patterns: string[], prefix = ""): Contents {
  const paths = fs.globSync(patterns, { cwd: folder }).sort();
  const files = paths.filter((path) => fs.statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [prefix + path, read(folder, path)]));
}

const nameOnDisk = (file: string): string => `link/${relative(wasmBuild, file)}`;

function linkerInputs(files: string[]): Contents {
  return Object.fromEntries(files.map((file) => [nameOnDisk(file), read(file)]));
}

// Gzipped here, because a plain file server compresses nothing.
const zipped = (contents: Contents) => zipSync(contents, { level: 0, mtime: "2000-01-01T12:00" });
const packed = (contents: Contents): Bytes => gzipSync(zipped(contents));
const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

function publish(name: string, bytes: Bytes): Pack {
  const file = `${name}-${digest(bytes)}.pack`;
  fs.writeFileSync(join(out, file), bytes);
  return { name, file, size: bytes.length };
}

async function compilerPack(): Promise<Bytes> {
  const headers = [
    "include/{c++,wasm32-wasip1}/**",
    "include/{std*,__std*,*float*,limits,inttypes}.h",
  ];
  const libraries = ["lib/*/{crt1-command.o,libc.a,libc++.a,libc++abi.a,libclang_rt.builtins.a}"];
  const contents: Contents = {
    "llvm.wasm": read(root, "web/node_modules/@yowasp/clang/gen/llvm.core.wasm"),
    "flags.txt": Buffer.from(compileFlags.join("\n")),
    ...filesIn(join(wasmBuild, "sysroot"), [...headers, ...libraries], "usr/"),
    ...filesIn(wasmBuild, ["include/{glm,fmt}/**"]),
    ...filesIn(join(root, "tools/page"), ["standard_headers.hpp"]),
  };
  const kept = join(wasmBuild, "compiler", digest(zipped(contents)));
  if (fs.existsSync(kept)) return read(kept);

  console.error("Precompiling the standard headers, and packing the compiler...");
  const clang = new Clang(await WebAssembly.compile(contents["llvm.wasm"]), new Disk(contents));
  const { product, messages } = await clang.precompile("standard_headers.hpp");
  if (!product) throw new Error(messages);
  fs.rmSync(join(kept, ".."), { recursive: true, force: true });
  fs.mkdirSync(join(kept, ".."));
  fs.writeFileSync(`${kept}.part`, packed({ ...contents, "standard.pch": product }));
  fs.renameSync(`${kept}.part`, kept);
  return read(kept);
}

async function exercisesOf(chapter: string, starter: string, tutor: Tutor): Promise<Exercise[]> {
  const hints = readText(root, "chapters", chapter, "hints.md");
  const exercises = [];
  for (const name of await tutor.exercisesIn(starter)) {
    const solution = execFileSync("./book", ["solution", chapter, name], { cwd: root }).toString();
    exercises.push({
      name,
      tag: `[${name}]`,
      hints: await tutor.hintsIn(hints, name),
      solution: solution.trim(),
    });
  }
  return exercises;
}

type Written = Omit<Source, "checks" | "standIn">;

async function warmUpsOf(chapter: string, tutor: Tutor): Promise<Written> {
  const folder = join(root, "chapters", chapter);
  // Its opening comment is about files and commands that a page does not have.
  const starter = readText(folder, "starter.cpp").replace(/^(\/\/.*\n)+\n/, "");
  return {
    name: "exercise.cpp",
    starter,
    header: { name: "exercise.hpp", text: readText(folder, "exercise.hpp") },
    flags: [],
    exercises: await exercisesOf(chapter, starter, tutor),
  };
}

async function growingFileOf(chapter: string, growth: Growth, tutor: Tutor): Promise<Written> {
  const starter = growth.before;
  const header = /^#include "(.*)"/m.exec(growth.after ?? starter)![1];
  const stem = basename(growth.file, ".cpp");
  const exercises = [];
  if (growth.after) {
    exercises.push({
      name: growingExercise,
      tag: `[chapter${parseInt(chapter)}]`,
      hints: await tutor.hintsIn(readText(root, "chapters", chapter, "hints.md"), growingExercise),
      solution: growth.after.trim(),
    });
  }
  return {
    name: growth.file,
    starter,
    header: { name: basename(header), text: readText(root, "common", header) },
    // As in cmake/Chapters.cmake, its namespace is renamed.
    flags: [`-D${stem.slice("my_".length)}=${stem}`],
    exercises,
  };
}

// The checks get less memory than a figure: as much as they do on the desktop.
const onlyForChecks = ["--export=__stack_pointer", `--max-memory=${512 * 2 ** 20}`];

async function lessonOf(chapter: string, kit: Kit, shared: Pack[], tutor: Tutor): Promise<Lesson> {
  const growth = growthIn(chapter);
  const written = [await warmUpsOf(chapter, tutor)];
  if (growth) written.push(await growingFileOf(chapter, growth, tutor));

  const objects = [...kit.scene, ...kit.sources.flatMap((it) => [...it.checks, ...it.standIn])];
  const headers = filesIn(join(root, "chapters", chapter), ["**/*.hpp"]);
  const command = (first: string[]) => [
    ...[...first, ...kit.libraries].map(nameOnDisk),
    ...kit.linkFlags,
  ];
  return {
    chapter,
    sources: kit.sources.map(({ checks, standIn }, i) => ({
      ...written[i],
      checks: [...command([...checks, ...kit.runner]), ...onlyForChecks],
      standIn: standIn.map(nameOnDisk),
    })),
    headers: fs.globSync("{seamless,lessons}/**/*.hpp", { cwd: join(root, "common") }).sort(),
    packs: [...shared, publish(chapter, packed({ ...headers, ...linkerInputs(objects) }))],
    scene: command(kit.scene),
  };
}

fs.rmSync(out, { recursive: true, force: true });
fs.mkdirSync(out, { recursive: true });
fs.copyFileSync(join(wasmBuild, "tools/tutor.wasm"), join(out, "tutor.wasm"));

const tutor = new Tutor(await WebAssembly.compile(read(out, "tutor.wasm")));
const programs = fs.globSync("[0-9][0-9]_*/main.cpp", { cwd: join(root, "chapters") });
const wanted = process.argv.slice(2).map(Number);
const chapters = programs
  .map((program) => program.split("/")[0])
  .filter((name) => wanted.length === 0 || wanted.includes(parseInt(name)));
const kits = chapters.map((name) => JSON.parse(readText(wasmBuild, `kits/${name}.json`)) as Kit);
const book = {
  ...filesIn(root, ["common/{seamless,lessons,sim}/**/*.hpp"]),
  ...linkerInputs([...kits[0].runner, ...kits[0].libraries]),
};
const shared = [publish("compiler", await compilerPack()), publish("book", packed(book))];
for (const [i, chapter] of chapters.entries()) {
  const lesson = await lessonOf(chapter, kits[i], shared, tutor);
  fs.writeFileSync(join(out, `${chapter}.json`), JSON.stringify(lesson));
}
