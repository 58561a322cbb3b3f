// Workers that do the game's slow work. Each runs the same module as the page.

import { splash } from "./elements.js";
import { blobs } from "./files.js";
import { stop } from "./graphics.js";

/**
 * @typedef {object} PoolWorker
 * @property {Worker} worker
 * @property {Promise<unknown>} isReady
 * @property {Map<number, (answer?: Uint8Array) => void>} waiting
 * @property {ReturnType<typeof setTimeout>} [renewal]
 */

/** A painter that has grown past this many bytes is replaced, once idle for so many milliseconds. */
const GROWN = 14_000_000;
const IDLE = 2000;

/** @type {Record<string, PoolWorker[]>} */
const lanes = {};
/** @type {WebAssembly.Module} */
let module;

/** @returns {PoolWorker} */
function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = new Map();
  let isGrown = false;
  const isReady = new Promise((resolve, reject) => {
    worker.onerror = (error) => reject(new Error(`a worker did not start: ${error.message}`));
    worker.onmessage = ({ data }) => {
      resolve(undefined);
      if (data.failure) stop(data.failure);
      waiting.get(data.id)?.(data.answer);
      waiting.delete(data.id);
      isGrown ||= data.memory > GROWN;
      if (isGrown && !waiting.size) member.renewal = setTimeout(renew, IDLE, member);
    };
  });
  /** @type {PoolWorker} */
  const member = { worker, isReady, waiting };
  return member;
}

/**
 * All at the start, since a site that has been updated no longer has this version's scripts.
 * A worker cannot finish loading while the page is busy, so the page waits for them.
 */
export function startWorkers() {
  const painters = navigator.hardwareConcurrency >= 4 ? [hire(), hire()] : [hire()];
  Object.assign(lanes, { Pictures: painters, Thinking: [hire()], Sound: [hire()] });
  return Promise.all(everyWorker().map((member) => member.isReady));
}

function everyWorker() {
  return Object.values(lanes).flat();
}

/** @param {WebAssembly.Module} compiled */
export function handOver(compiled) {
  module = compiled;
  for (const { worker } of everyWorker()) worker.postMessage({ module });
}

/**
 * Replaces a painter, since a module's memory never shrinks. The old one stays if another cannot be
 * loaded. The other lanes' workers remember things: the odds of this game, and the place in the music.
 * @param {PoolWorker} old
 */
async function renew(old) {
  const painters = lanes.Pictures;
  if (!painters.includes(old)) return;
  const fresh = hire();
  const hasLoaded = await fresh.isReady.then(() => true).catch(() => false);
  if (!hasLoaded || old.waiting.size || !painters.includes(old)) return fresh.worker.terminate();
  fresh.worker.postMessage({ module });
  painters[painters.indexOf(old)] = fresh;
  old.worker.terminate();
}

/** @type {(lane: string, id: number, borrowed: Uint8Array, receive: (answer?: Uint8Array) => void) => void} */
export function sendJob(lane, id, borrowed, receive) {
  const member = lanes[lane].reduce((one, other) => (other.waiting.size < one.waiting.size ? other : one));
  const packed = borrowed.slice();
  clearTimeout(member.renewal);
  member.waiting.set(id, receive);
  const job = { id, packed, files: lane === "Pictures" ? blobs() : new Map() };
  const post = () => member.worker.postMessage(job, [packed.buffer]);
  // With few cores, a job that began at once would slow this frame. Beneath the splash nobody minds.
  if (splash.hidden) setTimeout(post);
  else post();
}

/** @param {number} id */
export function cancelJob(id) {
  everyWorker()
    .find((member) => member.waiting.has(id))
    ?.worker.postMessage({ cancelled: id });
}
