// Serves the page, and the API's reference data, when the server cannot be reached.
//
// This script's URL contains the digest of the static files, so a page of a new release registers a new worker.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const STATIC_URL = new URL("./", location.href).href;
const STATIC_PATH = STATIC_URL.slice(scope.length);
// Cache names are shared by the whole origin, which may host several referees.
const FILE_CACHE_PREFIX = `${scope} files `;
const FILE_CACHE = FILE_CACHE_PREFIX + STATIC_PATH;
const DATA_CACHE = `${scope} data`;
const DATA_ROUTE = /^v1\/(ruleset|board|rules)$/;
const NETWORK_TIMEOUT_MS = 3000;
// Leaves half of an HTTP/1.1 browser's connections to the page.
const PRECACHE_CONCURRENCY = 3;

/**
 * Fetch a versioned file. The server marks it immutable only if the digest in `url` is its own.
 * @param {string} url
 */
async function fetchVersionedFile(url) {
  const response = await fetch(url);
  if (response.ok && response.headers.get("Cache-Control")?.includes("immutable")) return response;
  throw new Error(`The server does not have the version of ${url}.`);
}

/** Store the page and all its files. If one is of another version, the installation fails and the previous worker stays. */
async function precacheFiles() {
  const cache = await caches.open(FILE_CACHE);
  const page = await fetch(scope, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes(STATIC_PATH)) throw new Error(`The page at ${scope} does not use ${STATIC_PATH}.`);
  /** @type {{files: string[]}} */
  const { files } = JSON.parse(html.split('id="assets">')[1].split("</script>")[0]);
  const urls = files.map((path) => STATIC_URL + path).values();
  const storeRemaining = async () => {
    for (const url of urls) await cache.put(url, await fetchVersionedFile(url));
  };
  await Promise.all(Array.from({ length: PRECACHE_CONCURRENCY }, storeRemaining));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function deleteOldCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FILE_CACHE_PREFIX) && name !== FILE_CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} cacheName
 * @param {string} url
 */
function findCachedResponse(cacheName, url) {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/**
 * Return `networkResponse`, or the `cachedResponse` if there is one and the network fails or is slow.
 * @param {Promise<Response>} networkResponse
 * @param {Promise<Response | undefined>} cachedResponse
 */
async function preferNetwork(networkResponse, cachedResponse) {
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([networkResponse.catch(() => undefined), timeout]);
  const isUsable = response && response.status < 500 && response.status !== 429;
  return isUsable ? response : ((await cachedResponse) ?? networkResponse);
}

/**
 * @param {FetchEvent} event
 * @param {string} cacheKey
 */
async function fetchAndStoreData(event, cacheKey) {
  const response = await fetch(event.request);
  if (response.ok && response.headers.get("Content-Type")?.includes("json")) {
    const copy = response.clone();
    event.waitUntil(caches.open(DATA_CACHE).then((cache) => cache.put(cacheKey, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(precacheFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(scope.length);
  if (path === "" && request.mode === "navigate") {
    event.respondWith(preferNetwork(fetch(request), findCachedResponse(FILE_CACHE, scope)));
  } else if (path.startsWith("static/v-")) {
    event.respondWith(findCachedResponse(FILE_CACHE, url.href).then((cached) => cached ?? fetchVersionedFile(url.href)));
  } else if (DATA_ROUTE.test(path) && !url.searchParams.has("q")) {
    url.searchParams.sort();
    event.respondWith(preferNetwork(fetchAndStoreData(event, url.href), findCachedResponse(DATA_CACHE, url.href)));
  }
});
