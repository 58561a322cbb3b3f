// Fetches and compiles the module.

const stopper = new AbortController();

export const download = {
  module: fetch(new URL("game_bg.wasm", import.meta.url), stopper).then(compile),
  /** @type {(bytes: number) => void} */
  onProgress: () => {},
  stop: () => stopper.abort(),
};

/** @param {Response} response */
async function followDownload(response) {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    download.onProgress(bytes);
  }
}

/** @param {Response} response */
async function compile(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // The compiler reports a broken download.
  followDownload(response.clone()).catch(() => {});
  const headers = { "content-type": "application/wasm" };
  // A browser keeps compiled code only for the server's own response, if its type is right.
  const isTyped = response.headers.get("content-type") === headers["content-type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}
