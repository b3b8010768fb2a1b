// Decodes and encodes the player's pictures for browser_pictures.cpp.

import { program } from "./program.js";

class Picture {
  #file;
  /** @type {ImageBitmap | undefined} */
  #bitmap;
  #band = document.createElement("canvas");
  /** @type {{ transfer?: (length: number) => unknown } | undefined} */
  #lastRows;

  /**
   * @param {Blob} file
   * @param {number} width
   * @param {number} height
   */
  constructor(file, width, height) {
    this.#file = file;
    this.width = width;
    this.height = height;
  }

  /**
   * Some rows of the picture, as it is when scaled to that width and height.
   * @param {number} width
   * @param {number} height
   * @param {number} first
   * @param {number} count
   */
  async rows(width, height, first, count) {
    this.#bitmap ??= await createImageBitmap(this.#file);
    if (this.#band.width !== width || this.#band.height < count) Object.assign(this.#band, { width, height: count });
    const context = this.#band.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("no room for a canvas");
    context.globalCompositeOperation = "copy";
    context.drawImage(this.#bitmap, 0, -first, width, height);
    // The program has copied them by now. Left to the collector, the bands would add up to the whole picture.
    this.#lastRows?.transfer?.(0);
    const rows = context.getImageData(0, 0, width, count).data;
    this.#lastRows = /** @type {object} */ (rows.buffer);
    return rows;
  }

  close() {
    this.#bitmap?.close();
    this.#band.width = 0;
  }
}

/**
 * Reads only the size, so that a picture past the limits is never decoded.
 * @param {string} path
 */
export async function openPicture(path) {
  const file = new Blob([program.FS.readFile(path)]);
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
    return new Picture(file, image.naturalWidth, image.naturalHeight);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * @param {Uint8Array} rgba is good only until this first waits
 * @param {number} width
 */
export async function encodeJpeg(rgba, width) {
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: pixels.height });
  const context = canvas.getContext("2d");
  context?.putImageData(pixels, 0, 0);
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => {
    canvas.toBlob(resolve, "image/jpeg", 0.88);
  });
  canvas.width = 0;
  if (!context || file?.type !== "image/jpeg") throw new Error("no room for a canvas");
  return new Uint8Array(await file.arrayBuffer());
}
