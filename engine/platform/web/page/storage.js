// The player's files in IndexedDB, for browser_storage.cpp. Each change is one transaction: it happens whole or not
// at all. Nothing is cached, so a tab sees what another has written.

import { Copies } from "./files.js";
import { program } from "./program.js";

/** @typedef {{ name: string, modified: number, size: number }} Entry */
/**
 * Entries are apart from contents, so that a folder of photos can be listed without being read.
 * @typedef {{ entries: IDBObjectStore, contents: IDBObjectStore }} Stores
 */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let everOpened = false;
let lastModified = 0;
let askedToPersist = false;
const lent = new Copies();
/** @type {Map<string, (nothing: undefined) => void>} */
const heldLocks = new Map();

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error());
    };
  });
}

async function open() {
  const request = indexedDB.open("igroteka", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "name" });
    request.result.createObjectStore("contents");
  };
  const database = await resultOf(request);
  everOpened = true;
  return database;
}

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<Result>} work
 */
async function transact(mode, work) {
  let transaction;
  try {
    transaction = (await (connection ??= open())).transaction(["entries", "contents"], mode);
  } catch (error) {
    // A phone may close it while the page sleeps. If it was refused from the start it stays so: see exists().
    if (!everOpened) throw error;
    transaction = (await (connection = open())).transaction(["entries", "contents"], mode);
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => {
      reject(transaction.error ?? new Error());
    };
  });
  const stores = { entries: transaction.objectStore("entries"), contents: transaction.objectStore("contents") };
  return (await Promise.all([work(stores), ended]))[0];
}

/** @param {string} folder */
function within(folder) {
  return folder ? IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true) : IDBKeyRange.lowerBound("");
}

/**
 * @param {Stores} stores
 * @param {string} name
 */
function get(stores, name) {
  return /** @type {Promise<Uint8Array | undefined>} */ (resultOf(stores.contents.get(name)));
}

/**
 * @param {Stores} stores
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function put(stores, name, bytes) {
  lastModified = Math.max(Date.now(), lastModified + 1);
  stores.contents.put(bytes, name);
  stores.entries.put({ name, modified: lastModified, size: bytes.length });
}

/**
 * @param {Stores} stores
 * @param {string | IDBKeyRange} names
 */
function erase(stores, names) {
  stores.contents.delete(names);
  return resultOf(stores.entries.delete(names));
}

/**
 * A folder is as old as the newest file in it.
 * @param {string} folder
 */
export async function list(folder) {
  /** @type {Entry[]} */
  const files = await transact("readonly", ({ entries }) => resultOf(entries.getAll(within(folder))));
  /** @type {Map<string, Entry>} */
  const children = new Map();
  for (const file of files.sort((a, b) => a.modified - b.modified)) {
    const slash = file.name.indexOf("/", folder.length + 1);
    const child = slash < 0 ? file : { name: file.name.slice(0, slash), modified: file.modified, size: 0 };
    children.set(child.name, child);
  }
  return [...children.values()];
}

/** @param {string} name */
export async function exists(name) {
  try {
    return await transact("readonly", async ({ entries }) => {
      const found = await Promise.all([resultOf(entries.getKey(name)), resultOf(entries.getKey(within(name)))]);
      return found.some((key) => key !== undefined);
    });
  } catch (error) {
    if (everOpened) throw error;
    // As nothing can be written either, play may begin as if for the first time.
    return false;
  }
}

/** @param {string} name */
export async function read(name) {
  const bytes = await transact("readonly", (stores) => get(stores, name));
  if (!bytes) throw new DOMException(name, "NotFoundError");
  return bytes;
}

/**
 * Makes it an ordinary file for a while, for what reads only those.
 * @param {string} name
 */
export async function lend(name) {
  try {
    lent.add(`/data/${name}`, await read(name));
  } catch {
    lent.remove(`/data/${name}`);
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {boolean} keepBackup
 */
export async function write(name, bytes, keepBackup) {
  const own = bytes.slice();
  await transact("readwrite", async (stores) => {
    const before = keepBackup ? await get(stores, name) : undefined;
    if (before) put(stores, `${name}.bak`, before);
    put(stores, name, own);
  });
  // Firefox puts this to the player, so it waits until there is a game to keep.
  if (name.startsWith("saves/") && !askedToPersist) {
    askedToPersist = true;
    (async () => navigator.storage.persist())().catch(console.warn);
  }
}

/**
 * @param {string} name
 * @param {string} path
 */
export async function copyIn(name, path) {
  await write(name, program.FS.readFile(path), false);
}

/** @param {string} name */
export async function remove(name) {
  await transact("readwrite", (stores) => Promise.all([erase(stores, name), erase(stores, within(name))]));
}

/**
 * @param {Stores} stores
 * @param {string} from
 * @param {string} to
 */
async function move(stores, from, to) {
  const bytes = await get(stores, from);
  if (!bytes) return;
  put(stores, to, bytes);
  await erase(stores, from);
}

/**
 * @param {Stores} stores
 * @param {string} name
 */
async function moveAside(stores, name) {
  let aside = `${name}.damaged`;
  for (let number = 2; await get(stores, aside); ++number) aside = `${name}.damaged${String(number)}`;
  await move(stores, name, aside);
}

/** @param {string} name */
export async function setAside(name) {
  await transact("readwrite", (stores) => moveAside(stores, name));
}

/** @param {string} name */
export async function restoreBackup(name) {
  await transact("readwrite", async (stores) => {
    await moveAside(stores, name);
    await move(stores, `${name}.bak`, name);
  });
}

/** @param {string} folder */
export async function lock(folder) {
  // The program takes a lock at its start, to learn whether it can save.
  await transact("readonly", () => Promise.resolve());
  await new Promise((granted, refused) => {
    const signal = AbortSignal.timeout(3000);
    navigator.locks
      .request(`igroteka/${folder}`, { signal }, () => {
        granted(undefined);
        return new Promise((release) => heldLocks.set(folder, release));
      })
      .catch((/** @type {unknown} */ error) => {
        refused(signal.aborted ? new DOMException(folder, "TimeoutError") : new Error(String(error)));
      });
  });
}

/** @param {string} folder */
export function unlock(folder) {
  heldLocks.get(folder)?.(undefined);
  heldLocks.delete(folder);
}
