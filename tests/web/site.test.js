// Plays the built site in Chromium. Nothing here knows where a button is, so a new layout breaks no test.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab, builtSite, codes, desktop, firstVisitBytes, launch, native, phone, pretendGpu, root, scratchFile, serve,
  siteBytes, until } from "./site.js";

const browser = await launch();
after(() => browser.close());

/** A player who has never been here. The visit fails if a page throws, or asks anything of another host. */
async function visit(t, device, { link = "", before, folder } = {}) {
  const host = await serve(folder);
  const context = await browser.newContext({ locale: "en", ...device });
  const wrong = [];
  context.on("weberror", (failure) => wrong.push(failure.error().stack));
  context.on("request", (request) => {
    if (!request.url().replace(/^blob:/, "").startsWith(new URL(host.address).origin) || request.method() !== "GET")
      wrong.push(`${request.method()} ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    host.close();
    assert.deepEqual(wrong, []);
  });
  if (before) await context.addInitScript(before);
  return { host, context, tab: await Tab.open(context, host.address + link) };
}

const commandsIn = (save) => save?.log.commands.map(([, command]) => command) ?? [];
const verified = (save) => JSON.parse(native("verify", scratchFile("save.json", JSON.stringify(save))));

/** Taps and swipes about the middle of the screen, until the game's save has more commands than it had. */
async function play(tab, game, known = 0) {
  const wide = tab.page.viewportSize().width > 600;
  let turn = 0;
  return until(`a move in ${game}`, async () => {
    const [x, y] = [(++turn * 0.618) % 1, (turn * 0.382 * Math.SQRT2) % 1];
    const from = wide ? [0.15 + 0.4 * x, 0.35 + 0.4 * y] : [0.15 + 0.7 * x, 0.4 + 0.25 * y];
    const [dx, dy] = [[0.1, 0], [0, 0.08], [-0.1, 0], [0, -0.08]][(turn >> 1) % 4];
    const steered = game === "snake" || game === "blocks";
    if (steered && wide) await tab.press(["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][turn % 4]);
    else await tab.stroke(from, steered && turn % 2 ? [from[0] + dx, from[1] + dy] : undefined);
    return (await tab.saves(game)).find((save) => commandsIn(save).length > known);
  });
}

/** Drags whatever has the photo's colour, until that is a piece. */
async function playPhoto(tab, known = 0) {
  let turn = 0;
  return until("a piece to be moved", async () => {
    const { places } = await tab.find(Tab.photoColour, 20);
    for (let tries = 0; tries < 3 && places.length > 0; ++tries)
      await tab.stroke(places[Math.floor(((++turn * 0.618) % 1) * places.length)], [0.4, 0.5]);
    return (await tab.saves("jigsaw")).find((save) => commandsIn(save).length > known);
  });
}

async function passTurns(tab, turns) {
  await tab.press(...Array(turns).fill("m"));
}

const playHint = (tab) => until("the hint's move", async () => {
  await tab.press("h");
  await sleep(2000);
  await tab.press("Enter");
  return (await tab.names(/^saves.*json$/)).length > 0;
});

const savedTurns = (tab, turns) =>
  until(`a save of ${turns} turns`, async () => (await tab.saves("lines")).find((s) => commandsIn(s).length === turns));

/** A photo is on its page for a moment before Enter starts the puzzle. */
async function startPhoto(tab) {
  await until("the photo to be in the library", async () => (await tab.names(/^pictures\//)).length > 0);
  await until("the photo's page", () => tab.showsPhoto());
  await tab.press("Enter");
  await until("the puzzle", async () => (await tab.place()).startsWith("jigsaw") && (await tab.showsPhoto()));
}

for (const [name, device] of Object.entries({ desktop, phone })) {
  describe(`As a ${name}`, () => {
    test("a link starts each game, and a reload keeps the moves made in it", async (t) => {
      const { tab, host } = await visit(t, device, { link: `#${codes.lines}` });
      for (const game of ["lines", "sokoban", "sliding", "snake", "blocks"]) {
        if (game !== "lines") await tab.page.evaluate((code) => (location.hash = code), codes[game]);
        await until(game, async () => (await tab.place()).startsWith(game));
        assert.equal(tab.page.url(), host.address);
        const before = await play(tab, game);
        const place = await tab.place();
        await tab.reload();
        assert.equal(await tab.place(), place);
        const saves = await tab.saves(game);
        assert.equal(saves.length, 1);
        assert.deepEqual(commandsIn(saves[0]).slice(0, commandsIn(before).length), commandsIn(before));
        assert.ok(verified(saves[0]));
      }
      assert.equal(await tab.page.evaluate(() => scrollX + scrollY + visualViewport.scale), 1);
    });

    test("a photo becomes a jigsaw, which is still there after a reload", async (t) => {
      const { tab } = await visit(t, device);
      await tab.give(device === phone ? "paste" : "drop", "луг <b>.jpg", await tab.makePhoto(1600, 1200));
      await startPhoto(tab);
      const before = await playPhoto(tab);
      const place = await tab.place();
      await tab.reload();
      assert.equal(await tab.place(), place);
      await playPhoto(tab, commandsIn((await tab.saves("jigsaw"))[0]).length);
      const saves = await tab.saves("jigsaw");
      assert.deepEqual(saves.map((save) => commandsIn(save)[0]), [commandsIn(before)[0]]);
      assert.match((await tab.names(/^pictures\//))[0], /луг <b>.jpg$/);
    });

    test("it starts and plays offline", async (t) => {
      const { tab, host, context } = await visit(t, device);
      await tab.keptOffline();
      await tab.page.close();
      host.online = false;
      const offline = await Tab.open(context, `${host.address}?from=home#${codes.sliding}`);
      assert.ok(verified(await play(offline, "sliding")));
    });
  });
}

describe("Nothing is lost", () => {
  test("two tabs that play on from one save both keep their games", async (t) => {
    const { tab, host, context } = await visit(t, desktop, { link: `#${codes.lines}` });
    await passTurns(tab, 1);
    await savedTurns(tab, 1);
    const other = await Tab.open(context, host.address);
    assert.equal(await other.place(), await tab.place());
    await passTurns(other, 4);
    await savedTurns(other, 5);
    await passTurns(tab, 2);
    await savedTurns(tab, 3);
    assert.deepEqual((await tab.saves("lines")).map((save) => commandsIn(save).length).sort(), [3, 5]);
  });

  test("a crashed tab's game comes back", async (t) => {
    const { tab, host, context } = await visit(t, desktop);
    await passTurns(tab, 3);
    await savedTurns(tab, 3);
    tab.devtools.send("Page.crash").catch(() => {});
    await tab.page.waitForEvent("crash");
    const next = await Tab.open(context, host.address);
    await passTurns(next, 1);
    assert.ok(verified(await savedTurns(next, 4)));
  });

  test("a damaged save falls back to the one before", async (t) => {
    const { tab } = await visit(t, desktop);
    for (const turns of [1, 2]) {
      await passTurns(tab, 1);
      await savedTurns(tab, turns);
    }
    const [name] = await tab.names(/^saves.*json$/);
    // The program saves once more as it goes, so the damage is done from a page without it.
    const address = tab.page.url();
    await tab.page.goto(`${address}icon.svg`);
    await tab.store(name, "{");
    await tab.page.goto(address);
    await tab.started();
    await until("a notice", () => tab.showsNotice());
    assert.deepEqual((await tab.files(/damaged$/)).map(([, bytes]) => bytes.toString()), ["{"]);
    assert.ok(verified((await tab.saves("lines"))[0]));
  });

  test("full storage is reported, and the game is saved once there is room", async (t) => {
    const before = () => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...parts) {
        if (window.full) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, parts);
      };
    };
    const { tab } = await visit(t, desktop, { before });
    assert.equal(await tab.showsNotice(), false);
    await tab.page.evaluate(() => (window.full = true));
    await passTurns(tab, 2);
    await until("a notice", () => tab.showsNotice());
    assert.deepEqual(await tab.saves("lines"), []);
    await tab.page.evaluate(() => (window.full = false));
    await savedTurns(tab, 2);
  });

  test("refused storage is reported, and play goes on", async (t) => {
    const before = () => {
      indexedDB.open = () => {
        throw new DOMException("", "SecurityError");
      };
    };
    const { tab } = await visit(t, desktop, { before });
    await until("a notice", () => tab.showsNotice());
    await tab.give("drop", "photo.jpg", await tab.makePhoto(800, 600));
    await until("the photo's page", () => tab.showsPhoto());
    await tab.press("Enter");
    await until("the puzzle", async () => (await tab.place()).startsWith("jigsaw") && (await tab.showsPhoto()));
  });

  test("a backup carries a game to the desktop, and another brings one back", async (t) => {
    const { tab } = await visit(t, desktop, { link: `#${codes.lines}` });
    await passTurns(tab, 3);
    await savedTurns(tab, 3);
    const downloads = [];
    tab.page.on("download", (download) => downloads.push(download));
    await tab.findButton("F10", async () => (await sleep(400), downloads.length > 0));
    assert.match(downloads[0].suggestedFilename(), /^Igroteka .*\.igroteka-backup$/);
    const backup = scratchFile("a.igroteka-backup", fs.readFileSync(await downloads[0].path()));
    const data = path.join(path.dirname(backup), "data");
    assert.equal(JSON.parse(native("restore", backup, "--data-dir", data)).games, 1);
    const [arrived] = fs.readdirSync(path.join(data, "saves/lines"));
    assert.deepEqual(JSON.parse(native("verify", path.join(data, "saves/lines", arrived))), verified(await savedTurns(tab, 3)));

    native("restore", path.join(root, "tests/samples/v1.igroteka-backup"), "--data-dir", data);
    const { games } = JSON.parse(native("backup", backup, "--data-dir", data));
    assert.ok(games > 1);
    await tab.give("drop", "b.igroteka-backup", fs.readFileSync(backup));
    await until("the desktop's games", async () => (await tab.names(/^(saves|finished)\/.*json$/)).length === games);
  });

  test("a new version waits for the next load, and then goes on with the game", async (t) => {
    const { tab, host } = await visit(t, desktop);
    await passTurns(tab, 1);
    await tab.keptOffline();
    const old = fs.readdirSync(builtSite).find((name) => /^[0-9a-f]{12}$/.test(name));
    host.folder = path.join(path.dirname(scratchFile("any", "")), "site");
    fs.cpSync(builtSite, host.folder, { recursive: true });
    fs.renameSync(path.join(host.folder, old), path.join(host.folder, "newer"));
    for (const name of ["index.html", "newer/index.html", "service-worker.js"]) {
      const file = path.join(host.folder, name);
      fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(old, "newer"));
    }
    await tab.page.evaluate(async () => {
      const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    host.online = false;
    // A thread that starts now loads its script from the old version's folder.
    assert.ok(await tab.page.evaluate(async (folder) => (await fetch(`${folder}/igroteka.js`)).ok, old));
    await passTurns(tab, 1);
    await savedTurns(tab, 2);
    await tab.reload();
    assert.match(await tab.page.evaluate(() => document.scripts[0].src), /newer\/main.js$/);
    await passTurns(tab, 1);
    await savedTurns(tab, 3);
    await until("the old version to go", async () => (await tab.page.evaluate(() => caches.keys())).length === 1);
  });
});

describe("The page", () => {
  test("it keeps within its size, and draws nothing while nothing moves", async (t) => {
    const { tab, host } = await visit(t, desktop);
    assert.ok(siteBytes() <= 5e6, `the site is ${siteBytes()} bytes`);
    const first = await firstVisitBytes(tab, host);
    assert.ok(first > 1e6 && first <= 3e6, `${first} bytes came before the first picture`);
    await tab.keptOffline();
    const counts = () => tab.page.evaluate(() => `${paints} ${wakings}`);
    await until("two still seconds", async () => (await counts()) === (await sleep(2000), await counts()));
    assert.ok(await tab.page.evaluate(() => paints > 0));
  });

  test("the Lines coach fetches its networks, and gives a hint", async (t) => {
    const { tab } = await visit(t, desktop);
    await playHint(tab);
  });

  test("the Lines coach says when it waits for a connection, and gives its hint once there is one", async (t) => {
    const before = () => {
      const fetchOnline = window.fetch;
      window.fetch = (address) => (String(address).endsWith(".weights") && !window.connected
        ? Promise.reject(new TypeError("offline")) : fetchOnline(address));
    };
    const { tab } = await visit(t, desktop, { before });
    await tab.press("h");
    await until("a notice", () => tab.showsNotice());
    await tab.page.evaluate(() => (window.connected = true));
    await playHint(tab);
  });

  test("without threads it says why, in the player's language", async (t) => {
    await assert.rejects(visit(t, { ...desktop, locale: "cs", serviceWorkers: "block" }), /potřebuje vlákna/);
  });

  test("a copied link starts the same game when it is pasted", async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { tab, host } = await visit(t, { ...desktop, permissions }, { link: `#${codes.sokoban}` });
    await tab.press("Control+k");
    const link = await until("the link", () => tab.page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(decodeURIComponent(link), `${host.address}#${codes.sokoban}`);
    await tab.page.evaluate((code) => (location.hash = code), codes.lines);
    await until("Lines", async () => (await tab.place()).startsWith("lines"));
    await tab.press("Control+v");
    await until("the pasted level", async () => (await tab.place()).startsWith("sokoban"));
  });

  test("a file of levels opens, and a file of nothing gets a notice", async (t) => {
    const { tab } = await visit(t, desktop);
    await tab.give("drop", "empty.jpg", "");
    await until("a notice", () => tab.showsNotice());
    await tab.give("drop", "мои.zip", fs.readFileSync(path.join(root, "tests/samples/zips/many.zip")));
    const [[, levels]] = await until("the levels", async () => (await tab.files(/^levels.*sok$/)).length > 0 &&
      tab.files(/^levels.*sok$/));
    const boards = (file) => native("levels", file).trim().split("\n").map((line) => JSON.parse(line).rows);
    assert.deepEqual(boards(scratchFile("a.sok", levels)), boards(path.join(root, "tests/samples/zips/many.zip")));
  });

  test("a puzzle that was sent from the desktop starts", async (t) => {
    const { tab } = await visit(t, desktop);
    const name = "jigsaw-v1.igroteka-puzzle";
    await tab.give("drop", name, fs.readFileSync(path.join(root, "tests/samples/puzzles", name)));
    await until("the puzzle", async () => (await tab.place()).startsWith("jigsaw"));
    assert.equal((await tab.names(/igroteka-puzzle$/)).length, 1);
  });

  test("the browser's dialog gives a photo", async (t) => {
    const { tab } = await visit(t, desktop);
    const dialogs = [];
    tab.page.on("filechooser", (dialog) => dialogs.push(dialog));
    await tab.give("drop", "first.jpg", await tab.makePhoto(800, 600));
    await until("the photo's page", () => tab.showsPhoto());
    await tab.press("Escape");
    const dialog = await until("the dialog", async () => (await tab.press("Control+o"), dialogs[0]));
    assert.equal(await dialog.element().getAttribute("accept"), "image/*");
    await dialog.setFiles({ name: "second.jpg", mimeType: "image/jpeg", buffer: await tab.makePhoto(600, 800) });
    await until("the second photo", async () => (await tab.names(/second.jpg$/)).length === 1);
  });
});

describe("On a phone", () => {
  test("the canvas has the screen's own pixels, clear of a notch, when turned, and after WebGL is lost", async (t) => {
    const { tab } = await visit(t, phone, { before: pretendGpu, link: `#${codes.lines}` });
    const hasSize = (width, height) => until(`a canvas of ${width} by ${height}`, () => tab.page.evaluate(
      ([w, h]) => canvas.width === Math.round(w * 2.625) && canvas.height === Math.round(h * 2.625), [width, height]));
    const showsBoard = async () => (await tab.find([0x2d, 0x37, 0x51], 8)).share > 0.1;
    await hasSize(412, 839);
    await tab.page.setViewportSize({ width: 839, height: 412 });
    await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 48, bottom: 20 } });
    await hasSize(791, 392);
    assert.equal((await tab.page.locator("#canvas").boundingBox()).x, 48);
    await until("the board", showsBoard);
    await tab.page.evaluate(() => (window.loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context")).loseContext());
    await until("the board to go", async () => !(await showsBoard()));
    await tab.page.evaluate(() => loser.restoreContext());
    await until("the board again", showsBoard);
    await play(tab, "lines");
  });

  test("Back closes a page, then the game, and then leaves", async (t) => {
    const { tab } = await visit(t, phone);
    await tab.press("F1");
    for (const depth of [2, 1, 0]) {
      await until(`depth ${depth}`, async () => (await tab.depth()) === depth);
      await sleep(200);
      assert.equal(await tab.depth(), depth);
      await tab.page.evaluate(() => history.back());
    }
    await tab.page.waitForURL("about:blank");
  });

  test("a name is typed through an input method", async (t) => {
    const { tab } = await visit(t, phone);
    await tab.findButton("F10", () => tab.page.evaluate(() => document.activeElement.id === "typing"));
    await tab.page.keyboard.type("Яр x");
    await tab.press("Backspace");
    await tab.devtools.send("Input.imeSetComposition", { text: "たか", selectionStart: 2, selectionEnd: 2 });
    await tab.devtools.send("Input.insertText", { text: "鷹" });
    await until("the name", async () => (await tab.settings()).player === "Яр 鷹");
    await tab.press("Enter");
    await until("the keyboard to go", () => tab.page.evaluate(() => document.activeElement.id !== "typing"));
  });
});
