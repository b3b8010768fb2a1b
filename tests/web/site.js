// A host for the built site, and players who visit it in Chromium.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const root = path.resolve(import.meta.dirname, "../..");
export const builtSite = path.join(root, "build-web/site");
export const desktop = { viewport: { width: 1120, height: 800 } };
export const phone = { viewport: { width: 412, height: 839 }, deviceScaleFactor: 2.625, isMobile: true, hasTouch: true };

const types = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css",
  ".svg": "image/svg+xml" };

/** As plain as a host can be: a subfolder, and no special headers. */
export async function serve(folder = builtSite) {
  const host = { folder, asked: [], online: true };
  const server = http.createServer((request, response) => {
    if (!host.online) return request.socket.destroy();
    const name = new URL(request.url, host.address).pathname.replace(/\/$/, "/index.html");
    const file = path.join(host.folder, name.replace(/^\/games\/igroteka\//, ""));
    if (!name.startsWith("/games/igroteka/") || !fs.existsSync(file)) return response.writeHead(404).end();
    host.asked.push({ file, at: Date.now() });
    response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" });
    fs.createReadStream(file).pipe(response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.address = `http://localhost:${server.address().port}/games/igroteka/`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

const filesOfSite = () =>
  fs.readdirSync(builtSite, { recursive: true }).map((name) => path.join(builtSite, name))
    .filter((file) => fs.statSync(file).isFile());
const gzippedBytes = (files) => files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
export const siteBytes = () => gzippedBytes(filesOfSite());

/** All that was asked for before the first picture; what was asked for twice counts twice. */
export async function firstVisitBytes(tab, host) {
  const drawn = await tab.page.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName("first picture")[0].startTime);
  // The fonts are asked for just afterwards, too soon for two clocks to agree on.
  return gzippedBytes(host.asked.filter(({ at, file }) => at < drawn && !file.endsWith(".otf")).map(({ file }) => file));
}

export const launchOptions = () => ({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader"],
});
export const launch = () => chromium.launch(launchOptions());

/** Returns the first answer that is true. It is patient, for a busy machine. */
export async function until(what, ask, seconds = 60) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** The desktop's program, which the browser must agree with. */
export function native(...words) {
  return execFileSync(path.join(root, "build/igroteka"), words, { encoding: "utf8", input: "" });
}

export function scratchFile(name, bytes) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "igroteka-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, name), bytes);
  return path.join(folder, name);
}
process.setMaxListeners(0);

export const codes = {
  lines: "igroteka:lines,standard,4,5cd",
  sokoban: "igroteka:sokoban,classic,0,board=#######|#!!!!!#|#!!@!!#|#!!!!!#|#$!!!.#|#######,brs",
  jigsaw: "igroteka:jigsaw,classic,1,picture=folk,pieces=24,rotation=off,tvk",
  sliding: "igroteka:sliding,numbers,1,cit",
  snake: "igroteka:snake,calm,1,c3z",
  blocks: "igroteka:blocks,calm,1,uso",
};

/** Runs in the page before its own scripts. */
function countPaints() {
  window.paints = 0;
  for (const [type, name] of [[CanvasRenderingContext2D, "putImageData"], [WebGLRenderingContext, "drawArrays"]]) {
    const paint = type.prototype[name];
    type.prototype[name] = function (...parts) {
      ++window.paints;
      return paint.apply(this, parts);
    };
  }
  window.wakings = 0;
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const ask = window[name];
    window[name] = (work, ...rest) => ask((...parts) => (++window.wakings, work(...parts)), ...rest);
  }
}

/** Has the page take an emulated WebGL for a real one. */
export function pretendGpu() {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const getParameter = WebGLRenderingContext.prototype.getParameter;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? "a GPU" : getParameter.call(this, name);
  };
}

export class Tab {
  static photoColour = [22, 192, 72];

  static async open(context, address) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    tab.page.setDefaultTimeout(60_000);
    tab.devtools = await context.newCDPSession(tab.page);
    await tab.page.addInitScript(countPaints);
    await tab.page.goto(address, { waitUntil: "commit" });
    await tab.started();
    return tab;
  }

  async started() {
    await this.page.locator("#cover[hidden], #again:visible").first().waitFor({ state: "attached" });
    if (await this.page.locator("#cover").isVisible()) throw new Error(await this.page.innerText("#cover"));
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** The stored files whose names match, as [name, bytes]. */
  async files(pattern, withBytes = true) {
    const found = await this.page.evaluate(async ([source, read]) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("igroteka"));
      const store = database.transaction("contents").objectStore("contents");
      const names = (await result(store.getAllKeys())).filter((name) => new RegExp(source).test(name));
      const files = await Promise.all(names.map(async (name) => [name, read ? await result(store.get(name)) : []]));
      database.close();
      return files;
    }, [pattern.source, withBytes]);
    return found.map(([name, bytes]) => [name, Buffer.from(bytes)]);
  }

  async names(pattern) {
    return (await this.files(pattern, false)).map(([name]) => name);
  }

  store(name, text) {
    return this.page.evaluate(([key, contents]) => new Promise((done) => {
      indexedDB.open("igroteka").onsuccess = ({ target }) => {
        const transaction = target.result.transaction(["entries", "contents"], "readwrite");
        transaction.objectStore("contents").put(new TextEncoder().encode(contents), key);
        transaction.objectStore("entries").put({ name: key, modified: Date.now(), size: contents.length });
        transaction.oncomplete = () => done();
      };
    }), [name, text]);
  }

  async documents(pattern) {
    return (await this.files(pattern)).map(([, bytes]) => JSON.parse(bytes.toString()));
  }

  saves(game) {
    return this.documents(new RegExp(`^(saves|finished)/${game}/.*json$`));
  }

  async settings() {
    return (await this.documents(/^settings.json$/))[0] ?? {};
  }

  /** The game in play, and when it was started. */
  place() {
    return this.page.evaluate(() => sessionStorage.getItem("igroteka.place"));
  }

  /** 0 on the shelf, 1 in a game, and more on a page. The page keeps it only once the player has done something. */
  depth() {
    return this.page.evaluate(() => history.state);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** From place to place, in parts of the window, with a finger or the mouse. Without `to` it is a tap. */
  async stroke(from, to) {
    const { width, height } = this.page.viewportSize();
    const at = (part) => ({ x: width * (from[0] + ((to ?? from)[0] - from[0]) * part),
      y: height * (from[1] + ((to ?? from)[1] - from[1]) * part) });
    const parts = to ? [0.25, 0.5, 0.75, 1] : [];
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) {
      const touch = (type, ...touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", at(0));
      for (const part of parts) await touch("touchMove", at(part));
      return touch("touchEnd");
    }
    await this.page.mouse.move(at(0).x, at(0).y);
    await this.page.mouse.down();
    for (const part of parts) await this.page.mouse.move(at(part).x, at(part).y);
    await this.page.mouse.up();
  }

  /** `how` is "drop" or "paste". */
  async give(how, name, bytes) {
    await this.page.evaluate(([type, fileName, contents]) => {
      const data = new DataTransfer();
      data.items.add(new File([contents], fileName));
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, { dataTransfer: data, bubbles: true })
        : new ClipboardEvent(type, { clipboardData: data, bubbles: true }));
    }, [how, name, new Uint8Array(Buffer.from(bytes))]);
  }

  /** How much of the page, as it is on the screen, is near to a colour; and some of the places, in parts of it. */
  async find(colour, tolerance) {
    const png = new Uint8Array(await this.page.screenshot({ scale: "css" }));
    return this.page.evaluate(async ([bytes, wanted, near]) => {
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data, width, height } = context.getImageData(0, 0, picture.width, picture.height);
      const places = [];
      let count = 0;
      for (let at = 0; at < width * height; ++at)
        if (wanted.every((channel, index) => Math.abs(data[4 * at + index] - channel) <= near) && ++count % 97 === 0)
          places.push([(at % width) / width, Math.floor(at / width) / height]);
      return { share: count / (width * height), places };
    }, [png, colour, tolerance]);
  }

  async showsNotice() {
    // It stays while the pointer is over it.
    await this.page.mouse.move(this.page.viewportSize().width / 2 + Math.random(), 33);
    return (await this.find([0x3e, 0x3e, 0x43], 1)).share > 0.003;
  }

  /** Opens a page by its key, and presses one control after another until that has the effect. */
  async findButton(pageKey, hasEffect, tabKey = "Tab") {
    for (let place = 1; place < 60; ++place) {
      await this.press("F2", pageKey, ...Array(place).fill(tabKey), "Enter");
      await sleep(100);
      if (await hasEffect()) return;
    }
    throw new Error(`no such button after ${pageKey}`);
  }

  keptOffline() {
    const files = filesOfSite().length - ["index.html", "service-worker.js"].length;
    return until("the whole site to be kept", () => this.page.evaluate(
      async (count) => (await (await caches.open((await caches.keys())[0])).keys()).length === count, files));
  }

  /** A JPEG of rough green, as heavy as a camera's. */
  async makePhoto(width, height) {
    return Buffer.from(await this.page.evaluate(async ([across, down]) => {
      const context = new OffscreenCanvas(across, down).getContext("2d");
      const rows = new ImageData(across, 50);
      rows.data.forEach((_, at) => (rows.data[at] = [10, 180, 60, 255][at % 4] + 24 * Math.random()));
      for (let y = 0; y < down; y += rows.height) context.putImageData(rows, 0, y);
      const photo = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
      return new Uint8Array(await photo.arrayBuffer());
    }, [width, height]));
  }

  async showsPhoto() {
    return (await this.find(Tab.photoColour, 20)).share > 0.02;
  }
}
