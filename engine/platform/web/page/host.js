// All that the program asks of the page, through engine/platform/web/page.hpp.

import { askToPaste, copyText, listenForPaste } from "./clipboard.js";
import { hideCover, showFailure } from "./cover.js";
import { chooseFile, download, listenForFiles, takeChosenFile } from "./files.js";
import { listenForKeys, setTyping } from "./keyboard.js";
import { encodeJpeg, openPicture } from "./pictures.js";
import { listenForNavigation, notePlace } from "./place.js";
import { fetchFile, fetchPatiently, halt, program, run, wake } from "./program.js";
import { followScreen, hasGpu, keepAwake, putPixels, setFullScreen, setSurround } from "./screen.js";
import * as storage from "./storage.js";

/** @param {unknown} cause */
export function fail(cause) {
  halt();
  showFailure("stopped", cause);
}

/** What the first picture did not need. Without a connection it is left for the next visit. */
async function fetchTheRest() {
  for (const name of ["Inter-Medium", "Inter-Bold", "Mplus1-Medium"]) {
    const font = `fonts/${name}.otf`;
    program.completeFont(font, new Uint8Array(await (await fetchFile(font)).arrayBuffer()));
  }
  (await navigator.serviceWorker.ready).active?.postMessage("keep everything");
}

function started() {
  followScreen();
  listenForKeys();
  listenForFiles();
  listenForPaste();
  listenForNavigation();
  run();
  hideCover();
  performance.mark("first picture");
  fetchTheRest().catch(console.warn);
}

export const host = {
  /**
   * @param {unknown} promise
   * @param {number} question
   */
  await(promise, question) {
    Promise.resolve(promise).then(
      (value) => {
        program.settle(question, value, "");
      },
      (/** @type {unknown} */ error) => {
        program.settle(question, null, error instanceof Error ? error.name : "Error");
      },
    );
  },
  siteAddress: new URL(".", location.href).href,
  // It is missing on an iPhone.
  canFillScreen: "requestFullscreen" in document.documentElement && document.fullscreenEnabled,
  started,
  fail,
  wake,
  notePlace,
  fetchPatiently,
  storage,
  hasGpu,
  putPixels,
  setFullScreen,
  setSurround,
  keepAwake,
  setTyping,
  copyText,
  askToPaste,
  chooseFile,
  takeChosenFile,
  download,
  openPicture,
  encodeJpeg,
};
