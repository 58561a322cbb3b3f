// A plain static host on loopback, for the tests and the benchmark.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** Not the root, so that a path which is not relative fails. */
const PATH = "/some/where/";
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

/** @param {string} folder */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = normalize(pathname).slice(PATH.length) || "index.html";
    site.asked.push(file);
    if (site.isDown) return void request.socket.destroy();
    const body = await readFile(join(site.folder, file)).catch(() => undefined);
    if (!body || !pathname.startsWith(PATH)) return void response.writeHead(404).end();
    const type = TYPES.get(extname(file)) ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    /** Change it to publish another version. */
    folder,
    isDown: false,
    /** @type {string[]} */
    asked: [],
    address: `http://127.0.0.1:${port}${PATH}`,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
