// Serves the site without a network. `tools/assemble.js` puts `VERSION` and `FILES` in front.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the site at other paths have caches of their own. */
const FAMILY = `snakes-and-ladders:${scope.registration.scope}:`;
const CACHE = FAMILY + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  // Only a version's own folder never changes.
  const request = (/** @type {string} */ file) =>
    new Request(file, { cache: file.startsWith(VERSION) ? "default" : "no-cache" });
  await cache.addAll(FILES.map(request));
  // A host in the middle of an upload may still have the old page.
  const page = await cache.match("./");
  if (!(await page?.text())?.includes(VERSION)) throw new Error("the page is of another version");
}

/** The one before stays, for a tab that is still loading it. */
async function forgetOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  const isPage = request.mode === "navigate" && path === new URL(scope.registration.scope).pathname;
  const kept = isPage
    ? caches.match("./", { cacheName: CACHE })
    : caches.match(request, { ignoreVary: true });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([forgetOldVersions(), scope.clients.claim()])),
);
scope.addEventListener("message", (event) => event.data === "take-over" && scope.skipWaiting());
scope.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(answer(event.request)),
);
