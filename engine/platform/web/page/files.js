// The player's files, coming in and going out. None is sent anywhere.

import { program } from "./program.js";

const largestFile = 256 << 20;

/** Copies among the program's own files, which take up memory: the oldest go when there are many. */
export class Copies {
  static #leastKept = 6;
  static #budget = 32 << 20;
  /** @type {Map<string, number>} */
  #sizes = new Map();

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   * @param {number} together how many of the latest are all needed
   */
  add(path, bytes, together = 1) {
    this.remove(path);
    program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    program.FS.writeFile(path, bytes, { canOwn: true });
    this.#sizes.set(path, bytes.length);
    let total = [...this.#sizes.values()].reduce((sum, size) => sum + size);
    for (const [oldest, size] of this.#sizes) {
      if (total <= Copies.#budget || this.#sizes.size <= Math.max(together, Copies.#leastKept)) break;
      this.remove(oldest);
      total -= size;
    }
  }

  /** @param {string} path */
  remove(path) {
    if (this.#sizes.delete(path)) program.FS.unlink(path);
  }
}

const incoming = new Copies();
let filesTaken = 0;
/** @type {string[]} */
let chosen = [];

/**
 * Returns its path for the program, or nothing once the player has been told why not.
 * @param {File} file
 * @param {number} together how many files come with it, itself included
 */
async function takeIn(file, together) {
  const bytes = file.size > largestFile ? null : await file.arrayBuffer().catch(() => null);
  if (!bytes) {
    program.refuseFile(file.name, file.size > largestFile);
    return "";
  }
  const path = `/incoming/${String(++filesTaken)}/${file.name.replace(/^\.*$|\//g, "_")}`;
  incoming.add(path, new Uint8Array(bytes), together);
  return path;
}

/** @param {File[]} files */
async function takeInAll(files) {
  const paths = [];
  for (const file of files) paths.push(await takeIn(file, files.length));
  return paths.filter(Boolean);
}

/** @param {File[]} files */
export async function openFiles(files) {
  program.openFiles(await takeInAll(files));
}

const dialog = Object.assign(document.createElement("input"), { type: "file", hidden: true });

/**
 * @param {boolean} pictures
 * @param {boolean} several
 */
export function chooseFile(pictures, several) {
  // With this a phone offers its gallery and its camera.
  dialog.accept = pictures ? "image/*" : "";
  dialog.multiple = several;
  dialog.value = "";
  chosen = [];
  dialog.click();
}

export function takeChosenFile() {
  return chosen.shift() ?? "";
}

/** @param {File[]} files */
async function choose(files) {
  chosen = await takeInAll(files);
  program.redraw();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may first ask the player.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 600_000);
}

export function listenForFiles() {
  document.body.append(dialog);
  dialog.addEventListener("change", () => {
    if (dialog.files) void choose([...dialog.files]);
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    const dropped = event.dataTransfer;
    if (dropped?.files.length) void openFiles([...dropped.files]);
    else if (dropped) program.paste(dropped.getData("text/plain"));
  });
}
