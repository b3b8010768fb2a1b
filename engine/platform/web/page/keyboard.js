// The keys that SDL should not get, and text from a phone's keyboard or an input method.

import { canvas, typing } from "./elements.js";
import { program } from "./program.js";

/** The input element never looks empty, or a phone would not tell of Backspace. */
const padding = " ".repeat(40);
const typesNothing = /^(Enter|Escape|Tab|Arrow.*|Page.*|Home|End|Delete|Shift|Alt|Control|Meta|F\d+)$/;
let wanted = false;
let sent = padding;

function startAfresh() {
  typing.value = sent = padding;
  typing.focus({ preventScroll: true });
  typing.setSelectionRange(padding.length, padding.length);
}

/** @param {boolean} on */
export function setTyping(on) {
  wanted = on;
  if (on) startAfresh();
  else typing.blur();
}

/** A keyboard may rewrite a whole word, so the program is told how the text differs from what it has had. */
function sendChange() {
  const before = Array.from(sent);
  const now = Array.from(typing.value);
  let same = 0;
  while (same < before.length && before[same] === now[same]) ++same;
  sent = typing.value;
  program.type(before.length - same, "");
  for (const letter of now.slice(same, same + padding.length)) program.type(0, letter);
  if (sent === "") startAfresh();
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  if (event.key === "F5" || event.key === "F12") return true;
  if (event.ctrlKey || event.metaKey) return /^(Key[LRTVW]|Digit[1-9]|Tab)$/.test(event.code);
  return wanted && (event.isComposing || !typesNothing.test(event.key));
}

export function listenForKeys() {
  // SDL would take every key from the browser.
  addEventListener(
    "keydown",
    (event) => {
      if (isForBrowser(event)) event.stopImmediatePropagation();
    },
    { capture: true },
  );
  typing.addEventListener("keypress", (event) => {
    event.stopPropagation();
  });
  typing.addEventListener("input", sendChange);
  // Brings back a keyboard that was put away.
  canvas.addEventListener("pointerup", () => {
    if (wanted) startAfresh();
  });
}
