// Gets leave to use threads, and then starts the program.

import { showFailure } from "./cover.js";
import { fail, host } from "./host.js";
import { lastPlace, takeLink } from "./place.js";
import { loadProgram, program } from "./program.js";

const reloaded = "reloaded for threads";

/**
 * Threads need headers that a plain host cannot send. The service worker adds them, from the next load on.
 * Returns whether this load has them.
 */
async function getThreads() {
  const registered = (async () => navigator.serviceWorker.register("service-worker.js"))();
  if (crossOriginIsolated) {
    // It cannot look for a new version while offline.
    registered.catch(console.warn);
    if (!("SharedArrayBuffer" in globalThis)) throw new Error("there is no SharedArrayBuffer");
    return true;
  }
  if (history.state === reloaded) throw new Error("crossOriginIsolated is false");
  const { installing } = await registered;
  await new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve, reject);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") reject(new Error("the service worker was not installed"));
    });
  });
  history.replaceState(reloaded, "");
  location.reload();
  return false;
}

async function main() {
  if (!isSecureContext) {
    showFailure("insecure");
    return;
  }
  try {
    if (!(await getThreads())) return;
  } catch (error) {
    history.replaceState(null, "");
    showFailure("noThreads", error);
    return;
  }
  try {
    await loadProgram(host, fail);
  } catch (error) {
    const tooOld = error instanceof WebAssembly.CompileError;
    showFailure(tooOld ? "tooOld" : error instanceof RangeError ? "stopped" : "notLoaded", error);
    return;
  }
  addEventListener("error", (event) => {
    // Not an extension's. The compiled code has an address of the browser's making.
    if (event.filename.startsWith(host.siteAddress) || event.error instanceof WebAssembly.RuntimeError) {
      fail(event.message);
    }
  });
  const { game, started } = lastPlace();
  program.start(navigator.languages, takeLink(), game, started, /Mac|iPhone|iPad/.test(navigator.userAgent));
}

await main();
