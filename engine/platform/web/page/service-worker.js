// Keeps the site for use offline, and adds the headers that threads need. Each version has a folder and a cache of its
// own, so a page that is open goes on with the one that it began with, and the next load gets the newest.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// cmake/web/site.cmake fills in these two.
const version = "@version@";
const files = "@files@".split(";").map((name) => new URL(name, location.href).href);

const site = new URL(".", location.href).href;
const page = `${site}${version}/index.html`;
// Other sites on this host share the list of caches.
const cachePrefix = `igroteka ${site} `;
const cacheName = cachePrefix + version;

async function keepEverything() {
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map((request) => request.url);
  await cache.addAll(files.filter((file) => !kept.includes(file)));
}

async function dropOldVersions() {
  const names = await caches.keys();
  // They are listed in the order of their making, and a newer one may be on its way in.
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName)))) {
    if (name.startsWith(cachePrefix)) await caches.delete(name);
  }
}

/**
 * @param {string} address
 * @param {FetchEvent} event
 */
async function find(address, event) {
  const kept = await caches.match(address).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(address);
  if (response.ok && files.includes(address)) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(address, copy)));
  }
  return response;
}

/** @param {FetchEvent} event */
async function findPage(event) {
  // One that is being reloaded is still listed.
  const others = (await worker.clients.matchAll()).filter((client) => client.id !== event.clientId);
  if (others.length === 0) event.waitUntil(dropOldVersions());
  const response = await find(page, event);
  // This version was never kept, and the host has moved on.
  return response.ok ? response : fetch(site, { cache: "no-cache" });
}

/** @param {Response} response */
function isolated(response) {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

worker.addEventListener("install", (event) => {
  // A first visit fetches as it goes, behind its progress bar. A new version takes over only when it is all here.
  if (worker.registration.active) event.waitUntil(keepEverything());
  void worker.skipWaiting();
});

worker.addEventListener("message", (event) => {
  event.waitUntil(keepEverything());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === site || address === `${site}index.html`) event.respondWith(findPage(event).then(isolated));
  else if (event.request.mode !== "navigate" && address.startsWith(site)) {
    event.respondWith(find(address, event).then(isolated));
  }
});
