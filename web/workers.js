// Workers that do the game's slow work. Each runs the same module as the page.

import { blobs } from "./files.js";
import { stop } from "./graphics.js";

/** @typedef {{ worker: Worker, isReady: Promise<unknown>, waiting: Map<number, (answer?: Uint8Array) => void> }} PoolWorker */

/** @type {Record<string, PoolWorker[]>} */
const lanes = {};

/** @returns {PoolWorker} */
function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = new Map();
  const isReady = new Promise((resolve, reject) => {
    worker.onerror = (error) => reject(new Error(`a worker did not start: ${error.message}`));
    worker.onmessage = ({ data }) => {
      resolve(undefined);
      if (data.failure) stop(data.failure);
      waiting.get(data.id)?.(data.answer);
      waiting.delete(data.id);
    };
  });
  return { worker, isReady, waiting };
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

/** @param {WebAssembly.Module} module */
export function handOver(module) {
  for (const { worker } of everyWorker()) worker.postMessage({ module });
}

/** @type {(lane: string, id: number, borrowed: Uint8Array, receive: (answer?: Uint8Array) => void) => void} */
export function sendJob(lane, id, borrowed, receive) {
  const member = lanes[lane].reduce((one, other) => (other.waiting.size < one.waiting.size ? other : one));
  const packed = borrowed.slice();
  member.waiting.set(id, receive);
  member.worker.postMessage({ id, packed, files: lane === "Pictures" ? blobs() : new Map() }, [
    packed.buffer,
  ]);
}

/** @param {number} id */
export function cancelJob(id) {
  everyWorker()
    .find((member) => member.waiting.has(id))
    ?.worker.postMessage({ cancelled: id });
}
