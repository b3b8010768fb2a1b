// Measures the site in Chromium, and its computer players in Node against the desktop's. It needs Linux.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Tab, codes, firstVisitBytes, launchOptions, phone, root, scratchFile, serve, siteBytes, until } from "./site.js";

const report = (name, value) => console.log(`${name.padEnd(58)} ${value}`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const spread = (values) => `median ${Math.round(median(values))} ms, worst ${Math.round(Math.max(...values))} ms`;

const host = await serve();
const profile = path.dirname(scratchFile("profile", ""));

/** Each is a new browser on the same profile. */
async function visit(link, work) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...phone, locale: "en" });
  try {
    return await work(await Tab.open(context, host.address + link), context);
  } finally {
    await context.close();
  }
}

/** In MiB, of the process that runs the page and its threads. Pages shared with other processes count in part. */
async function memoryReader(context) {
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizeOf = ({ id }) => Number(fs.readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1]) / 1024;
  const [page] = processInfo.filter(({ type }) => type === "renderer").sort((a, b) => sizeOf(b) - sizeOf(a));
  return () => sizeOf(page);
}

const photo = await visit("", async (tab) => {
  report("The whole site, gzipped", `${(siteBytes() / 1e6).toFixed(2)} MB`);
  report("Before the first picture, gzipped", `${((await firstVisitBytes(tab, host)) / 1e6).toFixed(2)} MB`);
  await tab.keptOffline();
  await sleep(6000);
  const counts = () => tab.page.evaluate(() => [paints, wakings]);
  const [before, after] = [await counts(), (await sleep(10_000), await counts())];
  report("Paints and wakings in 10 still seconds", `${after[0] - before[0]} and ${after[1] - before[1]}`);

  const delays = [];
  for (let turns = 1; turns <= 15; ++turns) {
    const pressed = performance.now();
    await tab.press("m");
    await until("the save", async () => (await tab.saves("lines"))[0]?.log.commands.length === turns);
    delays.push(performance.now() - pressed);
  }
  report("From a move to its save, with no pause between moves", spread(delays));
  await tab.store("settings.json", JSON.stringify({ format: "igroteka-settings", version: 1, "jigsaw.pieces": 500 }));
  return tab.makePhoto(4000, 3000);
});

const starts = [];
for (let round = 0; round < 7; ++round)
  starts.push(await visit("", (tab) => tab.page.evaluate(() => performance.getEntriesByName("first picture")[0].startTime)));
report("A return visit's first picture, in a browser just started", spread(starts));

await visit(`#${codes.lines}`, async (tab, context) => {
  await sleep(3000);
  const memory = await memoryReader(context);
  let peak = memory();
  report("Memory in Lines", `${Math.round(peak)} MiB`);
  const watch = setInterval(() => (peak = Math.max(peak, memory())), 20);
  await tab.page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration))))
      .observe({ type: "longtask" });
  });
  const data = { items: [], files: [scratchFile("photo.jpg", photo)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await tab.devtools.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  await until("the photo", async () => (await tab.names(/^pictures/)).length > 0);
  await sleep(2000);
  await tab.press("Enter");
  await sleep(10_000);
  for (let drag = 0; drag < 10; ++drag) await tab.stroke([0.1 + 0.08 * drag, 0.3 + 0.05 * drag], [0.5, 0.5]);
  clearInterval(watch);
  const [settled, longest] = [memory(), await tab.page.evaluate(() => longest)];
  if (!(await tab.showsPhoto()) || !(await tab.place()).startsWith("jigsaw")) throw new Error("no puzzle is on show");
  const name = `Memory for ${(await tab.settings())["jigsaw.pieces"]} pieces of a 12-megapixel, ${(photo.length / 1e6).toFixed(1)} MB photo`;
  report(name, `peak ${Math.round(peak)} MiB, then ${Math.round(settled)} MiB`);
  report("The longest that the page was busy meanwhile", `${Math.round(longest)} ms`);
});
host.close();

const builds = [[path.join(root, "build/igroteka")], [process.execPath, path.join(root, "build-web/commands.js")]];

/** By the processor's time, which other programs disturb less than the clock's; less that of starting. */
function compare(name, words, input = "") {
  const secondsOf = (command) => {
    const times = execFileSync("bash", ["-c", '"$@" >/dev/null 2>&1 && times', "-", ...command], { input, encoding: "utf8" });
    return [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + +seconds, 0);
  };
  const [own, web] = builds.map((build) => secondsOf([...build, ...words]) - secondsOf([...build, "--version"]));
  report(name, `${(own / web).toFixed(2)} of native (${own.toFixed(1)} s against ${web.toFixed(1)} s)`);
}

compare("Lines' coach", ["bench", "lines", "--games", "1", "--seed", "1", "--most-moves", "2000"]);
// Each for some seconds, or the browser's compiling would be all that is measured.
const levels = scratchFile("levels.sok", fs.readFileSync(path.join(root, "assets/levels/igroteka.sok"), "utf8").repeat(20));
compare("Sokoban's solver", ["solve", "sokoban", levels, "--threads", "1"]);
compare("Sliding's solver", ["bench", "sliding", "--option", "size=5x5", "--games", "12", "--seed", "1", "--effort", "strong"]);
