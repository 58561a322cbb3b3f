// A worker: it does the jobs of `workers.js` in order. `crates/platform/src/web/workers.rs` is its other half.

import start from "./game.js";
import { readTypeface, typefacesFor } from "./typefaces.js";

/** @type {Map<number, { packed: Uint8Array, files: Map<string, Blob> }>} */
const waiting = new Map();
/** @type {Map<string, Blob>} */
let files = new Map();
/** @type {((packed: Uint8Array) => Uint8Array) | undefined} */
let carryOut;
/** @type {WebAssembly.Module} */
let module;
/** @type {ReturnType<typeof start> | undefined} */
let started;

const host = {
  isWorker: () => true,
  /** @param {(packed: Uint8Array) => Uint8Array} work */
  serve(work) {
    carryOut = work;
  },
  /** @param {string} failure */
  fail: (failure) => postMessage({ failure }),
  listFiles: () => [...files.keys()],
  /** @param {string} path */
  fileSize: (path) => files.get(path)?.size,
  /** @type {(path: string, limit: number, start?: number) => Uint8Array | undefined} */
  readFile(path, limit, start = 0) {
    const blob = files.get(path);
    const part = blob?.slice(start, Math.min(start + limit, blob.size));
    return part && new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
  },
  readTypeface,
  typefacesFor,
};
Object.assign(globalThis, { host });

// Each job is a task of its own, so that word of those which are cancelled gets in between.
const turns = new MessageChannel();
turns.port1.onmessage = async () => {
  try {
    started ??= start({ module_or_path: module });
    const { memory } = await started;
    const [next] = waiting;
    if (!next) return;
    const [id, job] = next;
    waiting.delete(id);
    files = job.files;
    const answer = carryOut?.(job.packed);
    files = new Map();
    postMessage(
      { id, answer, memory: memory.buffer.byteLength },
      { transfer: answer ? [answer.buffer] : [] },
    );
    if (waiting.size) turns.port2.postMessage(null);
  } catch (error) {
    host.fail(String(error));
  }
};

self.onmessage = ({ data }) => {
  module ??= data.module;
  if (waiting.delete(data.cancelled)) postMessage({ id: data.cancelled });
  if (data.packed && waiting.set(data.id, data).size === 1) turns.port2.postMessage(null);
};
postMessage({});
