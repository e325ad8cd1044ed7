// The service worker. The build puts RELEASE and FILES before it.
// Pages come from the network if it answers. All else lies in a folder named after its release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `dosgames ${worker.registration.scope} `;
const PATIENCE = 2000; // milliseconds

async function install() {
  const cache = await caches.open(FAMILY + RELEASE);
  // A release's own files never change, so what the page has just fetched is not fetched again.
  const mode = (file = "") => (file.startsWith(`./${RELEASE}/`) ? "default" : "no-cache");
  await cache.addAll(FILES.map((file) => new Request(file, { cache: mode(file) })));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== FAMILY + RELEASE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const options = { cacheName: FAMILY + RELEASE, ignoreSearch: true, ignoreMethod: true };
  const kept = await caches.match(request.url.replace(/index\.html(\?.*)?$/, ""), options);
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  const signal = AbortSignal.timeout(PATIENCE);
  const fresh = await fetch(request.url, { cache: "no-cache", signal }).catch(() => kept);
  return fresh.ok && !fresh.redirected ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
