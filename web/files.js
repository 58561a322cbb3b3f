// The game's files. Text is in localStorage, which has stored a roll by the time that it returns.
// Pictures would not fit there, so they are in IndexedDB, and in memory to be read without waiting.

import { tell } from "./news.js";

const NAME = "snakes-and-ladders";
const DATA = `/${NAME}/`;
const DOWNLOADS = "/downloads/";
const TYPES = new Map([
  ["pdf", "application/pdf"],
  ["png", "image/png"],
  ["svg", "image/svg+xml"],
  ["csv", "text/csv"],
]);

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @type {Map<string, { bytes: Bytes, blob: Blob }>} */
const inMemory = new Map();
/** @type {IDBDatabase | undefined} */
let database;
const otherTabs = new BroadcastChannel(NAME);
/** @param {MessageEvent<[string, Bytes | null]>} change */
otherTabs.onmessage = ({ data: [path, bytes] }) => (bytes ? hold(path, bytes) : inMemory.delete(path));

/**
 * Makes a file readable until the page closes.
 * @param {string} path
 * @param {Bytes} bytes
 * @param {Blob} blob All of it, where `bytes` are only its start.
 */
export function hold(path, bytes, blob = new Blob([bytes], { type: typeOf(path) })) {
  inMemory.set(path, { bytes, blob });
}

/** @param {string} path */
function typeOf(path) {
  return TYPES.get(path.split(".").at(-1) ?? "") ?? "application/octet-stream";
}

/** What a worker may read. Blobs are shared with it, not copied. */
export function blobs() {
  return new Map([...inMemory].map(([path, { blob }]) => [path, blob]));
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function recallPictures() {
  try {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    database = await outcome(opening);
    const kept = await outcome(database.transaction("files").objectStore("files").getAll());
    for (const { path, bytes } of kept) hold(path, bytes);
  } catch {
    // The first picture that cannot be kept brings the warning.
  }
}

/** @type {(path: string, bytes: Bytes | null) => void} */
function changePicture(path, bytes) {
  if (bytes) hold(path, bytes);
  else inMemory.delete(path);
  otherTabs.postMessage([path, bytes]);
  try {
    if (!database) throw new Error("no database");
    const change = database.transaction("files", "readwrite");
    change.onabort = () => tell({ kind: "not-stored" });
    if (bytes) change.objectStore("files").put({ path, bytes });
    else change.objectStore("files").delete(path);
  } catch {
    tell({ kind: "not-stored" });
  }
}

/** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
function unlessRefused(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {Bytes} bytes */
function asText(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** @type {(path: string, limit: number) => Bytes | undefined} */
export function readFile(path, limit) {
  const text = path.startsWith(DATA) ? unlessRefused((it) => it.getItem(path)) : null;
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : inMemory.get(path)?.bytes;
  return bytes?.subarray(0, limit);
}

/** @param {string} path */
export function fileSize(path) {
  return inMemory.get(path)?.blob.size ?? readFile(path, Infinity)?.length;
}

export function listFiles() {
  const paths = [...(unlessRefused(Object.keys) ?? []), ...inMemory.keys()];
  return paths.filter((path) => path.startsWith(DATA));
}

/** @type {(path: string, borrowed: Bytes) => boolean} */
export function writeFile(path, borrowed) {
  // These lie in the game's memory, and will be written over.
  const bytes = borrowed.slice();
  if (path.startsWith(DOWNLOADS)) {
    hold(path, bytes);
    const download = path.slice(DOWNLOADS.length);
    Object.assign(document.createElement("a"), { href: addressOf(path), download }).click();
    return true;
  }
  const text = asText(bytes);
  if (text === undefined) {
    changePicture(path, bytes);
    unlessRefused((it) => it.removeItem(path));
    return true;
  }
  const isStored = unlessRefused((it) => it.setItem(path, text) ?? true) ?? false;
  if (isStored && inMemory.has(path)) changePicture(path, null);
  return isStored;
}

/** @param {string} path */
export function removeFile(path) {
  const wasThere = fileSize(path) !== undefined;
  if (inMemory.has(path)) changePicture(path, null);
  unlessRefused((it) => it.removeItem(path));
  return wasThere;
}

/** @param {string} path */
function addressOf(path) {
  return URL.createObjectURL(inMemory.get(path)?.blob ?? new Blob());
}

/** @param {string} path */
export function showFile(path) {
  return window.open(addressOf(path)) !== null;
}

/**
 * Tabs share their storage, so they take turns at it where the browser has locks.
 * @param {() => void} work
 */
export function inTurn(work) {
  let hasBegun = false;
  const once = () => {
    if (hasBegun) return;
    hasBegun = true;
    work();
  };
  if (navigator.locks) navigator.locks.request(NAME, once).catch(once);
  else setTimeout(once);
}
