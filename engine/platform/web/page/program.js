// The compiled program: fetching it, and stepping it whenever something is due.

import { showProgress } from "./cover.js";
import { canvas } from "./elements.js";
import { programBytes } from "./version.js";

/** @type {import("./igroteka.js").Program} */
export let program;

let running = false;
let stepQueued = false;
let frame = 0;
let timer = 0;

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${String(response.status)}`);
  return response;
}

/**
 * For what a worker cannot do without. A first visit that has lost its connection says so, and waits for it.
 * @param {string} name
 */
export async function fetchPatiently(name) {
  for (let failures = 0; ; ++failures) {
    try {
      return new Uint8Array(await (await fetchFile(name)).arrayBuffer());
    } catch {
      if (failures === 0) program.awaitConnection();
      await new Promise((resolve) => setTimeout(resolve, 3000));
    }
  }
}

async function compile() {
  const response = await fetchFile("igroteka.wasm");
  let received = 0;
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, next) {
      received += chunk.length;
      showProgress(received / programBytes);
      next.enqueue(chunk);
    },
  });
  // With a type of our own, since not every host knows it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

/**
 * @param {object} host
 * @param {(cause: unknown) => void} onAbort
 */
export async function loadProgram(host, onAbort) {
  const compiled = compile();
  // Its threads start while it is being compiled.
  const created = import("./igroteka.js").then(({ default: createProgram }) =>
    createProgram({
      host,
      canvas,
      onAbort,
      instantiateWasm(imports, done) {
        compiled.then(
          (module) =>
            WebAssembly.instantiate(module, imports).then((instance) => {
              done(instance, module);
            }, onAbort),
          // It is reported below.
          () => undefined,
        );
        return {};
      },
    }),
  );
  [program] = await Promise.all([created, compiled]);
}

function step() {
  stepQueued = false;
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  frame = 0;
  if (!running) return;
  const wait = 1000 * program.step();
  if (wait < 17 && !document.hidden) frame ||= requestAnimationFrame(step);
  else if (wait !== Infinity) timer = setTimeout(step, Math.min(Math.max(wait, 17), 3_600_000));
}

/**
 * A tap or key is answered while the browser still counts it as the player's wish: only then may a page open a
 * keyboard or a dialog. Motion waits for the next frame.
 * @param {boolean} atOnce
 */
export function wake(atOnce) {
  if (!atOnce) {
    frame ||= requestAnimationFrame(step);
  } else if (!stepQueued) {
    stepQueued = true;
    queueMicrotask(step);
  }
}

export function run() {
  running = true;
  step();
  // The first step leaves the events waiting.
  wake(false);
}

export function halt() {
  running = false;
}
