// What is on show while the program is not: its progress, or why it cannot run.

import { again, cause, cover, message, progress } from "./elements.js";
import { text } from "./texts.js";

message.textContent = text("loading");
again.addEventListener("click", () => {
  location.reload();
});

/** @param {number} part */
export function showProgress(part) {
  progress.value = part;
}

export function hideCover() {
  cover.hidden = again.hidden;
}

/**
 * Only the first is shown, since the rest follow from it.
 * @param {import("./texts.js").TextName} name
 * @param {unknown} error
 */
export function showFailure(name, error = "") {
  if (!again.hidden) return;
  message.textContent = text(name);
  cause.textContent = error instanceof Error ? error.message : String(error);
  again.textContent = text("again");
  progress.hidden = true;
  again.hidden = cover.hidden = false;
}
