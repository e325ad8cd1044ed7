// This service worker keeps a copy of the site. The build puts RELEASE and FILES before it.
// Pages come from the network if it answers. All else lies in a folder named after its release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `dosgames ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;
const PATIENCE = 2000; // milliseconds

/** Fetch the files that the copy lacks. If one of them fails, none is added. */
async function completeCopy() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  // A release's own files never change, so what the page has just fetched is not fetched again.
  const mode = (file = "") => (file.startsWith(`./${RELEASE}/`) ? "default" : "no-cache");
  const wanted = FILES.map((file) => new Request(file, { cache: mode(file) }));
  const missing = wanted.filter((request) => !present.has(request.url));
  if (missing.length) await cache.addAll(missing);
}

/** @type {Promise<void> | undefined} */
let repair;

/** The browser, or another site on this host, can delete the copy and leave this worker. */
function repairCopy() {
  repair ??= completeCopy()
    .catch((error) => console.info("The copy for use offline is not complete:", error))
    .finally(() => {
      repair = undefined;
    });
  return repair;
}

async function install() {
  await completeCopy();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** Find a file in the copy. A copy that cannot be read counts as empty. @param {string} address */
function kept(address) {
  const { origin, pathname } = new URL(address);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  return caches.match(file, { cacheName: CACHE }).catch(() => undefined);
}

/** Fetch a page, or give nothing unless all of it arrives in time. @param {string} address */
async function freshPage(address) {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(address, { cache: "no-cache", signal });
    if (!response.ok || response.redirected) return undefined;
    // The signal would also cut off a body that the browser has begun to show.
    return new Response(await response.arrayBuffer(), { headers: response.headers });
  } catch {
    return undefined;
  }
}

/** @param {Request} request */
async function answerWithPage(request) {
  const page = await kept(request.url);
  if (page) return (await freshPage(request.url)) ?? page;
  // A page's links are relative to its folder, so its address must end in a slash.
  const folder = new URL(request.url);
  folder.pathname += "/";
  return (await kept(folder.href)) ? Response.redirect(folder.href) : fetch(request);
}

/** @param {Request} request */
async function answerWithFile(request) {
  return (await kept(request.url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") {
    event.respondWith(answerWithPage(event.request));
    event.waitUntil(repairCopy());
  } else {
    event.respondWith(answerWithFile(event.request));
  }
});
