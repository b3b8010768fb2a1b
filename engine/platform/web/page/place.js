// Where the player is: the game to come back to, links, and the system's Back.

import { program } from "./program.js";

const key = "igroteka.place";
let notedPlace = "";
/** Each screen that Back can leave has an entry in the browser's history, whose state is its depth. */
let depth = 0;
/** True while we are going back ourselves, after the player has left a screen in another way. */
let unwinding = false;

function depthInHistory() {
  /** @type {unknown} */
  const state = history.state;
  return typeof state === "number" ? state : 0;
}

/** This tab's game or, in a new tab, the last that any had. */
export function lastPlace() {
  try {
    const [game = "", started] = (sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "").split(" ");
    return { game, started: Number(started) || 0 };
  } catch {
    return { game: "", started: 0 };
  }
}

/** The link is taken out of the address, so that a reload goes on with its game and does not start it again. */
export function takeLink() {
  const link = location.hash;
  history.replaceState(depth = Math.max(depth, depthInHistory()), "", location.pathname + location.search);
  return link;
}

/** @param {number} wanted */
function followDepth(wanted) {
  if (unwinding) return;
  if (wanted < depth) {
    unwinding = true;
    history.go(wanted - depth);
  }
  // Back skips the entries that a page has added unasked.
  while (wanted > depth && navigator.userActivation.isActive) history.pushState(++depth, "");
}

/**
 * @param {string} game
 * @param {number} started
 * @param {number} screenDepth
 * @param {string} language
 */
export function notePlace(game, started, screenDepth, language) {
  followDepth(screenDepth);
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  const place = `${game} ${String(started)}`;
  if (place === notedPlace) return;
  notedPlace = place;
  try {
    sessionStorage.setItem(key, place);
    localStorage.setItem(key, place);
  } catch {
    // The program tells of storage that is full or refused.
  }
}

export function listenForNavigation() {
  addEventListener("popstate", () => {
    if (location.hash) {
      // Following a link to the open page has added an entry.
      ++depth;
      program.paste(takeLink());
      return;
    }
    const pressedBack = !unwinding && depthInHistory() < depth;
    depth = depthInHistory();
    unwinding = false;
    if (pressedBack) program.goBack();
    else program.redraw();
  });
}
