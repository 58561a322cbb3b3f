// wasm-bindgen writes `game.js`.

/** Runs the program's `main`, which finds the scripts in the global `host`. */
export default function start(options: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;
