import { openFiles } from "./files.js";
import { program } from "./program.js";

function refuse() {
  program.refuseClipboard();
}

/** @param {string} text */
export function copyText(text) {
  navigator.clipboard.writeText(text).catch(refuse);
}

async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  if (item?.types.includes("image/png")) await openFiles([new File([await item.getType("image/png")], "image.png")]);
  else program.paste(item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "");
}

/** For a button. The browser asks the player first, which it need not do for the keys. */
export function askToPaste() {
  readClipboard().catch(refuse);
}

export function listenForPaste() {
  document.addEventListener("paste", (event) => {
    const { clipboardData } = event;
    if (!clipboardData) return;
    // The program knows whether a text field is open to take it.
    event.preventDefault();
    if (clipboardData.files.length > 0) void openFiles([...clipboardData.files]);
    else program.paste(clipboardData.getData("text/plain"));
  });
}
