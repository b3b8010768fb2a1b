// Plays the site in Firefox and WebKit through WebDriver, and leaves screenshots in build-web/screenshots to look at.
// It needs a display, and geckodriver and WebKitWebDriver on the PATH.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab, codes, root, scratchFile, native, serve, until } from "./site.js";

const browsers = {
  firefox: { driver: "geckodriver", port: 4451 },
  webkit: { driver: "WebKitWebDriver", port: 4452 },
};
// WebKitGTK has threads only when it is told to.
const env = { ...process.env, JSC_useSharedArrayBuffer: "1" };
const keys = { enter: "\uE007", right: "\uE014", down: "\uE015" };
const screenshots = path.join(root, "build-web/screenshots");
fs.mkdirSync(screenshots, { recursive: true });

/** As much of Playwright's page as a Tab needs here. */
async function openPage(t, { driver, port }) {
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore", env });
  let session = "";
  const call = async (name, body, method = body ? "POST" : "GET") => {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const reply = await fetch(`http://127.0.0.1:${port}${session}${name}`, request);
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${name}: ${value.error}: ${value.message}`);
    return value;
  };
  t.after(() => call("", undefined, "DELETE").finally(() => server.kill()));
  await until(driver, () => call("/status").catch(() => false));
  const { sessionId, capabilities } = await call("/session", { capabilities: {} });
  t.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);
  session = `/session/${sessionId}`;
  await call("/window/rect", { width: 1120, height: 860 });
  const act = (source) => call("/actions", { actions: [{ id: source.type, ...source }] });
  return {
    goto: (url) => call("/url", { url }),
    evaluate: (work, argument) => call("/execute/sync", { args: [argument ?? null],
      script: `return Promise.resolve((${work})(arguments[0])).then((result) =>
        JSON.stringify(result ?? null, (key, value) => ArrayBuffer.isView(value) ? Array.from(value) : value))`,
    }).then(JSON.parse),
    keyboard: { press: (value) => act({ type: "key", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] }) },
    click: (x, y) => act({ type: "pointer", actions: [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 }] }),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
  };
}

for (const [name, browser] of Object.entries(browsers)) {
  test(name, async (t) => {
    const host = await serve();
    t.after(host.close);
    const page = await openPage(t, browser);
    const tab = Object.assign(new Tab(), { page });
    const started = () => until("the first picture", () => page.evaluate(() => cover.hidden).catch(() => false));
    const shoot = async (title) => {
      await sleep(2500);
      fs.writeFileSync(path.join(screenshots, `${name}-${title}.png`), await page.screenshot());
    };
    const moves = async (game) => (await tab.saves(game))[0]?.log.commands.length ?? 0;

    await page.goto(host.address);
    await started().finally(() => shoot("start"));
    for (const game of ["sokoban", "sliding", "snake", "blocks", "lines"]) {
      await page.evaluate((code) => (location.hash = code), codes[game]);
      await until(game, async () => (await tab.place()).startsWith(game));
      let turn = 0;
      await until(`a move in ${game}`, async () => {
        if (game === "lines") await page.click(100 + ((++turn * 67) % 500), 200 + ((turn * 149) % 450));
        else await tab.press(keys.right, keys.down);
        return moves(game);
      });
      await tab.press("h");
      await shoot(game);
      native("verify", scratchFile("save.json", JSON.stringify((await tab.saves(game))[0])));
    }

    await tab.keptOffline();
    host.online = false;
    const [place, before] = [await tab.place(), await moves("lines")];
    await page.goto(`${host.address}?again`);
    await started();
    assert.equal(await tab.place(), place);
    await tab.press("m");
    await until("a move offline", async () => (await moves("lines")) > before);

    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "photo.png"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [...fs.readFileSync(path.join(root, "docs/images/shelf.png"))]);
    await until("the photo", async () => (await tab.names(/^pictures/)).length > 0);
    await shoot("photo");
    await tab.press(keys.enter);
    await until("the puzzle", async () => (await tab.place()).startsWith("jigsaw"));
    await shoot("jigsaw");
  });
}
